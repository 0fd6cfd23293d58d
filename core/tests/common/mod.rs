//! What the integration tests share.

use whydiff_core::{Explanation, Pack, Role, Source};

pub fn explain(sources: Vec<Source>) -> Explanation {
    let reading = whydiff_core::read(sources).unwrap();
    let packs = reading.wanted_packs().into_iter().filter_map(Pack::built_in).collect();
    reading.explain(packs)
}

#[allow(dead_code, reason = "not every test has a pair")]
pub fn explain_pair(state: &str, inputs: &str) -> Explanation {
    explain(vec![
        Source::new("State", Role::State, state),
        Source::new("Inputs", Role::Inputs, inputs),
    ])
}

#[allow(dead_code, reason = "not every test has a paste")]
pub fn explain_paste(text: &str) -> Explanation {
    explain(vec![Source::new("paste", Role::Any, text)])
}
