//! Which run each resource belongs to, and whether a plan holds all that its summary counts.

use std::collections::BTreeMap;

use super::address;
use super::diagnostic::Inconsistencies;
use crate::evidence::Resource;
use crate::read::Collector;
use crate::report::{Action, RunKind, Tool};
use crate::source::Span;

/// The figures of a `Plan:` line.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub add: u64,
    pub change: u64,
    pub destroy: u64,
}

impl Counts {
    fn count(&mut self, action: Action) {
        self.add += u64::from(matches!(action, Action::Create | Action::Replace));
        self.change += u64::from(action == Action::Update);
        self.destroy += u64::from(matches!(action, Action::Delete | Action::Replace));
    }

    fn covers(self, other: Self) -> bool {
        self.add >= other.add && self.change >= other.change && self.destroy >= other.destroy
    }
}

/// What one stretch of input tells of a resource. A plan tells each at most once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aspect {
    Drift = 1,
    Change = 2,
}

struct Plan<'a> {
    run: usize,
    /// Each resource's index in the evidence, and the aspects told so far.
    resources: BTreeMap<&'a str, (usize, u8)>,
    has_changes: bool,
    counts: Counts,
    /// Where the list of actions was announced.
    opening: Option<Span>,
    ended: bool,
}

struct Summary {
    counts: Counts,
    span: Span,
    /// The plans that it may be about: bots repeat a summary above or below its plan.
    plans: std::ops::Range<usize>,
}

#[derive(Default)]
pub struct Ledger<'a> {
    plans: Vec<Plan<'a>>,
    summaries: Vec<Summary>,
    pair_run: Option<usize>,
    pub inconsistencies: Inconsistencies<'a>,
}

impl<'a> Ledger<'a> {
    pub fn has_plan(&self) -> bool {
        !self.plans.is_empty()
    }

    /// Whether a list of actions was announced, and has not ended.
    pub fn is_in_actions(&self) -> bool {
        self.plans.last().is_some_and(|plan| plan.opening.is_some() && !plan.ended)
    }

    pub fn start_plan(&mut self, out: &mut Collector<'a>) {
        self.plans.push(Plan {
            run: out.start_run(RunKind::Preview, Tool::Terraform),
            resources: BTreeMap::new(),
            has_changes: false,
            counts: Counts::default(),
            opening: None,
            ended: false,
        });
    }

    /// The latest plan, or a new one if there is none or the latest `is_over`.
    fn plan(&mut self, out: &mut Collector<'a>, is_over: impl Fn(&Plan) -> bool) -> &mut Plan<'a> {
        if self.plans.last().is_none_or(is_over) {
            self.start_plan(out);
        }
        let last = self.plans.len() - 1;
        &mut self.plans[last]
    }

    pub fn open_drift(&mut self, out: &mut Collector<'a>) {
        self.plan(out, |plan| plan.ended || !plan.resources.is_empty());
    }

    pub fn open_actions(&mut self, span: Span, out: &mut Collector<'a>) {
        self.plan(out, |plan| plan.ended || plan.has_changes).opening = Some(span);
    }

    /// The plan is over, and has no summary to be checked against.
    pub fn end(&mut self) {
        self.plans.last_mut().into_iter().for_each(|plan| plan.ended = true);
    }

    pub fn end_without_changes(&mut self, out: &mut Collector<'a>) {
        self.plan(out, |plan| plan.ended || plan.has_changes).ended = true;
    }

    pub fn summarise(&mut self, counts: Counts, span: Span) {
        let is_open = self.plans.last().is_some_and(|plan| !plan.ended);
        let plans = self.plans.len().saturating_sub(1)..self.plans.len() + usize::from(!is_open);
        self.summaries.push(Summary { counts, span, plans });
        self.end();
    }

    pub fn mark_applied(&self, out: &mut Collector<'a>) {
        if let Some(run) = self.plans.last().map(|plan| &mut out.evidence.runs[plan.run])
            && run.kind == RunKind::Preview
        {
            run.kind = RunKind::Apply;
        }
    }

    /// In a refresh-only plan, the drift is all that happens.
    pub fn end_as_refresh(&mut self, out: &mut Collector<'a>) {
        let plan = self.plan(out, |plan| plan.ended || plan.has_changes);
        plan.ended = true;
        out.evidence.runs[plan.run].kind = RunKind::Refresh;
        for &(index, _) in plan.resources.values() {
            let resource = &mut out.evidence.resources[index];
            if resource.claims.vanished {
                resource.action = Action::Delete;
            } else if resource.claims.drifted {
                resource.action = Action::Update;
            }
        }
    }

    /// The resource that the plan does `action` to.
    pub fn change<'o>(
        &mut self,
        address: &'a str,
        action: Action,
        span: Span,
        out: &'o mut Collector<'a>,
    ) -> &'o mut Resource<'a> {
        let plan = self.plan(out, |plan| plan.ended || plan.has_told(address, Aspect::Change));
        plan.has_changes = true;
        plan.counts.count(action);
        let resource = plan.resource(address, Aspect::Change as u8, span, out);
        resource.action = action;
        resource
    }

    /// The resource that the plan's refresh found changed, or `vanished`.
    pub fn drift<'o>(
        &mut self,
        address: &'a str,
        vanished: bool,
        span: Span,
        out: &'o mut Collector<'a>,
    ) -> &'o mut Resource<'a> {
        let plan = self.plan(out, |plan| plan.ended || plan.has_told(address, Aspect::Drift));
        let resource = plan.resource(address, Aspect::Drift as u8, span, out);
        if resource.action == Action::Unknown {
            resource.action = Action::Same;
        }
        resource.claims.drifted = true;
        resource.claims.vanished = vanished;
        resource
    }

    /// Outputs follow the summary, so they join a plan that has ended.
    pub fn output<'o>(
        &mut self,
        name: &str,
        action: Action,
        span: Span,
        out: &'o mut Collector<'a>,
    ) -> &'o mut Resource<'a> {
        let address = out.arena.str(&format!("output.{name}"));
        let plan = self.plan(out, |plan| plan.has_told(address, Aspect::Change));
        let resource = plan.resource(address, Aspect::Change as u8, span, out);
        resource.action = action;
        resource
    }

    /// The resource that an error is about.
    pub fn faulted<'o>(
        &mut self,
        address: &'a str,
        span: Span,
        out: &'o mut Collector<'a>,
    ) -> &'o mut Resource<'a> {
        self.plan(out, |_| false).resource(address, 0, span, out)
    }

    /// A resource of a state or a configuration, which is one side of a pair.
    pub fn side<'o>(
        &mut self,
        address: &'a str,
        span: Span,
        out: &'o mut Collector<'a>,
    ) -> &'o mut Resource<'a> {
        let run =
            self.pair_run.get_or_insert_with(|| out.start_run(RunKind::Pair, Tool::Terraform));
        let index = out.add(Resource { spans: vec![span], ..new_resource(address, *run) });
        &mut out.evidence.resources[index]
    }

    pub fn finish(&mut self, out: &mut Collector<'a>) {
        self.inconsistencies.finish(out);
        for span in self.plans.iter().filter(|plan| !plan.ended).filter_map(|plan| plan.opening) {
            out.unread(span, "This plan ends before its summary, so resources may be missing.");
        }
        for summary in &self.summaries {
            let plans = summary.plans.clone().filter_map(|index| self.plans.get(index));
            let mut read = plans.map(|plan| plan.counts).chain([Counts::default()]);
            if !read.any(|counts| counts.covers(summary.counts)) {
                out.unread(summary.span, "The summary counts more changes than the input shows.");
            }
        }
    }
}

impl<'a> Plan<'a> {
    fn has_told(&self, address: &str, aspect: Aspect) -> bool {
        self.resources.get(address).is_some_and(|&(_, told)| told & aspect as u8 != 0)
    }

    fn resource<'o>(
        &mut self,
        address: &'a str,
        aspects: u8,
        span: Span,
        out: &'o mut Collector<'a>,
    ) -> &'o mut Resource<'a> {
        let mut add = || out.add(new_resource(address, self.run));
        let index = if address.is_empty() {
            add()
        } else {
            let (index, told) = self.resources.entry(address).or_insert_with(|| (add(), 0));
            *told |= aspects;
            *index
        };
        let resource = &mut out.evidence.resources[index];
        resource.spans.push(span);
        resource
    }
}

pub fn new_resource(address: &str, run: usize) -> Resource<'_> {
    let type_name = if address.starts_with("output.") { "" } else { address::type_of(address) };
    Resource { address, type_name, tool: Tool::Terraform, run, ..Resource::default() }
}
