//! From the page to the worker.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{FindingRef, Place};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Comes with one blob for each source. `assets` is the address of the folder with the packs.
    Explain {
        sources: Vec<SourceName>,
        assets: String,
    },
    /// Answered with a frame.
    View(Command),
    Export(Format),
    /// Comes with the blob of the source.
    Excerpt(Place),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SourceName {
    pub name: String,
    pub side: Side,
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
        Self { start: 0, count: 100 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Markdown,
    Json,
}
