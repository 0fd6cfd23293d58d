//! Progress, and the reasons why there may be no answer.

use whydiff_protocol::{Place, Problem, Reply};
use yew::prelude::*;

use super::parts::{button, icon, prose};
use crate::action::{Action, Dispatch};
use crate::app::{Halt, Status};

pub const PROBLEM_ID: &str = "problem";

pub fn banner(status: &Status, dispatch: &Dispatch) -> Html {
    match status {
        Status::Resting => Html::default(),
        Status::Working { step, done } => progress(step, *done, dispatch),
        Status::Unfolding => progress("Unfolding", Reply::STEPS - 1, dispatch),
        Status::Halted(halt) => halted(halt, dispatch),
    }
}

fn progress(step: &str, done: u8, dispatch: &Dispatch) -> Html {
    html! {
        <div class="progress">
            <progress max={Reply::STEPS.to_string()} value={done.to_string()} aria-label="Progress" />
            <span role="status">{ step }{ "…" }</span>
            { button("close", "Cancel", dispatch.on_click(Action::Cancel)) }
        </div>
    }
}

fn halted(halt: &Halt, dispatch: &Dispatch) -> Html {
    let retry = || button("undo", "Try again", dispatch.on_click(Action::Retry));
    let (title, text, offer) = match halt {
        Halt::Unreadable(problem) => {
            ("This input cannot be read", problem.text.as_str(), line_button(problem, dispatch))
        }
        Halt::Cancelled => ("Cancelled", "Your input is kept.", retry()),
        Halt::Crashed => (
            "The engine stopped unexpectedly",
            "It may have run out of memory. Your input is kept, and the engine restarts when you edit it or try again.",
            retry(),
        ),
        Halt::NotLoaded => (
            "The engine could not be loaded",
            "Check your connection and try again. If whydiff was just updated, reload the page.",
            retry(),
        ),
    };
    let class = classes!("problem", matches!(halt, Halt::Cancelled).then_some("calm"));
    html! {
        <div key="problem" {class} role="alert">
            { icon("warning") }
            <div><h2>{ title }</h2><p id={PROBLEM_ID}>{ prose(text) }</p></div>
            { offer }
        </div>
    }
}

fn line_button(problem: &Problem, dispatch: &Dispatch) -> Html {
    let Some(line) = problem.line else { return Html::default() };
    let place = Place { source: problem.source.clone(), line };
    button("up", "Show the line", dispatch.on_click(Action::ShowPlace(place)))
}
