//! Random documents from fixed seeds: no finding without a difference, and no real edit lost in noise.

mod common;

use common::explain_pair;
use fastrand::Rng;
use serde_json::{Value, json};
use whydiff_core::report::{Finding, RowKind, Verdict};

const SEEDS: u64 = 400;

/// A value, the same in another spelling, and a look-alike that is really different.
fn spellings(rng: &mut Rng) -> [Value; 3] {
    let n = rng.u32(2..50);
    let policy =
        |actions: Value| json!({"Statement": [{"Effect": "Allow", "Action": actions}]}).to_string();
    let texts = |texts: [String; 3]| texts.map(Value::from);
    match rng.u8(..14) {
        0 => [json!(n), json!(n.to_string()), json!((n + 1).to_string())],
        1 => texts([format!("{n}m"), format!("{}s", n * 60), format!("{n}ms")]),
        2 => texts([format!("{n}Gi"), format!("{}Mi", n * 1024), format!("{n}G")]),
        3 => texts([
            format!("h{n}.example.com"),
            format!("h{n}.example.com."),
            format!("h{n}.example.org."),
        ]),
        4 => texts([
            format!("2001:db8::{n}/128"),
            format!("2001:0db8:0::{n}/128"),
            format!("2001:db8::{n}/64"),
        ]),
        5 => texts([
            format!("2031-01-01T08:{n:02}:00Z"),
            format!("2031-01-01T10:{n:02}:00+02:00"),
            format!("2031-01-01T08:{n:02}:00+02:00"),
        ]),
        6 => texts([
            format!(r#"{{"a":{n},"b":[1]}}"#),
            format!(r#"{{ "b": [1], "a": {n} }}"#),
            format!(r#"{{ "b": [1, 1], "a": {n} }}"#),
        ]),
        7 => texts([
            format!("a:\n  b: {n}\n  c: x\n"),
            format!("a: {{c: x, b: {n}}}\n"),
            format!("a:\n  b: {n}\nc: x\n"),
        ]),
        8 => texts([
            policy(json!(["q:Get", "q:Put"])),
            policy(json!(["q:Put", "q:Get"])),
            policy(json!(["q:Put", "q:*"])),
        ]),
        9 => [json!([]), json!(null), json!([n])],
        10 => [json!(""), json!(null), json!("0")],
        11 => texts([
            format!("projects/a/topics/t{n}"),
            format!("t{n}"),
            format!("projects/b/topics/t{n}"),
        ]),
        12 => [
            json!(9_007_199_254_740_992_u64),
            json!("9007199254740992"),
            json!(9_007_199_254_740_993_u64),
        ],
        _ => texts([format!("16.{n}0"), format!("16.{n}0"), format!("16.{n}")]),
    }
}

/// Builds both sides at once. The leaf with the number `edited` gets the real edit.
struct Builder {
    rng: Rng,
    leaves: usize,
    edited: Option<usize>,
}

impl Builder {
    fn map(&mut self, depth: u8) -> (Value, Value) {
        let (mut before, mut after) = (json!({}), json!({}));
        for _ in 0..self.rng.u8(1..4) {
            let key = format!("field{}", self.leaves);
            let (left, right, key) = match self.rng.u8(..if depth == 0 { 1 } else { 4 }) {
                2 => self.nested(key + "Block", |builder| builder.map(depth - 1)),
                3 => self.nested(key + "List", |builder| builder.list(depth - 1)),
                _ => self.nested(key, Self::leaf),
            };
            (before[&key], after[&key]) = (left, right);
        }
        (before, after)
    }

    fn nested(
        &mut self,
        key: String,
        build: impl FnOnce(&mut Self) -> (Value, Value),
    ) -> (Value, Value, String) {
        let (before, after) = build(self);
        (before, after, key)
    }

    fn list(&mut self, depth: u8) -> (Value, Value) {
        let is_named = self.rng.bool();
        let element = |index: u8| {
            let (mut before, mut after) = self.map(depth);
            if is_named {
                (before["name"], after["name"]) =
                    (json!(format!("n{index}")), json!(format!("n{index}")));
            }
            (before, after)
        };
        let (before, mut after): (Vec<_>, Vec<_>) = (0..3).map(element).unzip();
        self.rng.shuffle(&mut after);
        (before.into(), after.into())
    }

    fn leaf(&mut self) -> (Value, Value) {
        let [value, respelled, different] = spellings(&mut self.rng);
        let is_noisy = self.rng.bool();
        self.leaves += 1;
        match self.edited {
            Some(edited) if edited == self.leaves - 1 => (value, different),
            _ if is_noisy => (value, respelled),
            _ => (value.clone(), value),
        }
    }
}

fn build(seed: u64, edited: Option<usize>) -> (String, String, usize) {
    let mut builder = Builder { rng: Rng::with_seed(seed), leaves: 0, edited };
    let (before, after) = builder.map(3);
    (before.to_string(), format!("{after:#}"), builder.leaves)
}

#[test]
fn a_document_against_itself_has_no_findings() {
    for seed in 0..SEEDS {
        let (state, inputs, _) = build(seed, None);
        for text in [state, inputs] {
            let explanation = explain_pair(&text, &text);
            assert!(explanation.report().summary.safe, "seed {seed}");
            assert!(explanation.report().resources[0].findings.is_empty(), "seed {seed}");
            assert!(explanation.rows(0).iter().all(|row| row.kind == RowKind::Same), "seed {seed}");
        }
    }
}

#[test]
fn one_real_edit_among_any_noise_is_reported_and_is_not_noise() {
    for seed in 0..SEEDS {
        let edited = Rng::with_seed(seed).usize(..build(seed, None).2);
        let (state, inputs, _) = build(seed, Some(edited));
        let explanation = explain_pair(&state, &inputs);
        let key = format!("field{edited}");
        // An element that has too little in common with its original is removed and added whole.
        let is_about_edit = |finding: &&Finding| {
            let holds_it = finding
                .after
                .as_ref()
                .is_some_and(|value| value.as_str().contains(&format!("\"{key}\"")));
            finding.field.split('.').any(|part| part == key) || holds_it && finding.before.is_none()
        };
        let mut findings = explanation.report().resources[0].findings.iter().filter(is_about_edit);
        assert!(
            findings.any(|finding| finding.verdict != Verdict::Noise),
            "seed {seed}: {key} in\n{state}\n{inputs}"
        );
    }
}

#[test]
fn every_finding_has_a_row_and_no_difference_is_left_aside() {
    for seed in 0..SEEDS {
        let (state, inputs, _) = build(seed, Some(0));
        let explanation = explain_pair(&state, &inputs);
        let rows = explanation.rows(0);
        for index in 0..explanation.report().resources[0].findings.len() {
            assert!(
                rows.iter().any(|row| row.finding == Some(index)),
                "seed {seed}, finding {index}"
            );
        }
        assert!(rows.iter().all(|row| row.kind != RowKind::Aside), "seed {seed}");
    }
}
