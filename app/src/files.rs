//! Turns picked and dropped files, and the texts of links and embeds, into what a pane holds.

use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileList};
use whydiff_protocol::{Side, SourceName};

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

pub fn attachment(file: File) -> Attachment {
    Attachment { name: file.name(), blob: file.into(), sideless: false }
}

pub async fn into_pane(files: Vec<Attachment>) -> Pane {
    let Some(first) = files.first() else { return Pane::default() };
    if files.len() == 1
        && let Some(text) = editable_text(&first.blob).await
    {
        let is_label = Side::BOTH.iter().any(|side| side.label() == first.name);
        let file = (!is_label).then(|| first.name.clone());
        return Pane::Text { text: text.into(), file, sideless: first.sideless };
    }
    Pane::Attached(files)
}

/// Keeps the texts in their order. Of two with no side, each gets a pane.
pub async fn into_panes(mut texts: Vec<(SourceName, Blob)>) -> [Pane; 2] {
    if let [(first, _), (second, _)] = &mut texts[..]
        && first.sideless
        && second.sideless
    {
        second.side = Side::Inputs;
    }
    let mut sides = [Vec::new(), Vec::new()];
    for (SourceName { name, side, sideless }, blob) in texts {
        sides[side as usize].push(Attachment { name, blob, sideless });
    }
    let [state, inputs] = sides;
    [into_pane(state).await, into_pane(inputs).await]
}

/// Other encodings, and files with no text, are left for the engine to decode or refuse.
async fn editable_text(file: &Blob) -> Option<String> {
    if file.size() > MOST_TEXT_BYTES as f64 {
        return None;
    }
    let bytes = Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec();
    String::from_utf8(bytes).ok().filter(|text| !text.trim().is_empty() && !text.contains('\0'))
}
