//! Making and opening links.

use serde::{Deserialize, Serialize};

use crate::{Filter, Side, SourceName};

/// What the user has chosen in the share dialog.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ShareOptions {
    pub scope: Scope,
    /// For [`Scope::Resource`]. None for the one that the user is at.
    pub resource: Option<usize>,
    pub redact: bool,
    /// Separated by commas.
    pub terms: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    Findings,
    Resource,
    Everything,
}

/// The worker adds the filter and the selected finding.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ShareRequest {
    /// Comes back with the reply, so that a link made for other options is never offered.
    pub ticket: u32,
    pub options: ShareOptions,
    /// The address of the site's folder, with its final slash.
    pub site: String,
    pub unified: bool,
    /// By the link that the input came from.
    pub left_out: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Offer {
    pub ticket: u32,
    /// The index and name of each resource that can be shared alone.
    pub resources: Vec<(usize, String)>,
    /// The one of them that is chosen.
    pub resource: usize,
    /// Or the reason why there is none.
    pub link: Result<Shared, String>,
}

/// A link, and all that its sender should see first.
#[derive(Serialize, Deserialize)]
pub struct Shared {
    pub length: usize,
    pub fit: Fit,
    /// This and `markdown` are empty if only a file can hold the link.
    pub url: String,
    pub markdown: String,
    pub texts: Vec<Preview>,
    /// Whether `texts` shows only the start of what the link holds.
    pub shortened: bool,
    /// What the link holds beside its texts, in a sentence.
    pub extras: String,
    /// What was replaced, and by what.
    pub replaced: Vec<(String, String)>,
    /// How many values were replaced, listed or not.
    pub replaced_count: usize,
    pub warnings: Vec<String>,
}

/// The tightest place that a link fits in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fit {
    Chat,
    Comment,
    Browser,
    File,
}

#[derive(Serialize, Deserialize)]
pub struct Preview {
    pub name: String,
    /// Every second one is a stand-in.
    pub parts: Vec<String>,
}

/// What the links in the panes hold.
#[derive(Serialize, Deserialize)]
pub struct Opened {
    /// The panes that held a link. `texts` includes whatever else they held.
    pub panes: Vec<Side>,
    pub texts: Vec<SourceName>,
    pub redacted: bool,
    pub left_out: usize,
    /// A finding's id.
    pub selected: Option<String>,
    pub filter: Filter,
    pub unified: bool,
}
