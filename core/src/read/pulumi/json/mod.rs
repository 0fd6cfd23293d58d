//! Pulumi's JSON forms, each told from its members.

mod grpc;
mod plan;
pub mod sentinel;
mod state;
mod steps;
#[cfg(test)]
mod tests;
mod verdict;

use super::ledger::Ledger;
use crate::read::Collector;
use crate::value::Node;

#[derive(Default)]
pub struct Documents<'a> {
    calls: grpc::Calls<'a>,
    steps: steps::Steps<'a>,
    entries: Ledger<'a>,
}

impl<'a> Documents<'a> {
    pub fn read(&mut self, document: Node<'a>, out: &mut Collector<'a>) -> bool {
        let Some((&first, others)) = document.items().split_first() else {
            return self.read_object(document, out);
        };
        if !self.read_object(first, out) {
            return false;
        }
        for &item in others {
            if !self.read_object(item, out) {
                out.unread(item.span, "This element is not like the Pulumi records before it.");
            }
        }
        true
    }

    fn read_object(&mut self, object: Node<'a>, out: &mut Collector<'a>) -> bool {
        self.calls.read(object, out)
            || self.steps.read(object, out)
            || plan::read(object, out)
            || state::read(object, &mut self.entries, out)
    }

    pub fn finish(&mut self, out: &mut Collector<'a>) {
        self.calls.finish(out);
        self.steps.finish(out);
        self.entries.end(out);
    }
}

/// The strings in a member that is a list.
fn strings<'a>(object: Node<'a>, key: &str) -> impl Iterator<Item = Node<'a>> + use<'a> {
    let items = object.get(key).map_or(&[][..], |list| list.items());
    items.iter().copied().filter(|item| item.as_str().is_some())
}

fn is_set(object: Node<'_>, key: &str) -> bool {
    object.get(key).is_some_and(|flag| flag.is_true())
}
