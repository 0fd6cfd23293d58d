//! Makes one resource of two accounts.

use std::collections::BTreeSet;

use super::identity::is_urn;
use crate::evidence::{Claims, Resource};
use crate::report::{Action, Tool};

/// Whether nothing that both hold differs.
pub fn are_compatible(first: &Resource<'_>, second: &Resource<'_>) -> bool {
    fn agree<T: PartialEq>(first: Option<T>, second: Option<T>) -> bool {
        first.zip(second).is_none_or(|(first, second)| first == second)
    }
    let known = |action| Some(action).filter(|&action| action != Action::Unknown);
    let is_record = |resource: &Resource<'_>| {
        resource.action == Action::Same && resource.new_inputs.is_none() && resource.state.is_some()
    };
    (agree(known(first.action), known(second.action)) || is_record(first) || is_record(second))
        && agree(first.planned, second.planned)
        && agree(first.drift, second.drift)
        && agree(first.state, second.state)
        && agree(first.old_inputs, second.old_inputs)
        && agree(first.new_inputs, second.new_inputs)
        && agree(first.written, second.written)
        && agree(first.result, second.result)
}

/// Fills what `taker` lacks from `giver`.
pub fn absorb<'a>(taker: &mut Resource<'a>, giver: &Resource<'a>) {
    if taker.address.is_empty() || is_urn(giver.address) && !is_urn(taker.address) {
        taker.address = giver.address;
        taker.type_name =
            if giver.type_name.is_empty() { taker.type_name } else { giver.type_name };
    }
    if taker.tool == Tool::Unknown {
        taker.tool = giver.tool;
    }
    if taker.action == Action::Unknown && giver.action != Action::Same {
        taker.action = giver.action;
    }
    taker.spans.extend(&giver.spans);
    taker.planned = taker.planned.or(giver.planned);
    taker.drift = taker.drift.or(giver.drift);
    taker.state = taker.state.or(giver.state);
    taker.old_inputs = taker.old_inputs.or(giver.old_inputs);
    taker.new_inputs = taker.new_inputs.or(giver.new_inputs);
    taker.written = taker.written.or(giver.written);
    taker.result = taker.result.or(giver.result);
    absorb_claims(&mut taker.claims, &giver.claims);
}

fn absorb_claims<'a>(taker: &mut Claims<'a>, giver: &Claims<'a>) {
    let known: BTreeSet<_> =
        taker.fields.iter().map(|claim| (claim.path.clone(), claim.forces_replacement)).collect();
    let fields = giver
        .fields
        .iter()
        .filter(|claim| !known.contains(&(claim.path.clone(), claim.forces_replacement)));
    taker.fields.extend(fields.cloned());
    let known: BTreeSet<_> = taker.diagnostics.iter().map(|diagnostic| diagnostic.text).collect();
    taker.diagnostics.extend(
        giver.diagnostics.iter().filter(|diagnostic| !known.contains(diagnostic.text)).cloned(),
    );
    if taker.stables.is_empty() {
        taker.stables.clone_from(&giver.stables);
    }
    if taker.expressions.is_empty() {
        taker.expressions.clone_from(&giver.expressions);
    }
    taker.fields_are_complete |= giver.fields_are_complete;
    taker.imported |= giver.imported;
    taker.drifted |= giver.drifted;
    taker.vanished |= giver.vanished;
    taker.reason = taker.reason.or(giver.reason);
    taker.provider = taker.provider.or(giver.provider);
    taker.moved_from = taker.moved_from.or(giver.moved_from);
    taker.planned_at = taker.planned_at.or(giver.planned_at);
}
