//! The resources of the run being read, so that all that is said about one lands in one place.

use std::collections::HashMap;

use super::urn::{Identity, STACK_TYPE, ShortName};
use crate::evidence::{Resource, Sides};
use crate::read::Collector;
use crate::report::{Action, RunKind, Tool};
use crate::sort::Sort;
use crate::source::Span;
use crate::value::{Node, Step};

/// The key that a bridged provider blames when it finds no field for a replacement.
pub const META_KEY: &str = "__meta";

/// Resources are known by their index in the evidence.
#[derive(Default)]
pub struct Ledger<'a> {
    run: Option<usize>,
    members: Vec<usize>,
    by_urn: HashMap<&'a str, usize>,
    by_name: HashMap<ShortName<'a>, usize>,
    stack: Option<usize>,
}

impl<'a> Ledger<'a> {
    /// Ends the current run and starts another.
    pub fn begin(&mut self, kind: RunKind, out: &mut Collector<'a>) -> usize {
        self.end(out);
        *self.run.insert(out.start_run(kind, Tool::Pulumi))
    }

    pub fn end(&mut self, out: &mut Collector<'a>) {
        let is_refresh = self.kind(out) == Some(RunKind::Refresh);
        for index in std::mem::take(self).members {
            settle(&mut out.evidence.resources[index], is_refresh);
        }
    }

    pub fn kind(&self, out: &Collector<'a>) -> Option<RunKind> {
        self.run.map(|run| out.evidence.runs[run].kind)
    }

    pub fn set_kind(&mut self, kind: RunKind, out: &mut Collector<'a>) {
        let run = self.run(out);
        out.evidence.runs[run].kind = kind;
    }

    fn run(&mut self, out: &mut Collector<'a>) -> usize {
        self.run.unwrap_or_else(|| self.begin(RunKind::Preview, out))
    }

    pub fn members(&self) -> &[usize] {
        &self.members
    }

    pub fn find(&self, identity: Identity<'a>, out: &Collector<'a>) -> Option<usize> {
        if let Some(&index) = self.by_urn.get(identity.urn) {
            return Some(index);
        }
        if identity.type_name == STACK_TYPE && identity.name.is_empty() {
            return self.stack;
        }
        let index = *self.by_name.get(&identity.short_name()?)?;
        // Children of different parents may share a type and a name.
        let has_urn = out.evidence.resources[index].address.starts_with("urn:");
        (identity.urn.is_empty() || !has_urn).then_some(index)
    }

    /// Finds or adds the resource, and notes that `span` tells of it.
    pub fn enter(&mut self, identity: Identity<'a>, span: Span, out: &mut Collector<'a>) -> usize {
        let index = self.find(identity, out).unwrap_or_else(|| self.add(identity, out));
        let resource = &mut out.evidence.resources[index];
        resource.spans.push(span);
        if !identity.urn.is_empty() && resource.address != identity.urn {
            resource.address = identity.urn;
            self.by_urn.insert(identity.urn, index);
        }
        if identity.type_name.len() > resource.type_name.len() {
            resource.type_name = identity.type_name;
        }
        index
    }

    /// Lets the next resource with this name be a new one.
    pub fn forget(&mut self, identity: Identity<'a>) {
        self.by_urn.remove(identity.urn);
        if let Some(name) = identity.short_name() {
            self.by_name.remove(&name);
        }
    }

    fn add(&mut self, identity: Identity<'a>, out: &mut Collector<'a>) -> usize {
        let run = self.run(out);
        let address = identity.address(out.arena);
        let index = out.add(Resource { address, tool: Tool::Pulumi, run, ..Resource::default() });
        self.members.push(index);
        self.by_urn.extend((!identity.urn.is_empty()).then_some((identity.urn, index)));
        self.by_name.extend(identity.short_name().map(|name| (name, index)));
        if identity.type_name == STACK_TYPE {
            self.stack = Some(index);
        }
        index
    }

    /// Compares Pulumi's own count of changed resources with those that were read.
    pub fn check_count(&self, counted: usize, span: Span, out: &mut Collector<'a>) {
        let is_change = |resource: &Resource| match resource.action {
            Action::Same => resource.claims.drifted || resource.claims.vanished,
            _ => resource.type_name != STACK_TYPE || resource.action != Action::Update,
        };
        let resources = &out.evidence.resources;
        let shown = self.members.iter().filter(|&&index| is_change(&resources[index])).count();
        if shown < counted {
            let text = format!(
                "Pulumi's count of changed resources is {counted}, and the input shows {shown}."
            );
            out.unread(span, text);
        }
    }
}

/// Records what a refresh read back: nothing, if the resource is gone.
pub fn note_refresh<'a>(resource: &mut Resource<'a>, saved: Node<'a>, live: Option<Node<'a>>) {
    resource.state = live.or(Some(saved));
    match live {
        None => resource.claims.vanished = true,
        Some(live) if live != saved => {
            resource.claims.drifted = true;
            resource.drift = Some(Sides::new(saved, live));
        }
        Some(_) => {}
    }
}

fn settle(resource: &mut Resource<'_>, is_refresh: bool) {
    let claims = &mut resource.claims;
    if is_refresh && claims.vanished {
        resource.action = Action::Delete;
    } else if is_refresh && claims.drifted {
        resource.action = Action::Update;
    }
    // Rows and steps are printed more than once.
    claims.fields.order_by(|left, right| left.path.cmp(&right.path));
    claims.fields.dedup_by(|later, earlier| later.path == earlier.path);
    claims.diagnostics.order_by_key(|diagnostic| (diagnostic.text, diagnostic.path.clone()));
    claims.diagnostics.dedup_by(|later, earlier| {
        (later.text, &later.path, &later.problem) == (earlier.text, &earlier.path, &earlier.problem)
    });
    claims.diagnostics.order_by_key(|diagnostic| diagnostic.span.start);
    for claim in &mut claims.fields {
        claim.forces_replacement |=
            resource.action == Action::Replace && claim.path == [Step::Key(META_KEY)];
    }
}
