//! Changes to the input.

use gloo::timers::callback::Timeout;
use whydiff_protocol::Filter;

use super::{App, Message};
use crate::action::{Action, InputAction};
use crate::files;
use crate::route::Route;

const TYPING_PAUSE_MS: u32 = 150;

impl App {
    pub(super) fn edit(&mut self, action: InputAction) {
        let input = &mut self.state.input;
        match action {
            InputAction::FollowRoute => return self.follow_route(),
            InputAction::Open(side, chosen) => {
                for (side, chosen) in files::share_out(side, chosen, input) {
                    self.link.send_future(async move {
                        let pane = files::into_pane(chosen).await;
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
        self.state.example = None;
        Route::leave();
    }

    fn follow_route(&mut self) {
        match Route::current() {
            Route::Home => {
                // The user went back from an example.
                if self.state.example.take().is_some() {
                    self.state.input.overwrite(Default::default());
                    self.state.input.undo();
                    self.explain();
                }
            }
            Route::UnknownExample => self.toast(Some("There is no example of that name.".into())),
            Route::Example(example) => {
                // Going from one example to the next leaves the user's own text as the undo.
                match self.state.example.replace(example.name) {
                    Some(_) => self.state.input.overwrite(example.panes()),
                    None => self.state.input.replace(example.panes()),
                }
                self.state.filter = Filter::default();
                self.explain();
            }
        }
    }
}
