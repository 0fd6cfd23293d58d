//! What the page and its worker say to each other.
//!
//! The worker keeps the report and decides what is shown. The page gets only the lines that it
//! draws, as plain text, so it links none of the engine and does no work that grows with the input.

mod frame;
mod link;
mod reply;
mod request;
mod text;
mod thread;
pub mod wire;

pub use frame::{
    Cell, Detail, Evidence, FindingRef, Fix, Fold, Frame, Header, Key, Line, Note, Piece, Row,
    Rule, Selection, Slice, Snippet, Tally,
};
pub use link::{Fit, Offer, Opened, Preview, Scope, ShareOptions, ShareRequest, Shared};
pub use reply::{Excerpt, Notice, Overview, Place, Problem, Repeat, Reply};
pub use request::{Command, Filter, Format, List, Request, Side, SourceName, Window};
pub use text::{counted, grouped, stand_in, visible};
pub use thread::{Post, Thread};
