//! What the Pulumi CLI prints and stores.

use super::{Collector, Line, Reader};
use crate::value::Node;

#[derive(Default)]
pub struct Pulumi {}

impl<'a> Reader<'a> for Pulumi {
    fn read_lines(&mut self, _lines: &[Line<'a>], _out: &mut Collector<'a>) -> usize {
        0
    }

    fn read_document(&mut self, _document: Node<'a>, _out: &mut Collector<'a>) -> bool {
        false
    }

    fn finish(&mut self, _out: &mut Collector<'a>) {}
}
