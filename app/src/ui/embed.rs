//! What an embed has in place of the page's panes and header.

use yew::prelude::*;

use super::parts::{outside_link, span};
use crate::action::{Action, Dispatch};
use crate::app::{State, Status};
use crate::frame::Mode;
use crate::{engine, route};

const OPEN: &str = "Open in whydiff";

pub fn without_panes(state: &State) -> Html {
    match state.status {
        Status::Resting if state.input.is_empty() => {
            html! { <p class="input empty hint">{ "This embed was given nothing to explain." }</p> }
        }
        _ => Html::default(),
    }
}

/// Text that is in no link goes to the new tab in a message, and so stays out of the history.
pub fn footer(state: &State, dispatch: &Dispatch) -> Html {
    let open = match state.routed || state.input.is_empty() {
        true => outside_link(&(engine::site() + &route::fragment()), OPEN),
        false => {
            html! { <button class="link" onclick={dispatch.on_click(Action::HandOver)}>{ OPEN }{ " ↗" }</button> }
        }
    };
    let remark = match state.mode {
        Mode::EditableEmbed => "Edit the text, and the answer follows.",
        _ => "Explained in your browser.",
    };
    html! { <div class="embed-foot">{ span("remark", remark) }{ open }</div> }
}
