use bumpalo::Bump;

use super::{Data, Entry, Node};
use crate::source::Span;

/// Owns the nodes of one explanation, and the strings that could not be borrowed from the input.
#[derive(Debug, Default)]
pub struct Arena(Bump);

impl Arena {
    pub fn str(&self, text: &str) -> &str {
        self.0.alloc_str(text)
    }

    pub fn list<'a>(&'a self, items: &[Node<'a>], span: Span) -> Node<'a> {
        Node::new(Data::List(self.0.alloc_slice_copy(items)), span)
    }

    /// A map of `entries`, which are left sorted. Of a repeated key the last value is kept.
    pub fn map<'a>(&'a self, entries: &mut [Entry<'a>], span: Span) -> Node<'a> {
        self.map_noting_repeats(entries, span, |_| {})
    }

    /// Like [`Self::map`], and tells `on_repeat` of each entry that overrides an earlier one.
    pub fn map_noting_repeats<'a>(
        &'a self,
        entries: &mut [Entry<'a>],
        span: Span,
        mut on_repeat: impl FnMut(Entry<'a>),
    ) -> Node<'a> {
        entries.sort_by(|left, right| left.key.cmp(right.key));
        let kept = self.0.alloc_slice_copy(entries);
        let mut length = 0;
        for &entry in &*entries {
            if length > 0 && kept[length - 1].key == entry.key {
                on_repeat(entry);
                length -= 1;
            }
            kept[length] = entry;
            length += 1;
        }
        Node::new(Data::Map(&kept[..length]), span)
    }
}
