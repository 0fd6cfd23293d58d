//! The answer in a sentence, the counts that filter it, and what was not understood.

use whydiff_protocol::{Filter, Format, Notice, Overview, Repeat, Tally, counted, grouped};
use yew::prelude::*;

use super::parts::{badge, button, icon, place_link, prose, span, toggle};
use crate::action::{Action, Dispatch};
use crate::app::State;

/// Up to this many notices or repeated causes are open at first.
const FEW: usize = 6;

pub fn summary(state: &State, overview: &Overview, dispatch: &Dispatch) -> Html {
    let filter = &state.filter;
    let (tone, symbol) = match overview {
        Overview { destroyed: 1.., .. } => ("danger", "warning"),
        Overview { safe: true, .. } if state.input.left_out() == 0 => ("safe", "check"),
        _ => ("changes", "diff"),
    };
    html! {
        <div class={classes!("summary", tone)}>
            <div class="headline">
                { icon(symbol) }
                <h2 id="summary">{ &overview.summary }</h2>
            </div>
            <div class="counts" role="group" aria-label="Filter by verdict">
                { destroyed_count(overview.destroyed, filter, dispatch) }
                { for overview.tallies.iter().map(|tally| count(tally, filter, dispatch)) }
            </div>
            <div class="exports">
                { button("copy", "Copy as Markdown", dispatch.on_click(Action::Export(Format::Markdown))) }
                { button("download", "Download JSON", dispatch.on_click(Action::Export(Format::Json))) }
                { button("link", "Share", dispatch.on_click(Action::BeginSharing)) }
            </div>
            { repeats(&overview.repeats, filter, dispatch) }
            { notices(overview, dispatch) }
        </div>
    }
}

fn meaning(verdict: &str) -> &'static str {
    match verdict {
        "blocked" => "fails before any change",
        "real" => "applying changes something",
        "stuck" => "applying will not end it",
        "unsure" => "needs more evidence",
        _ => "both sides mean the same",
    }
}

fn chip(word: &str, count: usize, meaning: &str, on: bool, onclick: Callback<MouseEvent>) -> Html {
    let content = html! {
        <><strong>{ format!("{} {word}", grouped(count)) }</strong>{ " " }{ span("meaning", meaning) }</>
    };
    toggle(classes!("chip", word.to_owned()), on, content, onclick)
}

fn destroyed_count(count: usize, filter: &Filter, dispatch: &Dispatch) -> Html {
    if count == 0 {
        return Html::default();
    }
    let next = Filter { only_destroyed: !filter.only_destroyed, ..filter.clone() };
    let onclick = dispatch.on_click(Action::Filter(next));
    chip("destroyed", count, "replaced or deleted", filter.only_destroyed, onclick)
}

fn count(Tally { verdict, count }: &Tally, filter: &Filter, dispatch: &Dispatch) -> Html {
    let on = filter.verdicts.contains(verdict);
    let mut next = filter.clone();
    next.verdicts.retain(|other| other != verdict);
    next.verdicts.extend((!on).then(|| verdict.clone()));
    chip(verdict, *count, meaning(verdict), on, dispatch.on_click(Action::Filter(next)))
}

fn repeats(repeats: &[Repeat], filter: &Filter, dispatch: &Dispatch) -> Html {
    let item = |(index, repeat): (usize, &Repeat)| {
        let on = filter.repeat == Some(index);
        let next = Filter { repeat: (!on).then_some(index), ..filter.clone() };
        let content = html! {
            <>
                { badge(&repeat.verdict, &repeat.verdict) }
                <code>{ &repeat.field }</code>
                { span("cause", &repeat.cause) }
                { span("times", &counted(repeat.resources, "resource")) }
            </>
        };
        html! { <li>{ toggle(classes!("repeat"), on, content, dispatch.on_click(Action::Filter(next))) }</li> }
    };
    let title = counted(repeats.len(), "repeated cause");
    disclosure(
        "repeats",
        &title,
        repeats.len() <= FEW,
        repeats.iter().enumerate().map(item).collect(),
    )
}

fn notices(overview: &Overview, dispatch: &Dispatch) -> Html {
    let item = |notice: &Notice| {
        html! { <li>{ prose(&notice.text) }{ " " }{ place_link(notice.place.as_ref(), dispatch) }</li> }
    };
    let count = counted(overview.notices.len(), "notice");
    let (class, title) = match overview.complete {
        true => ("notices", count),
        false => ("notices incomplete", format!("Part of the input was not read: {count}")),
    };
    let open = overview.notices.len() <= FEW;
    disclosure(class, &title, open, overview.notices.iter().map(item).collect())
}

fn disclosure(class: &'static str, title: &str, open: bool, items: Vec<Html>) -> Html {
    if items.is_empty() {
        return Html::default();
    }
    html! { <details {class} {open}><summary>{ title }</summary><ul>{ for items }</ul></details> }
}
