use serde::{Deserialize, Serialize};

use super::SideKind;

/// One line of the side-by-side view. A list, map or multi-line string is a heading row, and then
/// its members one level deeper; there are no closing rows. Folding is left to whoever draws them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    pub depth: usize,
    pub kind: RowKind,
    pub before: Cell,
    pub after: Cell,
    /// The finding that this row is part of, as an index into its resource's findings. Each finding
    /// has at least one row, unless it is about the whole resource; its why belongs by the first.
    pub finding: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RowKind {
    Same,
    /// A heading with a difference somewhere below it.
    Parent,
    Changed,
    Added,
    Removed,
    /// The heading of a list element that is at another position; the labels give both.
    Moved,
    /// A difference that is no finding, such as an output that only the state has.
    Aside,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cell {
    /// The key, or `[2]` in a list. Empty for a line of a multi-line string.
    pub label: String,
    pub kind: SideKind,
    /// Empty unless `kind` is `Value`. Control characters are as they were in the value.
    pub tokens: Vec<Token>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Token {
    pub text: String,
    pub kind: TokenKind,
    /// Whether these are the words that differ from the other side.
    pub changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TokenKind {
    String,
    Number,
    /// `true`, `false` or `null`.
    Keyword,
    Punctuation,
    /// Not part of the value, such as "3 items" or "JSON".
    Note,
}
