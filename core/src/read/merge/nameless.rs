//! Finds the resource that a bare document or a fragment is about.

use super::identity::is_nameless;
use super::{Merger, Part};
use crate::evidence::Resource;
use crate::read::pulumi::urn::STACK_TYPE;
use crate::report::{Action, Tool};
use crate::sort::Sort;
use crate::value::Node;

/// Each nameless resource is tried against every named one, so their number is bounded.
const MAX_NAMELESS: usize = 8;

impl<'a> Merger<'a, '_> {
    /// Two nameless sides that different readers took, such as JSON and bare HCL, are a pair.
    pub(super) fn pair_nameless(&mut self) {
        let [mut records, mut programs] = [Part::Record, Part::Program].map(|part| self.all(part));
        records.retain(|&index| is_nameless(self.resource(index)));
        programs.retain(|&index| is_nameless(self.resource(index)));
        if let (&[record], &[program]) = (&records[..], &programs[..])
            && self.give(program, record)
        {
            (self.parts[program], self.parts[record]) = (Part::Gone, Part::Diff);
        }
    }

    pub(super) fn join_nameless(&mut self) {
        let present = (0..self.parts.len()).filter(|&index| self.parts[index] != Part::Gone);
        let (nameless, named): (Vec<_>, Vec<_>) =
            present.partition(|&index| is_nameless(self.resource(index)));
        for &index in nameless.iter().take(MAX_NAMELESS) {
            let Some(owner) = self.owner_of(index, &named) else { continue };
            let is_diff = self.parts[index] == Part::Diff;
            let completes = is_diff || self.parts[index] != self.parts[owner];
            if completes && self.give(index, owner) {
                // A fragment of a preview stays a preview when an export names it.
                if is_diff && self.parts[owner] != Part::Diff {
                    self.evidence.resources[owner].run = self.resource(index).run;
                }
                if self.parts[owner] == Part::Record && self.resource(owner).action == Action::Same
                {
                    self.evidence.resources[owner].action = self.resource(index).action;
                }
                (self.parts[index], self.parts[owner]) = (Part::Gone, Part::Diff);
            }
        }
    }

    /// The only resource that could be meant, or else the one that clearly fits best.
    fn owner_of(&self, index: usize, named: &[usize]) -> Option<usize> {
        let nameless = self.resource(index);
        let could_be_meant = |&&other: &&usize| {
            let resource = self.resource(other);
            let is_bystander = self.parts[other] == Part::Diff && resource.action == Action::Same;
            self.source_id(other) != self.source_id(index)
                && !is_bystander
                && resource.type_name != STACK_TYPE
                && [Tool::Unknown, resource.tool].contains(&nameless.tool)
                && (nameless.type_name.is_empty() || nameless.type_name == resource.type_name)
        };
        let mut candidates: Vec<_> = named.iter().filter(could_be_meant).copied().collect();
        if self.parts[index] == Part::Diff
            && candidates.iter().any(|&other| self.parts[other] == Part::Diff)
        {
            candidates.retain(|&other| self.parts[other] == Part::Diff);
        }
        if let [only] = candidates[..] {
            return Some(only);
        }
        let fields = main_tree(nameless)?;
        let mut fits: Vec<_> = candidates
            .into_iter()
            .filter_map(|other| Some((fit(fields, self.resource(other))?, other)))
            .collect();
        fits.order();
        match fits[..] {
            [.., (second, _), (best, _)] if second == best => None,
            [.., (_, owner)] => Some(owner),
            [] => None,
        }
    }
}

fn main_tree<'a>(resource: &Resource<'a>) -> Option<Node<'a>> {
    resource.new_inputs.or(resource.state).or(resource.planned.map(|planned| planned.before))
}

/// How many values, then how many keys, the resource shares; none if it lacks half of the keys.
fn fit(fields: Node<'_>, resource: &Resource<'_>) -> Option<(usize, usize)> {
    let trees = [
        resource.old_inputs,
        resource.state,
        resource.new_inputs,
        resource.planned.map(|planned| planned.after),
    ];
    let counts = trees.into_iter().flatten().map(|tree| {
        let shared =
            tree.entries().iter().filter_map(|entry| Some(fields.get(entry.key)? == entry.value));
        (shared.clone().filter(|&is_equal| is_equal).count(), shared.count())
    });
    counts.max().filter(|&(_, keys)| keys > 0 && keys * 2 >= fields.entries().len())
}
