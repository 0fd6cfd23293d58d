//! From the page to the worker.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{FindingRef, Place, ShareRequest, Thread};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Comes with one blob for each source. `assets` is the address of the folder with the packs.
    Explain {
        sources: Vec<SourceName>,
        assets: String,
        /// False for what has just come out of a link, so that a link in a link starts no loop.
        open_links: bool,
        thread: Thread,
    },
    /// Answered with a frame.
    View(Command),
    Export(Format),
    /// Comes with the blob of the source.
    Excerpt(Place),
    Share(ShareRequest),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SourceName {
    pub name: String,
    pub side: Side,
    /// Its pane says nothing of its role, as with a file that `whydiff link` was given bare.
    pub sideless: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    State,
    Inputs,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::State, Side::Inputs];

    pub fn label(self) -> &'static str {
        match self {
            Side::State => "State",
            Side::Inputs => "Inputs",
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Filter(Filter),
    Scroll(List, Window),
    ToggleResource(usize),
    GoToResource(usize),
    /// Selects and opens the finding with this id, if there is one.
    GoToFinding(String),
    /// The same for the first finding that is from the post with this URL.
    GoToPost(String),
    /// Lists the resources that have no difference.
    ShowUnchanged,
    OpenFold {
        resource: usize,
        rows: Range<usize>,
    },
    UnfoldAll(bool),
    ShowWholeValue {
        resource: usize,
        row: usize,
    },
    ToggleDetail(FindingRef),
    NextFinding,
    PreviousFinding,
}

/// A finding is shown if it passes every part.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Filter {
    /// Empty for all of them.
    pub verdicts: Vec<String>,
    pub hide_noise: bool,
    pub only_destroyed: bool,
    /// An index into the overview's repeats.
    pub repeat: Option<usize>,
    pub search: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum List {
    Lines,
    Resources,
}

/// The part of a list that is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    pub start: usize,
    pub count: usize,
}

impl Default for Window {
    fn default() -> Self {
        Self { start: 0, count: 40 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Markdown,
    Json,
}
