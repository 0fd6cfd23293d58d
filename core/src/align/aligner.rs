use super::lists::{self, Row};
use super::maps::members;
use super::{History, Layout, Pair, Place, Slot};
use crate::evidence::Sides;
use crate::limits::MAX_DEPTH;
use crate::meaning::document;
use crate::meaning::emptiness::{DEFAULTS_KEY, is_empty};
use crate::value::{Arena, Data, Node};

/// Matches the members of differing values, all the way down. Equal subtrees are skipped.
#[derive(Clone, Copy)]
pub struct Aligner<'a> {
    /// Holds the documents that are opened on the way.
    pub(super) arena: &'a Arena,
    pub(super) depth: usize,
}

impl<'a> Aligner<'a> {
    pub fn new(arena: &'a Arena) -> Self {
        Self { arena, depth: 0 }
    }

    pub(super) fn deeper(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }

    pub(super) fn align(self, mut pair: Pair<'a>) -> Pair<'a> {
        let is_bookkeeping = pair.key().is_some_and(|key| key == DEFAULTS_KEY || key == "__meta");
        if !pair.differs || is_bookkeeping || self.depth >= MAX_DEPTH {
            return pair;
        }
        self.open_documents(&mut pair);
        if let Some(contents) = pair.contents().zip()
            && contents.before.data() != contents.after.data()
        {
            self.expand(&mut pair, layout_of(contents));
        }
        pair
    }

    pub(super) fn expand(self, pair: &mut Pair<'a>, layout: Layout) {
        pair.layout = layout;
        let children = match layout {
            Layout::Whole => return,
            Layout::Map => members(pair, self.inner_history(pair)),
            Layout::List | Layout::Wrapped => self.elements(pair),
        };
        pair.children = children.into_iter().map(|child| self.deeper().align(child)).collect();
    }

    fn open_documents(self, pair: &mut Pair<'a>) {
        let open = |node| document::open(self.arena, node, self.depth);
        if let Some(sides) = pair.sides.zip()
            && let Some((format, before)) = open(sides.before)
            && let Some((after_format, after)) = open(sides.after)
        {
            // JSON is also YAML, so a mixed pair is YAML.
            let format = if format == document::Format::Json { after_format } else { format };
            let hints = sides.map(|side| side.as_str().map(document::unparsed_hints));
            if format != document::Format::Yaml || hints.before == hints.after {
                pair.document = Some((format, Sides::new(before, after)));
            }
        }
    }

    /// The history of the pair's contents, which is inside documents too if the pair is.
    fn inner_history(self, pair: &Pair<'a>) -> History<'a> {
        if pair.document.is_none() {
            return pair.history;
        }
        pair.history.map(|slot| match slot.node() {
            Some(node) => document::open(self.arena, node, self.depth)
                .map_or(Slot::NotKnown, |(_, tree)| Slot::Known(Some(tree))),
            None => slot,
        })
    }

    fn elements(self, pair: &Pair<'a>) -> Vec<Pair<'a>> {
        let lists = pair.contents().map(|side| self.as_list(side));
        let identity = lists::identity_key(lists);
        let to_pair = |Row { index, moved }| {
            let sides = Sides::new(
                index.before.map(|index| lists.before[index]),
                index.after.map(|index| lists.after[index]),
            );
            Pair::new(
                Place::Element { index, identity, moved },
                sides,
                pair.basis,
                History::default(),
            )
        };
        let mut elements: Vec<_> = lists::rows(lists, identity).into_iter().map(to_pair).collect();
        for (turn, (slot, is_input)) in self.inner_history(pair).slots().into_iter().enumerate() {
            if let Some(list) = slot.known() {
                let found = counterparts(self.as_list(list), &elements, is_input);
                for (element, node) in elements.iter_mut().zip(found) {
                    *element.history.slots()[turn].0 = Slot::Known(node);
                }
            }
        }
        elements
    }

    fn as_list(self, side: Option<Node<'a>>) -> &'a [Node<'a>] {
        match side {
            Some(node) if node.is_list() => node.items(),
            Some(node) if !node.is_null() => self.arena.list(&[node], node.span).items(),
            _ => &[],
        }
    }
}

fn layout_of(contents: Sides<Node<'_>>) -> Layout {
    let wraps = |single: Node<'_>, items: &[Node<'_>]| match items {
        [only] if only.is_map() && single.is_map() => true,
        _ => items.contains(&single) && !is_empty(Some(single)),
    };
    match (contents.before.data(), contents.after.data()) {
        (Data::Map(_), Data::Map(_)) => Layout::Map,
        // This is how JSON forms write a single block that comes or goes.
        (Data::List([]), Data::List([only])) | (Data::List([only]), Data::List([]))
            if only.is_map() =>
        {
            Layout::Whole
        }
        (Data::List(_), Data::List(_)) => Layout::List,
        (Data::List(items), _) if wraps(contents.after, items) => Layout::Wrapped,
        (_, Data::List(items)) if wraps(contents.before, items) => Layout::Wrapped,
        _ => Layout::Whole,
    }
}

/// For each element, the one in `list` that stands for it.
fn counterparts<'a>(
    list: &[Node<'a>],
    elements: &[Pair<'a>],
    is_input: bool,
) -> Vec<Option<Node<'a>>> {
    let likest = |element: &Pair<'a>| {
        let Sides { before, after } = element.sides;
        if is_input { after.or(before) } else { before.or(after) }
    };
    let reference: Vec<_> = elements.iter().filter_map(likest).collect();
    let lists = Sides::new(list, &reference[..]);
    let partners = lists::matching(lists, lists::identity_key(lists)).after;
    partners.into_iter().map(|index| index.map(|index| list[index])).collect()
}
