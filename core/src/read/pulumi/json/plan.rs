//! Saved plans, which hold the new value of each changed top-level input and no old one.

use super::sentinel::properties_or_empty;
use super::strings;
use crate::evidence::{Claim, ClaimKind, Resource, Sides};
use crate::read::Collector;
use crate::read::pulumi::ledger::Ledger;
use crate::read::pulumi::op::Op;
use crate::read::pulumi::urn::Identity;
use crate::report::{Action, RunKind};
use crate::value::{Arena, Data, Entry, Marks, Node, Step};

pub fn read<'a>(document: Node<'a>, out: &mut Collector<'a>) -> bool {
    let Some(plans) = document.get("resourcePlans").filter(Node::is_map) else { return false };
    out.recognise("Pulumi saved plan");
    let mut ledger = Ledger::default();
    ledger.begin(RunKind::Preview, out);
    for &Entry { key: urn, value: plan } in plans.entries() {
        let identity = Identity::of_any_urn(urn, None);
        let ops = || strings(plan, "steps").filter_map(|step| Op::named(step.as_str()?));
        if identity.is_default_provider() && ops().all(super::steps::is_routine) {
            continue;
        }
        let index = ledger.enter(identity, plan.span, out);
        let resource = &mut out.evidence.resources[index];
        ops().for_each(|op| op.apply_to(resource));
        let changes = plan.get("goal").and_then(|goal| goal.get("inputDiff"));
        if let Some(changes) = changes.filter(|_| resource.action != Action::Same) {
            read_changes(changes, resource, out.arena);
        }
    }
    ledger.end(out);
    true
}

fn read_changes<'a>(changes: Node<'a>, resource: &mut Resource<'a>, arena: &'a Arena) {
    let [added, updated] = ["adds", "updates"].map(|key| properties_or_empty(changes, key, arena));
    let hidden = |key, span| Entry { key, value: Node::new(Data::NotShown, span) };
    let old_values = updated.entries().iter().map(|entry| hidden(entry.key, entry.value.span));
    let removed =
        strings(changes, "deletes").filter_map(|key| Some(hidden(key.as_str()?, key.span)));
    let mut before: Vec<_> = old_values.chain(removed).collect();
    let mut after = [added.entries(), updated.entries()].concat();
    let claim = |entry: &Entry<'a>| Claim {
        path: vec![Step::Key(entry.key)],
        kind: if updated.get(entry.key).is_some() { ClaimKind::Update } else { ClaimKind::Delete },
        forces_replacement: false,
        against_inputs: true,
        span: entry.value.span,
    };
    resource.claims.fields = before.iter().map(claim).collect();
    let marks = if resource.action == Action::Create { Marks::empty() } else { Marks::PARTIAL };
    let sides = Sides::new(&mut before, &mut after);
    resource.planned = Some(sides.map(|entries| arena.map(entries, changes.span).with(marks)));
}
