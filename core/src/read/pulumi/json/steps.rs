//! The engine's steps, from `--json`, an event log, or an `--output json` summary.

use std::collections::HashSet;

use super::sentinel::{properties, properties_or_empty};
use super::{is_set, verdict};
use crate::evidence::{Resource, Sides};
use crate::read::Collector;
use crate::read::pulumi::diagnostic::{Message, note_other_error};
use crate::read::pulumi::ledger::{Ledger, note_refresh};
use crate::read::pulumi::op::Op;
use crate::read::pulumi::urn::{Identity, STACK_TYPE, note_provider_change};
use crate::report::{Action, RunKind};
use crate::source::Span;
use crate::value::{Arena, Node};

#[derive(Default)]
pub struct Steps<'a> {
    ledger: Ledger<'a>,
    /// The resources whose refresh has begun, and whose live state has not been seen.
    refreshing: HashSet<usize>,
    has_refresh: bool,
    has_other_steps: bool,
    /// A prelude has come, so the next step may be another run's.
    is_at_start: bool,
    /// The prelude of a log that has not reached its summary.
    awaits_summary: Option<Span>,
}

/// How a step was reported.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Before it is taken.
    Planned,
    /// With the outputs that a preview predicts or reads.
    Previewed,
    Done,
}

/// Default providers come and go with each upgrade, and the CLI does not show that.
pub fn is_routine(op: Op) -> bool {
    matches!(op, Op::Same | Op::Create | Op::Delete | Op::Refresh)
}

impl<'a> Steps<'a> {
    pub fn read(&mut self, object: Node<'a>, out: &mut Collector<'a>) -> bool {
        if self.read_event(object, out) {
            out.recognise("Pulumi event log");
        } else if op_of(object).is_some() {
            out.recognise("Pulumi JSON step");
            self.step(object, Stage::Planned, out);
        } else if let Some((form, steps, counts)) = digest(object) {
            out.recognise(form);
            self.read_digest(object, steps, counts, out);
        } else {
            return false;
        }
        true
    }

    pub fn finish(&mut self, out: &mut Collector<'a>) {
        if let Some(span) = self.awaits_summary.take() {
            out.unread(span, "The event log that begins here ends before its summary.");
        }
        self.end_run(out);
    }

    fn end_run(&mut self, out: &mut Collector<'a>) {
        if self.has_refresh && !self.has_other_steps {
            self.ledger.set_kind(RunKind::Refresh, out);
        }
        self.ledger.end(out);
        *self = Self { awaits_summary: self.awaits_summary, ..Self::default() };
    }

    fn read_digest(
        &mut self,
        digest: Node<'a>,
        steps: &[Node<'a>],
        counts: Option<Node<'a>>,
        out: &mut Collector<'a>,
    ) {
        self.end_run(out);
        self.ledger.begin(RunKind::Preview, out);
        // Newer versions list what a refresh found as an update or delete. Only the stack's own
        // step, which a refresh alone never passes by, tells such a run from a preview.
        let stack_ops = steps.iter().filter_map(|&step| op_of(step));
        let mut stack_ops = stack_ops.filter(|(identity, _)| identity.type_name == STACK_TYPE);
        let is_refresh = stack_ops.next_back().is_some_and(|(_, op)| op == Op::Refresh);
        for &step in steps {
            match op_of(step) {
                Some((identity, Op::Update | Op::Delete)) if is_refresh => {
                    let index = self.ledger.enter(identity, step.span, out);
                    read_back(step, &mut out.evidence.resources[index], out.arena);
                }
                _ => self.step(step, Stage::Planned, out),
            }
        }
        for &diagnostic in digest.get("diagnostics").iter().flat_map(Node::items) {
            self.diagnostic(diagnostic, out);
        }
        if let Some(counts) = counts {
            let count = |op| counts.get(op)?.scalar_text()?.parse::<u32>().ok();
            let changed = ["create", "update", "replace", "delete"].into_iter().filter_map(count);
            self.ledger.check_count(
                changed.fold(0, u32::saturating_add) as usize,
                counts.span,
                out,
            );
        }
        self.end_run(out);
    }

    fn read_event(&mut self, object: Node<'a>, out: &mut Collector<'a>) -> bool {
        let mut events =
            object.entries().iter().filter(|it| it.key.ends_with("Event") && it.value.is_map());
        let Some((name, event)) = events.next().map(|entry| (entry.key, entry.value)) else {
            return false;
        };
        let is_preview = is_set(event, "planning");
        match (name, event.get("metadata")) {
            ("resourcePreEvent" | "resOutputsEvent", Some(step)) => {
                self.enter_phase(is_preview, out);
                let stage = match name {
                    "resourcePreEvent" => Stage::Planned,
                    _ if is_preview => Stage::Previewed,
                    _ => Stage::Done,
                };
                self.step(step, stage, out);
            }
            ("diagnosticEvent", _) => self.diagnostic(event, out),
            ("preludeEvent", _) => {
                (self.is_at_start, self.awaits_summary) = (true, Some(object.span))
            }
            ("summaryEvent" | "cancelEvent", _) => self.awaits_summary = None,
            _ => return object.get("sequence").is_some(),
        }
        true
    }

    /// An update goes on from its preview. Any other log that follows is another run.
    fn enter_phase(&mut self, is_preview: bool, out: &mut Collector<'a>) {
        let goes_on = !is_preview && self.ledger.kind(out) == Some(RunKind::Preview);
        if std::mem::take(&mut self.is_at_start) && !goes_on {
            self.end_run(out);
        }
        if !is_preview {
            self.ledger.set_kind(RunKind::Apply, out);
        }
    }

    fn step(&mut self, step: Node<'a>, stage: Stage, out: &mut Collector<'a>) {
        let Some((identity, op)) = op_of(step) else {
            return out
                .unread(step.span, "This step has no URN, or is of a kind that is not known.");
        };
        if identity.is_default_provider() && is_routine(op) {
            return;
        }
        let index = self.ledger.enter(identity, step.span, out);
        let (resource, arena) = (&mut out.evidence.resources[index], out.arena);
        let was_refreshing = self.refreshing.remove(&index);
        if op == Op::Refresh || was_refreshing && stage != Stage::Planned {
            self.has_refresh = true;
            Op::Refresh.apply_to(resource);
            if stage == Stage::Planned {
                self.refreshing.insert(index);
            }
            if identity.type_name != STACK_TYPE
                && (stage != Stage::Planned || has_both_states(step))
            {
                read_back(step, resource, arena);
            }
            return;
        }
        self.has_other_steps = true;
        op.apply_to(resource);
        let states = states(step);
        if identity.type_name == STACK_TYPE {
            return stack_outputs(states, stage, resource, arena);
        }
        // `--json` lists a refresh before it reads anything. The next step starts from what it read.
        if let Some(saved) = resource.state.filter(|_| was_refreshing && resource.drift.is_none()) {
            note_refresh(
                resource,
                saved,
                states.before.map(|it| properties_or_empty(it, "outputs", arena)),
            );
        }
        let is_known = resource.new_inputs.is_some();
        if !is_known || stage == Stage::Planned && op != Op::DeleteReplaced {
            read_step(step, op, resource, arena);
        }
        if stage == Stage::Done && matches!(op, Op::Create | Op::Update | Op::CreateReplacement) {
            resource.result = states.after.and_then(|new| properties(new, "outputs", arena));
        }
    }

    fn diagnostic(&mut self, diagnostic: Node<'a>, out: &mut Collector<'a>) {
        let Some(severity @ ("error" | "warning")) = diagnostic.get_str("severity") else { return };
        let text = diagnostic.get_str("message").unwrap_or("");
        let words = text.strip_prefix(severity).and_then(|rest| rest.strip_prefix(": "));
        match Message::read(words.unwrap_or(text), out.arena) {
            Some(message) => {
                let place = diagnostic.get_str("urn").and_then(Identity::of_urn);
                let place = place.filter(|identity| identity.type_name != STACK_TYPE);
                let subject = place.or(message.subject).unwrap_or_default();
                let index = self.ledger.enter(subject, diagnostic.span, out);
                message.add_to(&mut out.evidence.resources[index], diagnostic.span);
            }
            None if severity == "error" => note_other_error(text, diagnostic.span, out),
            None => {}
        }
    }
}

/// The form's name, its steps and its counts, for a document that sums up one run.
fn digest(object: Node<'_>) -> Option<(&'static str, &[Node<'_>], Option<Node<'_>>)> {
    let list = |key| object.get(key).map_or(&[][..], |list| list.items());
    let holds_steps = |key| list(key).first().is_some_and(|&step| op_of(step).is_some());
    let has = |key| object.get(key).is_some();
    if holds_steps("steps") || has("changeSummary") || has("duration") && has("diagnostics") {
        return Some(("Pulumi JSON preview", list("steps"), object.get("changeSummary")));
    }
    let is_summary = holds_steps("resources") || has("result") && has("duration") && has("summary");
    is_summary.then(|| ("Pulumi JSON summary", list("resources"), object.get("summary")))
}

fn op_of(step: Node<'_>) -> Option<(Identity<'_>, Op)> {
    let op = Op::named(step.get_str("op")?)?;
    Some((Identity::of_any_urn(step.get_str("urn")?, step.get_str("type")), op))
}

fn states(step: Node<'_>) -> Sides<Option<Node<'_>>> {
    let keys = Sides::new(["oldState", "old"], ["newState", "new"]);
    keys.map(|keys| keys.iter().find_map(|key| step.get(key)).filter(Node::is_map))
}

fn has_both_states(step: Node<'_>) -> bool {
    states(step).zip().is_some()
}

/// A step that tells what a refresh found.
fn read_back<'a>(step: Node<'a>, resource: &mut Resource<'a>, arena: &'a Arena) {
    let states = states(step);
    let outputs = states.map(|state| state.map(|it| properties_or_empty(it, "outputs", arena)));
    let op = step.get_str("op");
    match outputs.before {
        Some(saved) => {
            note_refresh(resource, saved, outputs.after.filter(|_| op != Some("delete")))
        }
        None => resource.claims.vanished |= op == Some("delete"),
    }
    resource.claims.drifted |= op == Some("update");
}

fn read_step<'a>(step: Node<'a>, op: Op, resource: &mut Resource<'a>, arena: &'a Arena) {
    let states = states(step);
    if let Some(old) = states.before {
        resource.state = Some(properties_or_empty(old, "outputs", arena));
        resource.old_inputs = Some(properties_or_empty(old, "inputs", arena));
    }
    if let Some(new) = states.after {
        resource.new_inputs = Some(properties_or_empty(new, "inputs", arena));
    }
    verdict::read(step, resource, arena);
    resource.claims.fields_are_complete |= op == Op::Same;
    let providers = states.map(|state| state?.get_str("provider")).zip();
    if let Some(providers) = providers.filter(|both| both.before != both.after) {
        note_provider_change(&mut resource.claims, providers, arena);
    }
    if states.before.is_some_and(|old| is_set(old, "taint")) {
        resource.claims.reason = Some(crate::evidence::Reason::Tainted);
    }
    if op == Op::Delete && states.before.is_some_and(|old| is_set(old, "retainOnDelete")) {
        resource.action = Action::Forget;
    }
}

fn stack_outputs<'a>(
    states: Sides<Option<Node<'a>>>,
    stage: Stage,
    stack: &mut Resource<'a>,
    arena: &'a Arena,
) {
    let Some(states) = states.zip().filter(|_| stage != Stage::Planned) else { return };
    let outputs = states.map(|state| properties_or_empty(state, "outputs", arena));
    // A program that failed has registered no outputs.
    if outputs.before != outputs.after && !outputs.after.entries().is_empty() {
        Op::Update.apply_to(stack);
        stack.planned = Some(outputs);
    }
}
