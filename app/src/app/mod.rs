//! The root component: all the page's state, and the one place where it changes.

mod editing;
mod listeners;
mod running;
mod state;
mod using;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use yew::html::Scope;
use yew::prelude::*;

use crate::action::{Action, Dispatch, InputAction};
use crate::engine::{self, Engine, Program};
use crate::ui;
pub use state::{Answer, Dialog, Halt, Settings, State, Status};

pub enum Message {
    Action(Action),
    Key(KeyboardEvent),
    Loaded(Result<Program, JsValue>),
    Engine(engine::Event),
    /// The user has paused in typing.
    Settled,
    Toast(Option<String>),
}

pub struct App {
    state: State,
    link: Scope<Self>,
    dispatch: Dispatch,
    program: Loading,
    engine: Option<Engine>,
    typing_pause: Option<Timeout>,
    toast_end: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

enum Loading {
    Pending,
    Failed,
    Ready(Program),
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let dispatch = Dispatch(link.callback(Message::Action));
        let mut app = Self {
            state: State::default(),
            _listeners: listeners::on_window(&dispatch, link.callback(Message::Key)),
            link,
            dispatch,
            program: Loading::Pending,
            engine: None,
            typing_pause: None,
            toast_end: None,
        };
        app.load_program();
        app.edit(InputAction::FollowRoute);
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Action(action) => return self.act(action),
            Message::Key(event) => return self.press(&event),
            Message::Loaded(program) => self.program_loaded(program),
            Message::Engine(event) => self.hear(event),
            Message::Settled => self.explain(),
            Message::Toast(text) => self.toast(text),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        ui::page(&self.state, &self.dispatch)
    }
}
