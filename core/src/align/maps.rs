//! Matches the members of two maps by key.

use std::collections::BTreeMap;

use super::{History, Pair, Place};
use crate::evidence::Sides;
use crate::meaning::emptiness::is_empty;
use crate::value::{Data, Marks, Node};

pub fn members<'a>(pair: &Pair<'a>, history: History<'a>) -> Vec<Pair<'a>> {
    let maps = pair.contents();
    let mut members: BTreeMap<&str, Sides<Option<Node<'a>>>> = BTreeMap::new();
    for entry in maps.before.iter().flat_map(Node::entries) {
        members.entry(entry.key).or_default().before = Some(entry.value);
    }
    for entry in maps.after.iter().flat_map(Node::entries) {
        members.entry(entry.key).or_default().after = Some(entry.value);
    }
    let to_pair = |(key, sides): (&'a str, Sides<Option<Node<'a>>>)| {
        let sides = Sides::new(
            sides.before.or_else(|| left_out(pair, maps.before, sides.after)),
            sides.after.or_else(|| left_out(pair, maps.after, sides.before)),
        );
        Pair::new(Place::Key(key), sides, pair.basis, history.member(key))
    };
    members.into_iter().map(to_pair).collect()
}

/// A key that one map lacks is absent there, unless the map may merely not show it. A tool hides
/// what is equal by position, so that is in doubt once elements match across positions.
fn left_out<'a>(
    pair: &Pair<'a>,
    map: Option<Node<'a>>,
    other: Option<Node<'a>>,
) -> Option<Node<'a>> {
    let map = map?;
    let has_shifted =
        matches!(pair.place, Place::Element { index, .. } if index.before != index.after);
    let may_hide = has_shifted && map.has(Marks::PARTIAL) && !is_empty(other);
    (may_hide || map.data() == Data::NotShown).then(|| Node::new(Data::NotShown, map.span))
}
