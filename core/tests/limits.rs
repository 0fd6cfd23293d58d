//! Input past a limit gets a refusal, and awkward input below the limits gets an answer.

use whydiff_core::{Error, MAX_INPUT_BYTES, Report, Role, Source};

fn explain(state: impl Into<Vec<u8>>, inputs: &str) -> Result<Report, Error> {
    let sources =
        vec![Source::new("State", Role::State, state), Source::new("Inputs", Role::Inputs, inputs)];
    Ok(whydiff_core::read(sources)?.explain(Vec::new()).report().clone())
}

#[track_caller]
fn assert_refused(state: impl Into<Vec<u8>>, words: &str) {
    let error = explain(state, "a: 1").unwrap_err();
    assert!(error.source == "State" && error.cause.contains(words), "{error}");
}

/// A value nested `depth` deep in each notation.
fn nested(depth: usize, leaf: u8) -> [String; 4] {
    let braced = |open: &str| format!("{}{leaf}{}", open.repeat(depth), "}".repeat(depth));
    let indented: String = (0..depth).map(|level| format!("\n{}a:", " ".repeat(level))).collect();
    [
        braced("{\"a\":"),
        braced("{a:"),
        format!("Look at this {}", braced("{\"a\":")),
        format!("{indented} {leaf}"),
    ]
}

#[test]
fn nesting_is_read_up_to_the_limit_and_refused_past_it() {
    for (state, inputs) in nested(120, 1).into_iter().zip(nested(120, 2)) {
        assert_eq!(explain(state, &inputs).unwrap().resources[0].findings.len(), 1);
    }
    for state in nested(121, 1).into_iter().chain(nested(3000, 1)) {
        assert_refused(state, "nested more than 120 deep");
    }
}

#[test]
fn the_size_limit_covers_all_sources_together() {
    assert_refused(vec![0; MAX_INPUT_BYTES + 1], "larger than 256 MB");
    assert_eq!(explain(vec![0; MAX_INPUT_BYTES], "a: 1").unwrap_err().source, "Inputs");
}

#[test]
fn aliases_may_not_multiply_the_input() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9));
    assert_refused(format!("a0: &a0 x\n{}", (1..12).map(level).collect::<String>()), "aliases");
}

#[test]
fn a_binary_file_is_refused() {
    let mut rng = fastrand::Rng::with_seed(1);
    assert_refused((0..10_000).map(|_| rng.u8(..)).collect::<Vec<_>>(), "binary");
}

#[test]
fn many_things_that_never_close_give_an_error_and_no_flood_of_notices() {
    for piece in [
        "{\n",
        "{\"a\": 1,\n",
        "{ /*\n",
        "\"a\": 1,\n\"b\": ?\n",
        "a = <<EOT\n",
        "x {\"a\": ",
        "<pre>",
    ] {
        let answer = explain(piece.repeat(20_000), "a: 1");
        assert!(
            !answer.is_ok_and(|report| report.complete || report.notices.len() > 200),
            "{piece}"
        );
    }
}
