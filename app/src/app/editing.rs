//! Changes to the input.

use gloo::timers::callback::Timeout;
use whydiff_protocol::Filter;

use super::{App, Halt, Message};
use crate::action::{Action, InputAction};
use crate::frame::Mode;
use crate::input::{Attachment, Contents, Pane};
use crate::route::Route;
use crate::ui::BAD_LINK;
use crate::{browser, files};

const TYPING_PAUSE_MS: u32 = 150;

impl App {
    pub(super) fn edit(&mut self, action: InputAction) {
        let input = &mut self.state.input;
        match action {
            InputAction::FollowRoute => return self.follow_route(),
            _ if self.state.mode == Mode::ReadOnlyEmbed => return,
            InputAction::Open(side, chosen) => {
                for (side, chosen) in files::share_out(side, chosen, input) {
                    self.link.send_future(async move {
                        let pane =
                            files::into_pane(chosen.into_iter().map(files::attachment).collect())
                                .await;
                        Message::Action(Action::Input(InputAction::Fill(side, pane)))
                    });
                }
                return;
            }
            InputAction::Type(side, text) => {
                input.type_in(side, text);
                self.leave_route();
                let link = self.link.clone();
                let settle = move || link.send_message(Message::Settled);
                self.typing_pause = Some(Timeout::new(TYPING_PAUSE_MS, settle));
                return;
            }
            InputAction::Fill(side, pane) => input.fill(side, pane),
            InputAction::Swap => input.swap(),
            InputAction::Clear => input.replace(Default::default()),
            InputAction::Undo => input.undo(),
        }
        self.leave_route();
        self.explain();
    }

    fn leave_route(&mut self) {
        self.next_turn();
        (self.state.routed, self.state.example) = (false, None);
        // An embed's address belongs to its host, and a reload should bring the example back.
        if !self.state.mode.is_embed() {
            Route::leave();
        }
    }

    fn follow_route(&mut self) {
        let route = Route::current();
        let example = if let Route::Example(example) = route { Some(example.name) } else { None };
        let panes = match route {
            Route::Home if self.state.routed => return self.go_back(),
            Route::Home => return,
            Route::Broken(why) if self.state.input.is_empty() => {
                return self.halt(Halt::BadLink(why.into()));
            }
            Route::Broken(why) => return self.toast(Some(format!("{BAD_LINK}. {why}"))),
            Route::Example(example) => example.panes(),
            Route::Issue(address) => [Pane::text(address), Pane::default()],
            Route::Link(fragment) => {
                let blob = browser::text_blob(&fragment.into());
                let link = Attachment { name: "Link".into(), blob, sideless: true };
                [Pane::Attached(vec![link]), Pane::default()]
            }
        };
        // Going from one route to the next leaves the user's own text as the undo.
        match std::mem::replace(&mut self.state.routed, true) {
            true => self.state.input.overwrite(Contents::new(panes, None)),
            false => self.state.input.replace(Contents::new(panes, None)),
        }
        self.state.example = example;
        self.state.filter = Filter::default();
        self.fit_panes();
        self.next_turn();
        self.explain();
    }

    /// To what the panes held before an example, link or issue.
    fn go_back(&mut self) {
        self.next_turn();
        (self.state.routed, self.state.example) = (false, None);
        self.state.input.overwrite(Contents::default());
        self.state.input.undo();
        self.explain();
    }
}
