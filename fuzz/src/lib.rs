//! Fuzz targets. Each takes any bytes through the public API, and panics if a promise is broken.

mod checks;
mod links;
mod seeds;

use whydiff_core::{Role, Source};

pub use seeds::Case;

/// Parts one source of an input from the next.
const SEPARATOR: u8 = 0x1e;

pub struct Target {
    pub name: &'static str,
    pub run: fn(&[u8]),
    /// The inputs to start from that a case gives. They steer the fuzzer to one family of readers.
    pub seeds: fn(&Case) -> Vec<Vec<u8>>,
}

pub const TARGETS: [Target; 6] = [
    Target { name: "pulumi-text", run: explain, seeds: Case::pulumi_text },
    Target { name: "terraform-text", run: explain, seeds: Case::terraform_text },
    Target { name: "json", run: explain, seeds: Case::json },
    Target { name: "paste", run: explain, seeds: Case::pastes },
    Target { name: "link", run: links::open, seeds: Case::link_payloads },
    Target { name: "redact", run: links::share, seeds: Case::everything },
];

impl Target {
    pub fn named(name: &str) -> Option<&'static Self> {
        TARGETS.iter().find(|target| target.name == name)
    }
}

fn explain(input: &[u8]) {
    checks::explain_and_write(sources(input));
}

/// The last two of several sources are a pair.
fn sources(input: &[u8]) -> Vec<Source> {
    let parts = input.split(|&byte| byte == SEPARATOR);
    let mut sources: Vec<_> = parts.map(|part| Source::new("paste", Role::Any, part)).collect();
    if let [.., state, inputs] = &mut sources[..] {
        (state.role, inputs.role) = (Role::State, Role::Inputs);
    }
    sources
}
