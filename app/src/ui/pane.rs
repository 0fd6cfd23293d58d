//! One of the two input panes.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, HtmlElement, HtmlInputElement, HtmlTextAreaElement};
use whydiff_protocol::{Side, grouped, visible};
use yew::prelude::*;

use super::parts::{icon, icon_button, span, span_if_any};
use super::status::PROBLEM_ID;
use crate::action::{Action, Dispatch, InputAction};
use crate::input::{Attachment, MOST_TEXT_BYTES, Pane};
use crate::{browser, files};

#[wasm_bindgen]
extern "C" {
    type Clipboard;
    /// Bound here so that a huge paste stays a JavaScript string, and is not copied into wasm.
    #[wasm_bindgen(method, js_name = getData)]
    fn data(this: &Clipboard, format: &str) -> JsString;
}

pub fn text_box_id(side: Side) -> &'static str {
    match side {
        Side::State => "state-text",
        Side::Inputs => "inputs-text",
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub side: Side,
    pub pane: Pane,
    /// What the content was read as.
    pub forms: String,
    pub invalid: bool,
    /// Whether there is an answer even if this pane is empty.
    pub spare: bool,
    pub dispatch: Dispatch,
}

#[component]
pub fn PaneView(props: &Props) -> Html {
    let Props { side, pane, .. } = props;
    let (file, content) = match pane {
        Pane::Text { text, file, .. } => (file.as_deref(), text_box(props, text)),
        Pane::Attached(files) => (None, attachments(props, files)),
    };
    html! {
        <div id={side.label()} class={classes!("pane", props.invalid.then_some("invalid"))}>
            <div class="pane-head">
                <label for={text_box_id(*side)}>{ side.label() }</label>
                { span_if_any("pane-file", &visible(file.unwrap_or_default())) }
                { span_if_any("pane-forms", &props.forms) }
                { picker(*side, &props.dispatch) }
            </div>
            { content }
        </div>
    }
}

fn placeholder(props: &Props) -> &'static str {
    match props.side {
        _ if props.spare => "Optional: add a state export, a schema or a log for a surer answer.",
        Side::State => {
            "Paste or drop a Pulumi preview, a Terraform plan, a log,\nor what is deployed now as JSON or YAML.\nA GitHub issue's address works too."
        }
        Side::Inputs => {
            "Paste or drop what your program asks for.\nA preview or plan needs no second pane."
        }
    }
}

fn text_box(props: &Props, text: &AttrValue) -> Html {
    let side = props.side;
    let oninput = props.dispatch.0.reform(move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        Action::Input(InputAction::Type(side, text))
    });
    let onpaste = props.dispatch.on_some(move |event: Event| attach_large_paste(side, &event));
    html! {
        <textarea
            id={text_box_id(side)}
            value={text.clone()}
            placeholder={placeholder(props)}
            wrap={if text.is_empty() { "soft" } else { "off" }}
            // Spell checkers and writing aids may send the text to a server.
            spellcheck="false"
            autocomplete="off"
            autocapitalize="off"
            data-gramm="false"
            aria-invalid={props.invalid.to_string()}
            aria-describedby={props.invalid.then_some(PROBLEM_ID)}
            {oninput}
            {onpaste}
        />
    }
}

fn attach_large_paste(side: Side, event: &Event) -> Option<Action> {
    let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    let text = clipboard.unchecked_into::<Clipboard>().data("text/plain");
    if text.length() as usize <= MOST_TEXT_BYTES {
        return None;
    }
    event.prevent_default();
    let blob = browser::text_blob(&text);
    let pasted = Attachment { name: "Pasted text".into(), blob, sideless: false };
    Some(Action::Input(InputAction::Fill(side, Pane::Attached(vec![pasted]))))
}

fn picker(side: Side, dispatch: &Dispatch) -> Html {
    let onchange = dispatch.on_some(move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        let picked = files::listed(picker.files());
        // Emptied, so that the same file can be picked again after it has changed.
        picker.set_value("");
        (!picked.is_empty()).then_some(Action::Input(InputAction::Open(Some(side), picked)))
    });
    let id = format!("{}-picker", text_box_id(side));
    let picker_id = id.clone();
    let open = Callback::from(move |_| {
        browser::element::<HtmlElement>(&picker_id).inspect(|picker| picker.click());
    });
    html! {
        <>
            <input {id} type="file" multiple=true hidden=true {onchange} />
            <button class="button" onclick={open}>
                { icon("file") }{ "Open file" }{ span("offscreen", &format!(" for {}", side.label())) }
            </button>
        </>
    }
}

fn attachments(props: &Props, files: &[Attachment]) -> Html {
    let item = |(index, file): (usize, &Attachment)| {
        let mut rest = files.to_vec();
        rest.remove(index);
        let pane = if rest.is_empty() { Pane::default() } else { Pane::Attached(rest) };
        let remove = props.dispatch.on_click(Action::Input(InputAction::Fill(props.side, pane)));
        html! {
            <li>
                { icon("file") }
                { span("attachment-name", &visible(&file.name)) }
                { span("attachment-size", &size_in_words(file.blob.size() as u64)) }
                { icon_button("close", "Remove file", remove) }
            </li>
        }
    };
    html! { <ul class="attachments">{ for files.iter().enumerate().map(item) }</ul> }
}

fn size_in_words(bytes: u64) -> String {
    match bytes {
        0..1_000_000 => format!("{} kB", bytes.div_ceil(1000)),
        _ => format!("{}.{} MB", grouped((bytes / 1_000_000) as usize), bytes / 100_000 % 10),
    }
}
