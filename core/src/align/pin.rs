//! Attaches claims and diagnostics to the pairs that they are about. A field that the tool names
//! gets a pair even if it is equal on both sides, or on neither.

use super::{Aligner, Basis, Layout, Pair, Place};
use crate::evidence::{Claim, Sides};
use crate::facts::same_name;
use crate::limits::MAX_DEPTH;
use crate::sort::Sort;
use crate::value::{Data, Node, Step};

impl<'a> Aligner<'a> {
    /// `claims` are sorted by path, and all lead to `pair`. A claim stops at a list, whose positions
    /// are the tool's, and at a value that differs whole.
    pub fn pin_claims(self, pair: &mut Pair<'a>, claims: &[&'a Claim<'a>]) {
        let is_open = (pair.layout == Layout::Map || !pair.differs)
            && pair.nodes().all(may_have_members)
            && self.depth < MAX_DEPTH;
        let next_key = |claim: &Claim<'a>| claim.path.get(self.depth).filter(|_| is_open)?.key();
        let groups = claims.chunk_by(|left, right| next_key(left) == next_key(right));
        self.add_members(pair, groups.clone().filter_map(|group| next_key(group[0])).collect());
        for group in groups {
            pair.pinned = true;
            if let Some(key) = next_key(group[0]) {
                self.deeper().pin_claims(self.member(pair, key, |_| false), group);
            } else if pair.claim.is_none_or(|earlier| !earlier.forces_replacement) {
                pair.claim =
                    group.iter().find(|claim| claim.forces_replacement).or(group.last()).copied();
            }
        }
    }

    /// Adds all the missing members at once, as inserting each would be quadratic.
    fn add_members(self, pair: &mut Pair<'a>, mut keys: Vec<&'a str>) {
        if pair.layout == Layout::Whole && !keys.is_empty() {
            self.expand(pair, Layout::Map);
        }
        keys.retain(|&key| pair.children.binary_search_by_key(&Some(key), Pair::key).is_err());
        if !keys.is_empty() {
            let missing: Vec<_> = keys.into_iter().map(|key| missing_member(pair, key)).collect();
            pair.children.extend(missing);
            pair.children.order_by_key(Pair::key);
        }
    }

    /// Makes the rules look at the field at `path`, or at the scalar that is in its way.
    pub fn pin<'p>(self, root: &'p mut Pair<'a>, path: &[Step<'a>]) -> &'p mut Pair<'a> {
        let (mut aligner, mut pair) = (self, root);
        let mut position = 0;
        for step in path.iter().take(MAX_DEPTH) {
            match *step {
                Step::Index(index) => position = index,
                Step::Key(key) => {
                    pair = aligner.element(pair, std::mem::take(&mut position));
                    let is_list = matches!(pair.layout, Layout::List | Layout::Wrapped);
                    if is_list
                        || pair.nodes().any(|node| !node.is_null() && !may_have_members(node))
                    {
                        break;
                    }
                    let is_exact = pair.nodes().any(|node| node.get(key).is_some());
                    pair = aligner.member(pair, key, |own| !is_exact && same_name(own, key));
                    aligner = aligner.deeper();
                }
            }
        }
        pair.pinned = true;
        pair
    }

    /// The element at a position of the new list, or the pair itself if it has none.
    fn element<'p>(self, pair: &'p mut Pair<'a>, position: usize) -> &'p mut Pair<'a> {
        if pair.layout == Layout::Whole && pair.nodes().any(|node| node.is_list()) {
            self.expand(pair, Layout::List);
        }
        let is_there = |child: &Pair<'a>| matches!(child.place, Place::Element { index, .. } if index.after == Some(position));
        pair.pinned = true;
        match pair.children.iter().position(is_there) {
            Some(index) => &mut pair.children[index],
            None => pair,
        }
    }

    fn member<'p>(
        self,
        pair: &'p mut Pair<'a>,
        key: &'a str,
        also: impl Fn(&str) -> bool,
    ) -> &'p mut Pair<'a> {
        if pair.layout == Layout::Whole {
            self.expand(pair, Layout::Map);
        }
        pair.pinned = true;
        let index =
            pair.children.binary_search_by_key(&Some(key), Pair::key).unwrap_or_else(|vacancy| {
                let nearby =
                    vacancy.saturating_sub(NEARBY)..pair.children.len().min(vacancy + NEARBY);
                nearby
                    .into_iter()
                    .find(|&index| pair.children[index].key().is_some_and(&also))
                    .unwrap_or_else(|| {
                        pair.children.insert(vacancy, missing_member(pair, key));
                        vacancy
                    })
            });
        &mut pair.children[index]
    }
}

/// How far from a key, in sorted order, another spelling of it is looked for.
const NEARBY: usize = 16;

fn may_have_members(node: Node<'_>) -> bool {
    node.is_map() || node.data() == Data::NotShown
}

/// Whole trees lack the field; a tool's own diff may just not show it.
fn missing_member<'a>(parent: &Pair<'a>, key: &'a str) -> Pair<'a> {
    let sides: Sides<_> = parent.sides.map(|side| {
        let side = side?;
        let is_partial =
            side.data() == Data::NotShown || matches!(parent.basis, Basis::Planned | Basis::Drift);
        is_partial.then(|| Node::new(Data::NotShown, side.span))
    });
    Pair::new(Place::Key(key), sides, parent.basis, parent.history.member(key))
}
