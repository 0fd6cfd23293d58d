//! whydiff's page. It holds the input and the user's settings, and draws what the worker sends.

mod action;
mod app;
mod browser;
mod engine;
mod examples;
mod files;
mod frame;
mod github;
mod input;
mod keys;
mod route;
mod ui;
mod unpack;

fn main() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
