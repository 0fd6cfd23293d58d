//! A short run of every target on seeded mutations, which needs no fuzzer.

use std::panic::catch_unwind;

use fastrand::Rng;
use whydiff_fuzz::{Case, TARGETS};

const RUNS: u64 = 200;
const PIECES: [&str; 16] = [
    "\n",
    " ",
    "\"",
    "\\",
    "{",
    "}",
    "[",
    "]",
    ":",
    " -> ",
    " => ",
    "é",
    "\x1b[",
    "\x1e",
    "<<-EOT\n",
    "99999999999999999999",
];

fn stretch(bytes: &[u8], rng: &mut Rng) -> std::ops::Range<usize> {
    let start = rng.usize(..=bytes.len());
    let most = 1 << rng.u8(..9);
    start..bytes.len().min(start + rng.usize(..=most))
}

fn mutant(seeds: &[Vec<u8>], rng: &mut Rng) -> Vec<u8> {
    let mut input = rng.choice(seeds).unwrap().clone();
    for _ in 0..rng.u8(1..4) {
        let other = rng.choice(seeds).unwrap();
        let replacement = match rng.u8(..4) {
            0 => Vec::new(),
            1 => vec![rng.u8(..)],
            2 => rng.choice(PIECES).unwrap().into(),
            _ => other[stretch(other, rng)].to_vec(),
        };
        input.splice(stretch(&input, rng), replacement);
    }
    input
}

#[test]
fn no_mutant_of_a_fixture_breaks_a_target() {
    let cases = Case::all();
    for target in TARGETS {
        let seeds: Vec<_> = cases.iter().flat_map(target.seeds).collect();
        for seed in 0..RUNS {
            let input = mutant(&seeds, &mut Rng::with_seed(seed));
            let outcome = catch_unwind(|| (target.run)(&input));
            assert!(outcome.is_ok(), "{}: {}", target.name, input.escape_ascii());
        }
    }
}
