//! Input that comes from elsewhere: a link, a GitHub issue, or another window.

use web_sys::Blob;
use whydiff_protocol::{Command, Filter, Opened, Side, SourceName, Thread};

use super::{App, Halt, Message, Status};
use crate::input::{Contents, Origin};
use crate::{files, github};

#[derive(Default)]
pub struct Arrival {
    /// The panes that held the link or address.
    from: Vec<Side>,
    origin: Option<Origin>,
    contents: Contents,
    filter: Filter,
    unified: Option<bool>,
    destination: Option<Command>,
}

impl Arrival {
    async fn holding(self, texts: Vec<(SourceName, Blob)>) -> Result<Self, Halt> {
        let contents = Contents::new(files::into_panes(texts).await, self.origin.clone());
        Ok(Self { contents, ..self })
    }
}

impl App {
    /// Gives up on whatever is on its way.
    pub(super) fn next_turn(&mut self) {
        self.turn += 1;
        self.destination = None;
        github::stop_reading();
    }

    fn expect(&self, arrival: impl Future<Output = Result<Arrival, Halt>> + 'static) {
        let turn = self.turn;
        self.link.send_future(async move { Message::Arrived(turn, Box::new(arrival.await)) });
    }

    pub(super) fn link_opened(&mut self, opened: Opened, blobs: Vec<Blob>) {
        let Opened { panes, texts, redacted, left_out, selected, filter, unified } = opened;
        if self.typing_pause.is_some() {
            return;
        }
        if texts.is_empty() {
            return self.halt(Halt::BadLink("The link holds no text.".into()));
        }
        self.state.status = Status::Resting;
        let arrival = Arrival {
            from: panes,
            origin: Some(Origin::Link { redacted, left_out }),
            filter,
            unified: Some(unified),
            destination: selected.map(Command::GoToFinding),
            ..Arrival::default()
        };
        self.expect(arrival.holding(texts.into_iter().zip(blobs).collect()));
    }

    pub(super) fn read_issue(&mut self) {
        let Some((side, issue)) = self.state.input.issue() else { return };
        self.next_turn();
        self.state.status = Status::ReadingIssue;
        self.expect(async move {
            let fetched =
                issue.read().await.map_err(|why| Halt::IssueUnread(issue.clone(), why))?;
            let thread = Thread { source: issue.name(), posts: fetched.posts() };
            let named = thread.posts.iter().find(|post| issue.names(post));
            let name = SourceName { name: issue.name(), side: Side::State, sideless: true };
            let arrival = Arrival {
                from: vec![side],
                destination: named.map(|post| Command::GoToPost(post.url.clone())),
                origin: Some(Origin::Issue { issue, title: fetched.title(), thread }),
                ..Arrival::default()
            };
            arrival.holding(vec![(name, fetched.text())]).await
        });
    }

    pub(super) fn given(&mut self, texts: Vec<(SourceName, Blob)>) {
        if texts.is_empty() {
            let why = "The example's input did not reach this tab. Copy it from there, and paste it here.";
            return self.halt(Halt::BadLink(why.into()));
        }
        self.expect(Arrival::default().holding(texts));
    }

    pub(super) fn arrive(&mut self, arrival: Arrival) {
        let Arrival { from, origin, contents, filter, unified, destination } = arrival;
        let state = &mut self.state;
        state.input.follow(&from, contents);
        state.answer = None;
        state.filter = filter;
        state.settings.prefers_unified = unified.unwrap_or(state.settings.prefers_unified);
        self.fit_panes();
        // The way to a selected finding may scroll the link's caveat out of view.
        if destination.is_some() && self.state.input.left_out() > 0 && !self.state.mode.is_embed() {
            self.toast(Some("This link leaves out other changed resources.".into()));
        }
        self.destination = destination;
        self.run(!matches!(origin, Some(Origin::Link { .. })));
    }

    pub(super) fn fit_panes(&mut self) {
        let state = &mut self.state;
        let has_one = !state.input.is_empty() && state.input.pane(Side::Inputs).is_empty();
        state.settings.one_pane = has_one && state.mode.is_embed();
    }
}
