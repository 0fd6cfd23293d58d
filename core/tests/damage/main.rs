//! Real output of both tools, damaged at random from fixed seeds.

mod harm;

use fastrand::Rng;
use whydiff_core::report::Verdict;
use whydiff_core::{Error, Report, Role, Source};

const TEXTS: [&str; 5] = [
    include_str!("fixtures/plan-replace.txt"),
    include_str!("fixtures/plan-policy.txt"),
    include_str!("fixtures/plan-heredocs.txt"),
    include_str!("fixtures/preview-edit.txt"),
    include_str!("fixtures/preview-text.txt"),
];
const JSON: [&str; 2] = [include_str!("fixtures/plan.json"), include_str!("fixtures/grpc.jsonl")];
const SEEDS: u64 = 40;

fn explain(bytes: impl Into<Vec<u8>>) -> Result<Report, Error> {
    let reading = whydiff_core::read(vec![Source::new("paste", Role::Any, bytes)])?;
    Ok(reading.explain(Vec::new()).report().clone())
}

/// All that a report concludes, without the line numbers that it cites.
fn conclusions(report: &Report) -> Vec<String> {
    let mut lines = vec![format!("complete: {}", report.complete)];
    for resource in &report.resources {
        lines.push(format!("{} {:?}", resource.address, resource.action));
        lines.extend(resource.findings.iter().map(|finding| {
            let values = (&finding.before, &finding.after);
            format!("{} {values:?} {:?} {:?}", finding.path, finding.cause, finding.verdict)
        }));
    }
    lines
}

/// The gravest verdict on each top-level field.
fn verdicts(report: &Report) -> std::collections::BTreeMap<(&str, &str), Verdict> {
    let mut gravest = std::collections::BTreeMap::new();
    for resource in &report.resources {
        for finding in &resource.findings {
            let field = finding.field.split('.').next().unwrap();
            let verdict = gravest.entry((&*resource.address, field)).or_insert(finding.verdict);
            *verdict = finding.verdict.max(*verdict);
        }
    }
    gravest
}

#[test]
fn lossless_damage_changes_no_finding() {
    for text in TEXTS.into_iter().chain(JSON) {
        let clean = explain(text).unwrap();
        assert!(clean.complete && !verdicts(&clean).is_empty());
        for seed in 0..SEEDS {
            let rng = &mut Rng::with_seed(seed);
            let damaged = harm::lossless(text, rng);
            let report = explain(harm::encode(&damaged, rng)).expect(&damaged);
            assert_eq!(conclusions(&report), conclusions(&clean), "seed {seed}:\n{damaged}");
        }
    }
}

#[test]
fn lossy_damage_never_turns_a_finding_into_noise() {
    for text in TEXTS {
        let clean = explain(text).unwrap();
        for seed in 0..SEEDS {
            let damaged = harm::lossy(text, &mut Rng::with_seed(seed));
            let Ok(report) = explain(&*damaged) else { continue };
            assert!(!report.summary.safe, "seed {seed}:\n{damaged}");
            for (field, verdict) in verdicts(&report) {
                let mattered =
                    verdicts(&clean).get(&field).is_some_and(|&was| was != Verdict::Noise);
                assert!(
                    !mattered || verdict != Verdict::Noise,
                    "seed {seed}, {field:?}:\n{damaged}"
                );
            }
        }
    }
}

#[track_caller]
fn assert_cut_is_noticed(text: &str, end: usize) {
    let cut = &text[..text.floor_char_boundary(end)];
    assert!(!explain(cut).is_ok_and(|report| report.complete), "{cut}");
}

#[test]
fn a_cut_inside_a_json_value_is_noticed() {
    for text in JSON {
        for seed in 0..SEEDS {
            let end = Rng::with_seed(seed).usize(1..text.len());
            if !text[..end].ends_with('\n') && !text[end..].starts_with('\n') {
                assert_cut_is_noticed(text, end);
            }
        }
    }
}

#[test]
fn a_cut_inside_a_resource_is_noticed() {
    for text in TEXTS {
        let start = text.find(" resource \"").or(text.find("[urn=")).unwrap();
        let summary = text.find("\nPlan: ").or(text.find("\nResources:")).unwrap();
        for seed in 0..SEEDS {
            let end = Rng::with_seed(seed).usize(start..summary);
            let is_between_resources =
                text[..end].rsplit("\n    }").next().unwrap().trim().is_empty();
            if !is_between_resources {
                assert_cut_is_noticed(text, end);
            }
        }
    }
}
