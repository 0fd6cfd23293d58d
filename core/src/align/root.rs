//! Chooses, for each top-level field of a resource, which two of its trees to compare.

use std::collections::BTreeMap;

use super::spelling::respell_state;
use super::{Aligner, Basis, History, Layout, Pair, Place};
use crate::evidence::{Resource, Sides};
use crate::report::Action;
use crate::sort::{SortedMap, SortedSet};
use crate::value::{Data, Entry, Node};

type Comparison<'a> = (Basis, Sides<Node<'a>>);

impl<'a> Aligner<'a> {
    /// A field is taken from the first comparison in which it differs, so none is lost to another.
    pub fn resource(self, resource: &'a Resource<'a>) -> Pair<'a> {
        let comparisons = self.comparisons(resource);
        let (basis, sides) = comparisons[0];
        let history = History::of(resource);
        let mut root = Pair::new(Place::Root, sides.map(Some), basis, history);
        let has_fields = |node: Node<'a>| node.is_map() || node.data() == Data::NotShown;
        if !sides.both().into_iter().all(has_fields) {
            return self.align(root);
        }
        let mut fields: BTreeMap<&str, Pair<'a>> = BTreeMap::new();
        for (basis, sides) in comparisons {
            let whole = Pair::new(Place::Root, sides.map(Some), basis, history);
            root.differs |= whole.differs;
            for field in super::maps::members(&whole, history) {
                let key = field.key().unwrap_or_default();
                if fields.get(key).is_none_or(|earlier| field.differs && !earlier.differs) {
                    fields.insert(key, field);
                }
            }
        }
        root.layout = Layout::Map;
        root.children = fields.into_values().map(|field| self.deeper().align(field)).collect();
        root
    }

    /// Most telling first, and never none.
    fn comparisons(self, resource: &Resource<'a>) -> Vec<Comparison<'a>> {
        let Resource { state, old_inputs, planned, drift, .. } = *resource;
        let new_inputs = resource.new_inputs.or(resource.written);
        let nothing = self.arena.map(&mut [], resource.span());
        let not_shown = Node::new(Data::NotShown, resource.span());
        let whole_resource = match resource.action {
            Action::Create => Some(Sides::new(nothing, new_inputs.unwrap_or(nothing))),
            Action::Delete => Some(Sides::new(state.or(old_inputs).unwrap_or(nothing), nothing)),
            _ => None,
        };
        if let Some(sides) = whole_resource {
            return vec![(Basis::Planned, planned.unwrap_or(sides))];
        }
        let stated = match (
            state,
            old_inputs.filter(|old| state.is_some() || *old != nothing),
            new_inputs,
        ) {
            (_, Some(old), Some(new)) => {
                Some((Basis::Inputs, Sides::new(self.baseline(resource, old, new), new)))
            }
            (Some(state), None, Some(new)) => {
                Some((Basis::Bare, Sides::new(respell_state(self.arena, state, new), new)))
            }
            _ => None,
        };
        let mut comparisons: Vec<_> = stated.into_iter().collect();
        let planned_at = comparisons.iter().filter(|(basis, _)| *basis == Basis::Inputs).count();
        comparisons.splice(planned_at..planned_at, planned.map(|sides| (Basis::Planned, sides)));
        comparisons.extend(drift.map(|sides| (Basis::Drift, sides)));
        if comparisons.is_empty() {
            comparisons.push(match (state, old_inputs) {
                (Some(state), Some(old)) if resource.action == Action::Unknown => {
                    (Basis::Stored, Sides::new(state, old))
                }
                _ => (
                    Basis::Alone,
                    Sides::new(state.unwrap_or(not_shown), new_inputs.unwrap_or(not_shown)),
                ),
            });
        }
        comparisons
    }

    /// The state, with the old input in its place wherever that is what the tool compares.
    fn baseline(self, resource: &Resource<'a>, old: Node<'a>, new: Node<'a>) -> Node<'a> {
        let Some(state) = resource.state else { return old };
        let claims = resource.claims.fields.iter();
        let claimed: SortedMap<_, _> = claims
            .filter_map(|claim| Some((claim.path.first()?.key()?, claim.against_inputs)))
            .collect();
        let keys: SortedSet<_> =
            state.entries().iter().chain(old.entries()).map(|entry| entry.key).collect();
        let choose = |key: &'a str| {
            let (stored, sent, coming) = (state.get(key), old.get(key), new.get(key));
            let prefers_input = match claimed.get(key) {
                Some(&against_inputs) => {
                    against_inputs || sent != coming && (stored.is_none() || stored == coming)
                }
                None => stored.is_none(),
            };
            Some(Entry { key, value: if prefers_input { sent } else { stored }? })
        };
        self.arena.map(&mut keys.iter().copied().filter_map(choose).collect::<Vec<_>>(), state.span)
    }
}
