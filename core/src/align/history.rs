use crate::evidence::Resource;
use crate::value::{Data, Node};

/// A field's value in a tree that the input may not have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Slot<'a> {
    #[default]
    NotKnown,
    /// None is absent.
    Known(Option<Node<'a>>),
}

impl<'a> Slot<'a> {
    fn of_tree(tree: Option<Node<'a>>) -> Self {
        tree.map_or(Slot::NotKnown, |root| Slot::Known(Some(root)))
    }

    pub fn known(self) -> Option<Option<Node<'a>>> {
        match self {
            Slot::NotKnown => None,
            Slot::Known(value) => Some(value),
        }
    }

    pub fn node(self) -> Option<Node<'a>> {
        self.known().flatten()
    }

    fn member(self, key: &str) -> Self {
        match self.node().map(|node| node.data()) {
            Some(Data::Unknown | Data::Masked(_) | Data::NotShown) => Slot::NotKnown,
            _ => self
                .known()
                .map_or(Slot::NotKnown, |map| Slot::Known(map.and_then(|map| map.get(key)))),
        }
    }
}

/// The same field in the trees beside the two that are compared.
#[derive(Clone, Copy, Debug, Default)]
pub struct History<'a> {
    pub old_input: Slot<'a>,
    pub written: Slot<'a>,
    pub result: Slot<'a>,
    pub saved: Slot<'a>,
    pub live: Slot<'a>,
}

impl<'a> History<'a> {
    pub(super) fn of(resource: &Resource<'a>) -> Self {
        Self {
            old_input: Slot::of_tree(resource.old_inputs),
            written: Slot::of_tree(resource.written),
            result: Slot::of_tree(resource.result),
            saved: Slot::of_tree(resource.drift.map(|drift| drift.before)),
            live: Slot::of_tree(resource.drift.map(|drift| drift.after)),
        }
    }

    /// The slots, each with whether it resembles the after side more than the before side.
    pub(super) fn slots(&mut self) -> [(&mut Slot<'a>, bool); 5] {
        [
            (&mut self.old_input, true),
            (&mut self.written, true),
            (&mut self.result, false),
            (&mut self.saved, false),
            (&mut self.live, false),
        ]
    }

    pub(super) fn map(mut self, convert: impl Fn(Slot<'a>) -> Slot<'a>) -> Self {
        self.slots().into_iter().for_each(|(slot, _)| *slot = convert(*slot));
        self
    }

    pub fn member(self, key: &str) -> Self {
        self.map(|slot| slot.member(key))
    }

    /// Whether a refresh found this field changed.
    pub fn drifted(&self) -> bool {
        self.saved.known().zip(self.live.known()).is_some_and(|(saved, live)| saved != live)
    }
}
