//! Builds inputs for the tests of sharing and of the writers.

use serde_json::{Value, json};
use whydiff_core::{Explanation, Pack, Role, Source};

pub fn packs() -> Vec<Pack> {
    let files = std::fs::read_dir("data/packs").unwrap().flatten();
    let names = files.map(|file| file.file_name().into_string().unwrap().replace(".pack", ""));
    names
        .filter(|name| name.starts_with("aws"))
        .map(|name| Pack::built_in(&name).unwrap())
        .collect()
}

pub fn explain_sources(sources: Vec<Source>) -> Explanation {
    whydiff_core::read(sources).unwrap().explain(packs())
}

pub fn explain(text: &str) -> Explanation {
    explain_sources(vec![Source::new("plan", Role::Any, text)])
}

/// One entry of a Terraform plan's `resource_changes`.
pub fn change(address: &str, actions: &[&str], before: Value, after: Value) -> Value {
    let (kind, name) = address.split_once('.').unwrap();
    json!({
        "address": address, "mode": "managed", "type": kind, "name": name,
        "change": {"actions": actions, "before": before, "after": after, "after_unknown": {}},
    })
}

pub fn plan(changes: impl IntoIterator<Item = Value>) -> Value {
    let changes = Vec::from_iter(changes);
    json!({"format_version": "1.2", "terraform_version": "1.9.0", "resource_changes": changes})
}
