//! What the Pulumi CLI prints and stores.

mod diagnostic;
mod json;
mod ledger;
mod op;
mod property_path;
#[cfg(test)]
mod testing;
mod text;
pub(super) mod urn;

pub use json::sentinel;

use super::{Collector, Line, Reader};
use crate::value::Node;

#[derive(Default)]
pub struct Pulumi<'a> {
    text: text::Console<'a>,
    json: json::Documents<'a>,
}

impl<'a> Reader<'a> for Pulumi<'a> {
    fn read_lines(&mut self, lines: &[Line<'a>], out: &mut Collector<'a>) -> usize {
        self.text.read(lines, out)
    }

    fn read_document(&mut self, document: Node<'a>, out: &mut Collector<'a>) -> bool {
        self.json.read(document, out)
    }

    fn finish(&mut self, out: &mut Collector<'a>) {
        self.text.finish(out);
        self.json.finish(out);
    }
}
