//! From the worker to the page.

use serde::{Deserialize, Serialize};

use crate::{Format, Frame, Offer, Opened, Post, Tally};

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The step that has begun, and how many of [`Reply::STEPS`] are done.
    Progress {
        step: String,
        done: u8,
    },
    Failed(Problem),
    /// The input holds a link, and is not explained. Comes with one blob for each text.
    Opened(Opened),
    /// The input holds a link that does not open, for this reason.
    BadLink(String),
    Answered(Overview),
    Frame(Frame),
    /// Comes with the document as a blob.
    Exported(Format),
    Excerpt(Excerpt),
    /// A link comes with two blobs: itself, and its texts.
    Shared(Offer),
}

impl Reply {
    pub const STEPS: u8 = 4;
}

/// Why there is no report.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    /// The source, line, column and cause.
    pub text: String,
    pub source: String,
    pub line: Option<usize>,
}

/// A line of one source.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub source: String,
    /// Counted from 1.
    pub line: usize,
    /// If the source is a thread.
    pub post: Option<Post>,
}

/// What stays the same however the report is filtered or folded.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub summary: String,
    pub destroyed: usize,
    pub safe: bool,
    pub complete: bool,
    /// Gravest first, without the verdicts that no finding has.
    pub tallies: Vec<Tally>,
    pub resources: usize,
    /// How many of the resources have a finding or an action.
    pub differing: usize,
    /// Each source's name, and what it was read as.
    pub recognised: Vec<(String, String)>,
    pub repeats: Vec<Repeat>,
    pub notices: Vec<Notice>,
}

/// One cause at one field of many resources.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Repeat {
    pub verdict: String,
    pub field: String,
    pub cause: String,
    pub resources: usize,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub text: String,
    pub place: Option<Place>,
}

/// The lines around one place in a file that is too large for a text box.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    pub place: Place,
    /// Each with its number.
    pub lines: Vec<(usize, String)>,
}
