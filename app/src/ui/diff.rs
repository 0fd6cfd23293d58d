//! The toolbar, the resource list and the diff beside it.

use whydiff_protocol::{Filter, Line, List, Slice, counted};
use yew::prelude::*;

use super::parts::{button, span};
use super::virtual_list::VirtualList;
use super::{line, toolbar};
use crate::action::{Action, Dispatch};
use crate::app::{Answer, State};

pub const DIFF_ID: &str = "diff";
/// An embed with no more than this has no toolbar.
const FEW_FINDINGS: usize = 6;

pub fn diff(state: &State, answer: &Answer, dispatch: &Dispatch) -> Html {
    let Some(frame) = answer.frame.as_ref().filter(|_| answer.overview.resources > 0) else {
        return Html::default();
    };
    let settings = &state.settings;
    let has_list = answer.overview.differing > 1 || frame.resources.total > 1;
    let filtered = state.filter != Filter::default();
    let findings: usize = answer.overview.tallies.iter().map(|tally| tally.count).sum();
    let is_small = !has_list && findings <= FEW_FINDINGS;
    let class = classes!(
        "diff",
        if settings.unified() { "unified" } else { "split" },
        is_small.then_some("small"),
        filtered.then_some("filtered"),
        settings.resource_list_open.then_some("list-open"),
    );
    let list = |list, slice: &Slice, draw: &dyn Fn(&Line) -> Html| {
        let item = |(key, line): &(u64, Line)| {
            html! { <div key={*key} data-key={key.to_string()} class="line">{ draw(line) }</div> }
        };
        html! {
            <VirtualList {list} start={slice.start} total={slice.total} target={slice.target}
                serial={answer.serial} dispatch={dispatch.clone()}>
                { slice.lines.iter().map(item).collect::<Html>() }
            </VirtualList>
        }
    };
    html! {
        <div id={DIFF_ID} {class}>
            { toolbar::toolbar(state, frame, has_list, dispatch) }
            <div class="workspace">
                if has_list {
                    <nav class="resources" aria-label="Resources">
                        <h3 class="list-head">{ counted(frame.resources.total, "resource") }</h3>
                        <div class="list-body">
                            { list(List::Resources, &frame.resources, &|found| line::list_entry(found, dispatch)) }
                        </div>
                    </nav>
                }
                <div class="lines">
                    <div class="column-heads" aria-hidden="true">
                        { span("before", "State") }{ span("after", "Inputs") }{ span("why", "Why") }
                    </div>
                    { list(List::Lines, &frame.lines, &|found| line::line(found, settings, dispatch)) }
                    if frame.lines.total == 0 {
                        <div class="nothing">
                            <p>{ "Nothing matches the search and filters." }</p>
                            { button("close", "Show everything", dispatch.on_click(Action::Filter(Filter::default()))) }
                        </div>
                    }
                </div>
            </div>
        </div>
    }
}
