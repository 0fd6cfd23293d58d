//! Turns picked and dropped files into what a pane holds.

use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList};
use whydiff_protocol::Side;

use crate::input::{Attachment, Input, MOST_TEXT_BYTES, Pane};

pub fn listed(list: Option<FileList>) -> Vec<File> {
    list.map_or(Vec::new(), |list| (0..list.length()).filter_map(|at| list.get(at)).collect())
}

/// Files dropped beside the panes go to the empty one. Two at once are taken as a pair.
pub fn share_out(
    side: Option<Side>,
    mut files: Vec<File>,
    input: &Input,
) -> Vec<(Side, Vec<File>)> {
    if side.is_none() && files.len() == 2 {
        if files[1].name().contains("state") {
            files.reverse();
        }
        return Side::BOTH.into_iter().zip(files.into_iter().map(|file| vec![file])).collect();
    }
    let empty = Side::BOTH.into_iter().find(|&side| input.pane(side).is_empty());
    vec![(side.or(empty).unwrap_or(Side::State), files)]
}

pub async fn into_pane(files: Vec<File>) -> Pane {
    if let [file] = files.as_slice()
        && let Some(text) = editable_text(file).await
    {
        return Pane::Text { text: text.into(), file: Some(file.name()) };
    }
    let attach = |file: File| Attachment { name: file.name(), blob: file.into() };
    Pane::Attached(files.into_iter().map(attach).collect())
}

/// Other encodings, and files with no text, are left for the engine to decode or refuse.
async fn editable_text(file: &File) -> Option<String> {
    if file.size() > MOST_TEXT_BYTES as f64 {
        return None;
    }
    let bytes = Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec();
    String::from_utf8(bytes).ok().filter(|text| !text.trim().is_empty() && !text.contains('\0'))
}
