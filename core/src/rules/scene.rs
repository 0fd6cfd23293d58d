use super::Neighbours;
use crate::align::Pair;
use crate::evidence::{Problem, Resource};
use crate::facts::TypeFacts;
use crate::mask::Mask;
use crate::report::{Action, RunKind, Tool};
use crate::value::Arena;

/// All that a rule may know about the resource that it is judging.
pub struct Scene<'s, 'a> {
    pub arena: &'a Arena,
    pub resource: &'a Resource<'a>,
    /// The resource's index in the evidence.
    pub index: usize,
    pub run_kind: RunKind,
    pub root: &'s Pair<'a>,
    pub facts: TypeFacts<'a>,
    pub mask: &'s Mask<'a>,
    pub neighbours: &'s Neighbours<'s>,
}

impl Scene<'_, '_> {
    pub fn is(&self, tool: Tool) -> bool {
        self.resource.tool == tool
    }

    pub fn is_replaced(&self) -> bool {
        self.resource.action == Action::Replace
    }

    pub fn is_imported(&self) -> bool {
        let claims = &self.resource.claims;
        self.resource.action == Action::Import
            || claims
                .diagnostics
                .iter()
                .any(|diagnostic| diagnostic.problem == Problem::ImportMismatch)
    }

    /// "from 6.1.0 to 7.0.0", if the provider changes.
    pub fn provider_change(&self) -> Option<String> {
        let provider = self.resource.claims.provider?;
        Some(if provider.before == provider.after {
            "to a new instance".into()
        } else {
            format!("from {} to {}", provider.before, provider.after)
        })
    }

    /// Whether the resource is one of Pulumi's provider instances.
    pub fn is_provider(&self) -> bool {
        self.resource.type_name.starts_with("pulumi:providers:")
    }
}
