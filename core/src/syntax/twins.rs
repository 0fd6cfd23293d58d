//! Objects of an earlier JSON text, which a later one shares instead of building them again.
//!
//! Most resources of two large stacks are the same, byte for byte. A shared object has its own
//! span, but all that is inside it keeps the spans of the earlier text.

use crate::sort::SortedMap;
use crate::value::{Node, hash, text};

/// An object is looked up by this much of its start. Smaller ones are quicker to parse.
const KEY_BYTES: usize = 256;

pub struct Twins<'a>(SortedMap<u64, (&'a str, Node<'a>)>);

impl<'a> Twins<'a> {
    /// Each object comes with the JSON text that it was parsed from.
    pub fn of(objects: impl Iterator<Item = (&'a str, Node<'a>)>) -> Self {
        Self(objects.filter_map(|(json, node)| Some((key(json)?, (json, node)))).collect())
    }

    /// The object that `rest` begins with, and its length.
    pub(super) fn at_start_of(&self, rest: &str) -> Option<(Node<'a>, usize)> {
        let &(json, node) = self.0.get(&key(rest)?)?;
        text::equal(rest.get(..json.len())?, json).then_some((node, json.len()))
    }
}

fn key(json: &str) -> Option<u64> {
    Some(hash::mix_text(0, json.get(..KEY_BYTES).filter(|start| start.starts_with('{'))?))
}
