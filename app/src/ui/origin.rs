//! Says that the input is someone else's, and what it may lack.

use whydiff_protocol::{counted, visible};
use yew::prelude::*;

use super::parts::{icon, outside_link};
use crate::input::Origin;

pub fn origin(origin: Option<&Origin>) -> Html {
    let (lead, text, caveat) = match origin {
        None => return Html::default(),
        Some(Origin::Link { redacted, left_out }) => {
            let text = match redacted {
                true => {
                    "From a redacted link: secrets, account ids and some names may be stand-ins."
                }
                false => "From a link that is not redacted.",
            };
            let caveat = (*left_out > 0).then(|| {
                format!(" The sender left out {}.", counted(*left_out, "other changed resource"))
            });
            (Html::default(), text.to_owned(), caveat)
        }
        Some(Origin::Issue { issue, title, thread }) => {
            let comments = counted(thread.posts.len().saturating_sub(1), "comment");
            let text = format!(" “{}”: the description and {comments}.", visible(title));
            (outside_link(&issue.url(), &issue.name()), text, None)
        }
    };
    html! {
        <div class={classes!("origin", caveat.is_some().then_some("partial"))} role="note">
            { icon("link") }<p>{ lead }{ text }<strong>{ caveat }</strong></p>
        </div>
    }
}
