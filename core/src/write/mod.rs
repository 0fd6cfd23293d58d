//! The report as text, Markdown and HTML. Whatever came from the input stays plain text in each.

mod html;
mod html_rows;
mod markdown;
mod markup;
mod outline;
mod plain;
mod text;

pub use markdown::digest;
pub use plain::{counted, visible};
