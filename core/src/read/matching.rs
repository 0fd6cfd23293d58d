//! Matches the resources of two sides, for both pairing and merging.

use std::collections::{BTreeMap, VecDeque};

use crate::evidence::{Resource, Sides};
use crate::report::Action;
use crate::value::{Arena, Node};

/// For each member of the first side, its partner in the second.
pub struct Partners {
    of_first: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl Partners {
    pub fn new(first: usize, second: usize) -> Self {
        Self { of_first: vec![None; first], is_taken: vec![false; second] }
    }

    /// Matches those still alone whose keys are equal, in order where a key repeats.
    #[must_use]
    pub fn by<K: Ord>(
        mut self,
        first_key: impl Fn(usize) -> Option<K>,
        second_key: impl Fn(usize) -> Option<K>,
    ) -> Self {
        let mut waiting = BTreeMap::<K, VecDeque<usize>>::new();
        for (index, key) in
            self.alone_in_second().filter_map(|index| Some((index, second_key(index)?)))
        {
            waiting.entry(key).or_default().push_back(index);
        }
        for (index, partner) in self.of_first.iter_mut().enumerate() {
            if partner.is_none() {
                *partner = first_key(index).and_then(|key| waiting.get_mut(&key)?.pop_front());
                partner.iter().for_each(|&taken| self.is_taken[taken] = true);
            }
        }
        self
    }

    pub fn of(&self, first: usize) -> Option<usize> {
        self.of_first[first]
    }

    pub fn alone_in_second(&self) -> impl Iterator<Item = usize> {
        (0..self.is_taken.len()).filter(|&index| !self.is_taken[index])
    }
}

/// Makes a resource that only one side has into a create or a delete of `tree`.
pub fn set_one_sided<'a>(
    resource: &mut Resource<'a>,
    action: Action,
    tree: Option<Node<'a>>,
    arena: &'a Arena,
) {
    let nothing = arena.map(&mut [], resource.spans.first().copied().unwrap_or_default());
    let tree = tree.unwrap_or(nothing);
    (resource.state, resource.old_inputs, resource.new_inputs) = (None, None, None);
    resource.action = action;
    resource.planned = Some(match action {
        Action::Create => Sides::new(nothing, tree),
        _ => Sides::new(tree, nothing),
    });
}
