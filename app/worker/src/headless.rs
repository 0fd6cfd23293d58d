//! The engine without the page, so that the benchmark and the tests can run the module that ships.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;
use whydiff_core::{Pack, Role, Source};
use whydiff_protocol::Format;

/// The report as JSON. Two texts are state and inputs, and `pack_of` gives a named pack's bytes.
#[wasm_bindgen(js_name = reportJson)]
pub fn report_json(
    names: Vec<String>,
    texts: Vec<Uint8Array>,
    pack_of: &Function,
) -> Result<String, JsError> {
    let roles = if texts.len() == 2 { [Role::State, Role::Inputs] } else { [Role::Any; 2] };
    let sources = names.into_iter().zip(texts).zip(roles.into_iter().cycle());
    let sources = sources.map(|((name, text), role)| Source::new(name, role, text.to_vec()));
    let reading = whydiff_core::read(sources.collect())?;
    let pack = |name: &str| {
        let bytes: Uint8Array = pack_of.call1(&JsValue::NULL, &name.into()).ok()?.into();
        Some(Pack { name: name.to_owned(), bytes: bytes.to_vec() })
    };
    let packs = reading.wanted_packs().into_iter().filter_map(pack).collect();
    Ok(crate::document(&reading.explain(packs), Format::Json))
}
