//! Draws the state. Text from the input is only ever a text node or an attribute's value.

mod detail;
mod dialog;
mod diff;
mod embed;
mod line;
mod origin;
mod pane;
mod parts;
mod row;
mod share;
mod status;
mod summary;
mod toolbar;
mod virtual_list;
mod welcome;

use web_sys::Element;
use whydiff_protocol::Side;
use yew::prelude::*;

use crate::action::{Action, Dispatch, InputAction, Setting};
use crate::app::{Halt, State, Status};
use crate::browser;
use crate::frame::Mode;
pub use diff::DIFF_ID;
use pane::PaneView;
pub use pane::text_box_id;
use parts::{button, icon_button};
pub use status::BAD_LINK;
pub use toolbar::SEARCH_ID;

pub fn page(state: &State, dispatch: &Dispatch) -> Html {
    let ending = match state.mode {
        Mode::Page if state.input.is_empty() => welcome::guide(dispatch),
        Mode::Page => Html::default(),
        _ => embed::footer(state, dispatch),
    };
    // An open dialog covers the page and hides it from screen readers, so it has its own toast.
    let toast = state.toast.clone().filter(|_| state.dialog.is_none());
    html! {
        <>
            { header_tools(dispatch) }
            { input(state, dispatch) }
            { origin::origin(state.input.origin()) }
            { status::banner(state, dispatch) }
            { answer(state, dispatch) }
            { ending }
            { dialog::current(state, dispatch) }
            <p class="offscreen" role="status" id="announcement">{ announcement(state) }</p>
            { parts::toast(toast) }
        </>
    }
}

fn input(state: &State, dispatch: &Dispatch) -> Html {
    let empty = state.input.is_empty();
    if state.mode == Mode::ReadOnlyEmbed {
        return embed::without_panes(state);
    }
    let class =
        classes!("input", empty.then_some("empty"), state.settings.one_pane.then_some("one-pane"));
    html! {
        <section {class} aria-label="Your input">
            <div class="panes">{ for Side::BOTH.map(|side| pane(state, side, dispatch)) }</div>
            if state.mode == Mode::Page {
                <div class="input-bar">
                    { input_actions(state, dispatch) }
                    { if empty { Html::default() } else { welcome::example_links(state.example) } }
                </div>
            }
        </section>
    }
}

/// The header itself is static HTML, so that it shows before the page's code arrives.
fn header_tools(dispatch: &Dispatch) -> Html {
    let tools = html! {
        <>
            { icon_button("keyboard", "Keyboard shortcuts", dispatch.on_click(Action::ShowShortcuts)) }
            { icon_button("theme", "Switch between light and dark", dispatch.on_click(Action::Set(Setting::ToggleTheme))) }
        </>
    };
    browser::element::<Element>("header-tools")
        .map(|host| create_portal(tools, host))
        .unwrap_or_default()
}

fn pane(state: &State, side: Side, dispatch: &Dispatch) -> Html {
    let is_here = |name: &str| state.input.source(name).is_some_and(|at| at.name.side == side);
    let recognised = state.answer.iter().flat_map(|answer| &answer.overview.recognised);
    let forms: Vec<&str> =
        recognised.filter(|(name, _)| is_here(name)).map(|(_, forms)| forms.as_str()).collect();
    let invalid = matches!(&state.status, Status::Halted(Halt::Unreadable(problem)) if is_here(&problem.source));
    html! {
        <PaneView
            {side}
            pane={state.input.pane(side).clone()}
            forms={forms.join(", ")}
            {invalid}
            spare={state.answer.is_some()}
            dispatch={dispatch.clone()}
        />
    }
}

fn input_actions(state: &State, dispatch: &Dispatch) -> Html {
    let offers = [
        (!state.input.is_empty(), "swap", "Swap sides", InputAction::Swap),
        (!state.input.is_empty(), "close", "Clear", InputAction::Clear),
        (state.input.can_undo(), "undo", "Undo", InputAction::Undo),
    ];
    let offered = offers.into_iter().filter(|offer| offer.0);
    let buttons = offered.map(|(_, icon, label, action)| {
        button(icon, label, dispatch.on_click(Action::Input(action)))
    });
    html! { <div class="actions">{ for buttons }</div> }
}

fn answer(state: &State, dispatch: &Dispatch) -> Html {
    let Some(answer) = &state.answer else { return Html::default() };
    html! {
        <section class="answer" aria-label="Answer" aria-busy={state.is_working().to_string()}>
            { summary::summary(state, &answer.overview, dispatch) }
            { diff::diff(state, answer, dispatch) }
        </section>
    }
}

fn announcement(state: &State) -> String {
    state.answer.as_ref().map(|answer| answer.overview.summary.clone()).unwrap_or_default()
}
