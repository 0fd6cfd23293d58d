use serde::{Deserialize, Serialize};

use super::View;

/// What to put in a link. By default: the resources that have findings, redacted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    /// The address of the page that is to open the link. Any fragment that it has is dropped.
    pub base: String,
    pub scope: Scope,
    pub redact: bool,
    /// More text to redact wherever it occurs, in any letter case. Ignored without `redact`.
    pub terms: Vec<String>,
    /// The id of a finding in the report that is being shared.
    pub selected: Option<String>,
    pub view: View,
    /// If the input came from a link, that link's [`super::Link::left_out`].
    pub left_out: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            base: String::new(),
            scope: Scope::Findings,
            redact: true,
            terms: Vec::new(),
            selected: None,
            view: View::default(),
            left_out: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scope {
    /// The resources that have a finding or an action, without prose.
    Findings,
    /// The resource at this index in the report, with those that its knock-on changes come from.
    Resource(usize),
    /// All the input.
    Everything,
}
