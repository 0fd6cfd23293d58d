//! A message is an array: its encoded bytes, then any blobs. Blobs cross threads without a copy.

use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

pub fn pack(message: &impl Serialize, blobs: &[Blob]) -> JsValue {
    // Encoding plain data into memory cannot fail, and no bytes would decode to no message.
    let bytes = postcard::to_allocvec(message).unwrap_or_default();
    let parts = Array::of1(&Uint8Array::from(bytes.as_slice()));
    for blob in blobs {
        parts.push(blob);
    }
    parts.into()
}

pub fn unpack<T: DeserializeOwned>(data: JsValue) -> Option<(T, Vec<Blob>)> {
    let parts: Array = data.dyn_into().ok()?;
    let bytes = parts.shift().dyn_into::<Uint8Array>().ok()?.to_vec();
    let blobs = parts.iter().map(JsCast::unchecked_into).collect();
    Some((postcard::from_bytes(&bytes).ok()?, blobs))
}
