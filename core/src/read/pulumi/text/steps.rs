//! The steps of `--diff` text: a header with its properties, an outputs section, or a fragment.

use super::body::{self, Body};
use super::line::{self, Sign};
use super::{Console, Phase, fragment, rebuild};
use crate::evidence::{Resource, Sides};
use crate::read::pulumi::op::Op;
use crate::read::pulumi::urn::{Identity, STACK_TYPE, note_provider_change};
use crate::read::{Collector, Line};
use crate::report::{Action, RunKind};
use crate::source::Span;
use crate::value::{Arena, Node, Step};

/// The step last read, which an outputs section may belong to.
#[derive(Clone, Copy)]
pub struct LastStep {
    index: usize,
    op: Option<Op>,
    /// The indentation of its `[urn=…]` line.
    column: usize,
    has_changes: bool,
}

/// A header and the bracketed lines under it.
#[derive(Default)]
struct Head<'a> {
    identity: Identity<'a>,
    op: Option<Op>,
    providers: Option<Sides<&'a str>>,
    column: usize,
    length: usize,
}

impl<'a> Head<'a> {
    fn read(lines: &[Line<'a>], out: &mut Collector<'a>) -> Option<Self> {
        let mut head = Self::default();
        if let Some((subject, op)) = line::header(lines[0].text) {
            let identity = Identity::of_urn(subject).unwrap_or(Identity::named(subject, ""));
            let column = line::indent(lines[0].text) + 4;
            head = Self { identity, op: Some(op), column, length: 1, ..head };
        }
        while let Some((at, text, length)) = next_detail(lines, head.length, out) {
            head.column = line::indent(lines[at].text);
            head.length = at + length;
            if let Some(urn) = text.strip_prefix("urn=") {
                head.identity = Identity::of_urn(urn).unwrap_or(head.identity);
            } else if let Some(both) = text.strip_prefix("provider: ") {
                let pair = both.split_once("=>");
                head.providers = pair.map(|(old, new)| Sides::new(old, new).map(str::trim));
            }
        }
        (head.length > 0).then_some(head)
    }
}

/// The next `[…]` line's index, its text without the brackets, and the lines that it is wrapped over.
fn next_detail<'a>(
    lines: &[Line<'a>],
    from: usize,
    out: &mut Collector<'a>,
) -> Option<(usize, &'a str, usize)> {
    const MAX_WRAPPED_LINES: usize = 8;
    let is_filler =
        |line: &&Line| from > 0 && (line::is_blank(line.text) || line::is_cut(line.text));
    let at = from + lines[from..].iter().take(2).take_while(is_filler).count();
    let first = line::split_sign(lines.get(at).filter(|it| line::is_detail(it.text))?.text).1;
    let is_closed = |text: &str| text.matches('[').count() <= text.matches(']').count();
    let (mut text, mut length) = (first, 1);
    for next in lines[at + 1..].iter().take(MAX_WRAPPED_LINES).map(|line| line.text) {
        if is_closed(text) || line::is_blank(next) || line::is_boundary(next) || next.contains(": ")
        {
            break;
        }
        text = out.arena.str(&[text, next.trim_start()].concat());
        length += 1;
    }
    Some((at, text[1..].rsplit_once(']').map_or(&text[1..], |(inside, _)| inside), length))
}

impl<'a> Console<'a> {
    pub(super) fn step(&mut self, lines: &[Line<'a>], out: &mut Collector<'a>) -> Option<usize> {
        let head = Head::read(lines, out)?;
        out.recognise("Pulumi diff");
        let sign = match head.op {
            Some(Op::Create) => Sign::Added,
            Some(Op::Delete | Op::DeleteReplaced | Op::Discard) => Sign::Removed,
            _ => Sign::Changed,
        };
        let body = body::read(&lines[head.length..], sign, out);
        let length = head.length + body.length;
        let span = lines[0].span.to(lines[length - 1].span);
        let index = self.enter_step(&head, span, out);
        let is_refresh = self.ledger.kind(out) == Some(RunKind::Refresh);
        let has_changes = body.has_changes;
        self.run.last_step =
            Some(LastStep { index, op: head.op, column: head.column, has_changes });
        if head.identity.type_name == STACK_TYPE && self.run.phase != Phase::Details {
            self.run.awaits_summary.get_or_insert(span);
        }
        let resource = &mut out.evidence.resources[index];
        if let Some(op) = head.op {
            op.apply_to(resource);
        }
        if let Some(providers) = head.providers {
            note_provider_change(&mut resource.claims, providers, out.arena);
        }
        match head.op {
            Some(Op::Delete) if is_refresh => resource.claims.vanished = true,
            Some(Op::DeleteReplaced) => {}
            Some(Op::Same | Op::Refresh) if !has_changes => {}
            op if is_refresh || op == Some(Op::Refresh) => add_drift(resource, &body, out.arena),
            _ => add_plan(resource, body, out.arena),
        }
        if matches!(head.op, Some(Op::Import | Op::ImportReplacement)) {
            self.run.last_import = Some(index);
            self.place_import_warning(Some(index), out);
        }
        Some(length)
    }

    /// Finds the step's resource, in a new run if the current one cannot be meant.
    fn enter_step(&mut self, head: &Head<'a>, span: Span, out: &mut Collector<'a>) -> usize {
        let known = self.ledger.find(head.identity, out);
        let is_repeat = known.is_some_and(|index| self.run.steps.contains(&(index, head.op)));
        // A refresh prints a resource once before and once after it is read.
        let is_refresh = self.ledger.kind(out) == Some(RunKind::Refresh);
        let may_repeat = is_refresh || matches!(head.op, Some(Op::Refresh | Op::Same | Op::Read));
        if is_repeat && !may_repeat {
            self.begin(RunKind::Preview, out);
        }
        self.resume(out);
        let index = match self.other_half(head, out) {
            Some(index) => {
                out.evidence.resources[index].spans.push(span);
                index
            }
            None => self.ledger.enter(head.identity, span, out),
        };
        self.run.steps.insert((index, head.op));
        index
    }

    /// With URNs redacted, the steps of one replacement are known by following one another.
    fn other_half(&self, head: &Head<'a>, out: &Collector<'a>) -> Option<usize> {
        let last = self.run.last_step.filter(|_| head.identity.name.is_empty())?;
        let is_half = |op: Option<Op>| op.map(Op::action) == Some(Action::Replace);
        let is_same_type = out.evidence.resources[last.index].address == head.identity.type_name;
        let is_new_step = !self.run.steps.contains(&(last.index, head.op));
        (is_half(last.op) && is_half(head.op) && is_same_type && is_new_step).then_some(last.index)
    }

    pub(super) fn outputs(&mut self, lines: &[Line<'a>], out: &mut Collector<'a>) -> Option<usize> {
        let owner = match lines[0].text.trim() {
            line::OUTPUTS_MARK => self.owner_of_outputs(lines[0], out),
            "Outputs:" if self.is_under_way(lines[0], out) => None,
            _ => return None,
        };
        let body = body::read(&lines[1..], Sign::Changed, out);
        let length = 1 + body.length;
        let span = lines[0].span.to(lines[body.length].span);
        match owner {
            _ if !body.has_changes => {}
            Some(step) => self.resource_outputs(step, &body, span, out),
            None => {
                out.recognise("Pulumi diff");
                let index = self.ledger.enter(Identity::named(STACK_TYPE, ""), span, out);
                let stack = &mut out.evidence.resources[index];
                Op::Update.apply_to(stack);
                add_plan(stack, body, out.arena);
            }
        }
        Some(length)
    }

    /// The last step, unless the section is the stack's: that one is indented less. Without
    /// indentation, a preview prints the outputs only of what it reads.
    fn owner_of_outputs(&self, mark: Line<'a>, out: &Collector<'a>) -> Option<LastStep> {
        let step = self.run.last_step?;
        let is_own = if step.column > 0 {
            line::indent(mark.text) >= step.column
        } else {
            self.ledger.kind(out) != Some(RunKind::Preview)
                || matches!(step.op, Some(Op::Refresh | Op::Read | Op::Import))
        };
        (is_own && out.evidence.resources[step.index].type_name != STACK_TYPE).then_some(step)
    }

    fn resource_outputs(
        &mut self,
        step: LastStep,
        body: &Body<'a>,
        span: Span,
        out: &mut Collector<'a>,
    ) {
        let kind = self.ledger.kind(out);
        let is_bare = !step.has_changes && matches!(step.op, Some(Op::Update | Op::Delete));
        let is_untitled_refresh = is_bare && self.run.title.is_none();
        if is_untitled_refresh && self.ledger.members().iter().take(3).count() < 3 {
            self.ledger.set_kind(RunKind::Refresh, out);
        }
        let resource = &mut out.evidence.resources[step.index];
        resource.spans.push(span);
        let is_read_back = step.op == Some(Op::Refresh) || kind == Some(RunKind::Refresh);
        if !(is_read_back || is_bare && kind != Some(RunKind::Apply)) {
            out.notice(span, "These outputs result from the step above, and were not compared.");
        } else if body.sides.after.entries().is_empty() && body.sides.before.get("id").is_some() {
            resource.claims.vanished = true;
        } else {
            add_drift(resource, body, out.arena);
        }
    }

    pub(super) fn fragment(
        &mut self,
        lines: &[Line<'a>],
        out: &mut Collector<'a>,
    ) -> Option<usize> {
        if lines[0].span.start < self.plain_until {
            return None;
        }
        let row = self.only_changed_row().filter(|_| self.is_near(lines[0], out));
        let is_expected = row.is_some() || self.is_under_way(lines[0], out);
        if let Err(length) = fragment::begins(lines, is_expected, out.text) {
            self.plain_until = lines[..length].last().map_or(0, |last| last.span.end);
            return None;
        }
        let body = body::read(lines, Sign::Changed, out);
        let length = body.length;
        let span = lines[0].span.to(lines[length.checked_sub(1)?].span);
        out.recognise("Pulumi diff fragment");
        let index = match row.filter(|&row| names_all(&out.evidence.resources[row], &body)) {
            Some(row) => {
                self.run.changed_rows.clear();
                out.evidence.resources[row].spans.push(span);
                row
            }
            None => {
                self.resume(out);
                self.ledger.enter(Identity::default(), span, out)
            }
        };
        let is_refresh = self.ledger.kind(out) == Some(RunKind::Refresh);
        let resource = &mut out.evidence.resources[index];
        if is_refresh {
            add_drift(resource, &body, out.arena);
        } else {
            add_plan(resource, body, out.arena);
        }
        Some(length)
    }

    fn only_changed_row(&self) -> Option<usize> {
        self.run.changed_rows.first().copied().filter(|_| self.run.changed_rows.len() == 1)
    }
}

/// Whether a row names each top-level field that a fragment changes.
fn names_all(row: &Resource<'_>, body: &Body<'_>) -> bool {
    let Sides { before, after } = body.sides;
    let first_steps = row.claims.fields.iter().filter_map(|claim| claim.path.first());
    let named: std::collections::BTreeSet<&Step> = first_steps.collect();
    let keys = before.entries().iter().chain(after.entries()).map(|entry| entry.key);
    let mut changed = keys.filter(|key| before.get(key) != after.get(key));
    let mut claimed = body.claims.iter().filter_map(|claim| claim.path.first());
    changed.all(|key| named.contains(&Step::Key(key))) && claimed.all(|step| named.contains(step))
}

fn add_plan<'a>(resource: &mut Resource<'a>, body: Body<'a>, arena: &'a Arena) {
    resource.planned = Some(joined(resource.planned, body.sides, arena));
    resource.claims.fields.extend(body.claims);
}

fn add_drift<'a>(resource: &mut Resource<'a>, body: &Body<'a>, arena: &'a Arena) {
    resource.claims.drifted = true;
    if body.has_changes {
        resource.drift = Some(joined(resource.drift, body.sides, arena));
    }
}

fn joined<'a>(
    earlier: Option<Sides<Node<'a>>>,
    later: Sides<Node<'a>>,
    arena: &'a Arena,
) -> Sides<Node<'a>> {
    earlier.map_or(later, |earlier| rebuild::overlay(earlier, later, arena))
}
