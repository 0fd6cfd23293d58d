//! Finds one cause that is repeated at one field of many resources.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use whydiff_core::report::{Resource, Verdict};
use whydiff_protocol::FindingRef;

const FEWEST_RESOURCES: usize = 3;

pub struct Group {
    pub first: FindingRef,
    pub resources: usize,
}

pub struct Repeats {
    /// Gravest first, then largest first.
    pub groups: Vec<Group>,
    /// The group of each finding of each resource.
    membership: Vec<Vec<Option<usize>>>,
}

impl Repeats {
    pub fn among(resources: &[Resource]) -> Self {
        let mut alike: BTreeMap<_, Vec<FindingRef>> = BTreeMap::new();
        for (resource, Resource { findings, .. }) in resources.iter().enumerate() {
            for (finding, found) in findings.iter().enumerate() {
                let key = (found.verdict, found.cause, &found.rule, &found.field);
                alike.entry(key).or_default().push(FindingRef { resource, finding });
            }
        }
        let mut repeated: Vec<_> = alike
            .into_iter()
            .map(|((verdict, ..), members)| (verdict, resource_count(&members), members))
            .filter(|(_, resources, _)| *resources >= FEWEST_RESOURCES)
            .collect();
        repeated.sort_by_key(|(verdict, resources, _)| Reverse((*verdict, *resources)));

        let membership = resources.iter().map(|found| vec![None; found.findings.len()]).collect();
        let mut repeats = Self { groups: Vec::new(), membership };
        for (group, (_, resources, members)) in repeated.into_iter().enumerate() {
            repeats.groups.push(Group { first: members[0], resources });
            for member in members {
                repeats.membership[member.resource][member.finding] = Some(group);
            }
        }
        repeats
    }

    pub fn group_of(&self, at: FindingRef) -> Option<usize> {
        self.membership[at.resource][at.finding]
    }

    /// Whether an earlier resource already tells this story. A real change must have the same
    /// values too, or the one resource that changes differently would be closed among the rest.
    pub fn is_echo(&self, resources: &[Resource], at: FindingRef) -> bool {
        let Some(first) = self.group_of(at).map(|group| self.groups[group].first) else {
            return false;
        };
        let [this, told] = [at, first].map(|at| &resources[at.resource].findings[at.finding]);
        let same_values = this.before == told.before && this.after == told.after;
        first.resource != at.resource && (this.verdict != Verdict::Real || same_values)
    }
}

fn resource_count(members: &[FindingRef]) -> usize {
    members.chunk_by(|one, other| one.resource == other.resource).count()
}
