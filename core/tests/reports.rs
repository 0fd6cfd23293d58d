//! Public bug reports, rebuilt with invented values under `reports/`.

mod common;

use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;
use whydiff_core::report::{Cause, Finding, Verdict};
use whydiff_core::{Report, Role, Source};

#[derive(Deserialize)]
struct Case {
    args: Vec<String>,
    findings: Vec<Expected>,
}

#[derive(Deserialize)]
struct Expected {
    resource: String,
    path: String,
    cause: Vec<Cause>,
    verdict: Vec<Verdict>,
}

impl Expected {
    fn covers(&self, address: &str, finding: &Finding) -> bool {
        let below = finding.field.strip_prefix(&self.path);
        address.contains(&self.resource)
            && (self.path.is_empty()
                || below.is_some_and(|rest| rest.is_empty() || rest.starts_with('.')))
    }
}

fn report_of(folder: &Path, args: &[String]) -> Report {
    let (mut sources, mut role) = (Vec::new(), Role::Any);
    for arg in args {
        role = match arg.as_str() {
            "--state" => Role::State,
            "--inputs" => Role::Inputs,
            name => {
                sources.push(Source::new(name, role, fs::read(folder.join(name)).unwrap()));
                Role::Any
            }
        };
    }
    common::explain(sources).report().clone()
}

/// Each finding answers to the deepest expectation that covers it, where the gravest decides.
fn faults(case: &Case, report: &Report) -> Vec<String> {
    let mut found = vec![Vec::new(); case.findings.len()];
    let mut faults = Vec::new();
    for resource in &report.resources {
        for finding in &resource.findings {
            let covering = (0..found.len())
                .filter(|&index| case.findings[index].covers(&resource.address, finding));
            match covering.max_by_key(|&index| case.findings[index].path.len()) {
                Some(index) => found[index].push((finding.verdict, finding.cause)),
                None if finding.verdict > Verdict::Unsure && !finding.field.is_empty() => {
                    faults.push(format!("false alarm on {}", finding.field))
                }
                None => {}
            }
        }
    }
    for (expected, found) in case.findings.iter().zip(found) {
        let gravest = found.iter().map(|(verdict, _)| *verdict).max();
        let is_right = |(verdict, cause): &(Verdict, Cause)| {
            Some(*verdict) == gravest
                && expected.verdict.contains(verdict)
                && expected.cause.contains(cause)
        };
        if !found.iter().any(is_right) {
            faults.push(format!("{} got {found:?}", expected.path));
        }
    }
    faults
}

#[test]
fn every_report_gets_its_cause_and_verdict() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reports");
    let folders: Vec<_> = fs::read_dir(root)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir())
        .collect();
    assert!(folders.len() >= 30);
    let mut all = Vec::new();
    for folder in folders {
        let cases =
            match serde_json::from_slice(&fs::read(folder.join("expect.json")).unwrap()).unwrap() {
                Value::Array(cases) => cases,
                case => vec![case],
            };
        for case in cases.into_iter().map(|case| Case::deserialize(case).unwrap()) {
            let name = folder.file_name().unwrap().display();
            all.extend(
                faults(&case, &report_of(&folder, &case.args))
                    .into_iter()
                    .map(|fault| format!("{name}: {fault}")),
            );
        }
    }
    assert!(all.is_empty(), "{all:#?}");
}
