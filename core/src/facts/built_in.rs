//! The data that `build.rs` embeds.

use std::sync::LazyLock;

use serde::Deserialize;

use super::wrapper::Wrapper;
use super::{Quirk, quirk_file};
use crate::source::Span;
use crate::syntax::{Origin, json};
use crate::value::Arena;

/// `data/types.yaml`, which describes each part.
#[derive(Debug, Default, Deserialize)]
pub(super) struct Types {
    pub packs: Vec<PackedProvider>,
    pub wrappers: Vec<Wrapper>,
}

#[derive(Debug, Deserialize)]
pub(super) struct PackedProvider {
    pub name: String,
    pub pulumi: Option<String>,
}

pub(super) const PACK_NAMES: &[&str] = include!(concat!(env!("OUT_DIR"), "/pack_names.rs"));

pub(super) static TYPES: LazyLock<Types> = LazyLock::new(|| {
    serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/types.json"))).unwrap_or_default()
});

pub(super) static QUIRKS: LazyLock<Vec<Quirk>> =
    LazyLock::new(|| read_quirks().map(|(quirks, _faults)| quirks).unwrap_or_default());

fn read_quirks() -> Option<(Vec<Quirk>, Vec<String>)> {
    let text = include_str!(concat!(env!("OUT_DIR"), "/quirks.json"));
    let arena = Arena::default();
    let file = json::parse_prefix(&arena, text, Origin::Inside(Span::default()), 0).ok()?;
    Some(quirk_file::read(file.root, None))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_the_embedded_data_loads() {
        assert_eq!(read_quirks().unwrap().1, Vec::<String>::new());
        assert!(!TYPES.packs.is_empty());
    }
}
