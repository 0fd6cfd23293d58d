//! Lets the second of two lists of resources share what it repeats of the first.

use crate::read::pair;
use crate::source::Text;
use crate::syntax::twins::Twins;
use crate::syntax::{Origin, Parsed, SyntaxError, json};
use crate::value::{Arena, Node};

/// A list of named resources, in strict JSON with no repeated key.
pub struct Stack<'a> {
    text: &'a Text,
    root: Node<'a>,
}

impl<'a> Stack<'a> {
    pub(super) fn of(text: &'a Text, parsed: &Parsed<'a>) -> Option<Self> {
        let root = parsed.root;
        (parsed.repeats.is_empty() && is_stack(root)).then_some(Self { text, root })
    }

    pub(super) fn parse_next(
        self,
        arena: &'a Arena,
        text: &'a str,
        origin: Origin,
    ) -> Result<Parsed<'a>, SyntaxError> {
        let offset = |position| (position - self.text.base) as usize;
        let with_text = |&entry: &Node<'a>| {
            (&self.text.content[offset(entry.span.start)..offset(entry.span.end)], entry)
        };
        let twins = Twins::of(pair::entries(&self.root).iter().map(with_text));
        match json::parse_beside(Some(twins), arena, text, origin, 0)? {
            parsed if is_stack(parsed.root) => Ok(parsed),
            // The tools' readers expect every span to lie in their own source.
            _ => json::parse_prefix(arena, text, origin, 0),
        }
    }
}

fn is_stack(root: Node<'_>) -> bool {
    pair::entries(&root).len() > 1 && pair::is_named(root)
}
