use std::fmt;

use serde::{Deserialize, Serialize};

/// Why the input gave no report at all. What is only partly unread is a notice instead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error {
    /// The name of the source at fault.
    pub source: String,
    /// Counted from 1.
    pub line: Option<usize>,
    /// Counted from 1, in characters.
    pub column: Option<usize>,
    pub cause: String,
}

impl Error {
    /// An error about a source as a whole.
    pub fn new(source: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { source: source.into(), line: None, column: None, cause: cause.into() }
    }

    /// The cause as a sentence, without its place.
    pub fn sentence(&self) -> String {
        sentence(&self.cause)
    }
}

pub(crate) fn sentence(cause: &str) -> String {
    let (first, rest) = cause.split_at(cause.ceil_char_boundary(1));
    format!("{}{rest}.", first.to_ascii_uppercase())
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.source)?;
        if let Some(line) = self.line {
            write!(out, ", line {line}")?;
        }
        if let Some(column) = self.column {
            write!(out, ", column {column}")?;
        }
        write!(out, ": {}", self.cause)
    }
}

impl std::error::Error for Error {}
