//! The Web Worker: takes the page's requests, runs the engine, and answers.

mod excerpt;
mod headless;
mod load;
mod view;

use std::cell::RefCell;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent};
use whydiff_core::{Error, Explanation};
use whydiff_protocol::{Format, Problem, Reply, Request, SourceName, visible, wire};

use view::View;

thread_local! {
    static VIEW: RefCell<Option<View>> = const { RefCell::new(None) };
}

fn main() {
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        if let Some((request, blobs)) = wire::unpack(event.data()) {
            wasm_bindgen_futures::spawn_local(answer(request, blobs));
        }
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(reply: &Reply, blobs: &[Blob]) {
    scope().post_message(&wire::pack(reply, blobs)).unwrap_throw();
}

fn with_view(act: impl FnOnce(&mut View)) {
    VIEW.with_borrow_mut(|view| view.as_mut().map(act));
}

async fn answer(request: Request, blobs: Vec<Blob>) {
    match request {
        Request::Explain { sources, assets } => {
            // The last report goes first, so that two never share the memory.
            VIEW.set(None);
            match explain(sources, &blobs, &assets).await {
                Ok(explanation) => {
                    let view = View::new(explanation);
                    send(&Reply::Answered(view.overview()), &[]);
                    VIEW.set(Some(view));
                }
                Err(error) => send(&Reply::Failed(problem(error)), &[]),
            }
        }
        Request::View(command) => with_view(|view| send(&Reply::Frame(view.apply(command)), &[])),
        Request::Export(format) => with_view(|view| {
            send(&Reply::Exported(format), &[export(view.explanation(), format)]);
        }),
        Request::Excerpt(place) => {
            let Some(blob) = blobs.first() else { return };
            let bytes = load::bytes_of(blob).await.unwrap_or_default();
            send(&Reply::Excerpt(excerpt::around(&bytes, place)), &[]);
        }
    }
}

async fn explain(
    names: Vec<SourceName>,
    blobs: &[Blob],
    assets: &str,
) -> Result<Explanation, Error> {
    let begin = |done, step: &str| send(&Reply::Progress { step: step.to_owned(), done }, &[]);
    begin(0, "Opening the input");
    let sources = load::sources(names, blobs).await?;
    begin(1, "Reading");
    let reading = whydiff_core::read(sources)?;
    begin(2, "Loading provider schemas");
    let packs = load::packs(&reading.wanted_packs(), assets).await;
    begin(3, "Comparing");
    Ok(reading.explain(packs))
}

fn problem(error: Error) -> Problem {
    Problem { text: visible(&error.to_string()), source: error.source, line: error.line }
}

fn document(explanation: &Explanation, format: Format) -> String {
    match format {
        Format::Markdown => explanation.to_markdown(),
        Format::Json => serde_json::to_string_pretty(explanation.report()).unwrap_throw() + "\n",
    }
}

fn export(explanation: &Explanation, format: Format) -> Blob {
    let text = document(explanation, format);
    Blob::new_with_str_sequence(&Array::of1(&text.into())).unwrap_throw()
}
