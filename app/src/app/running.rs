//! The life of one explanation: starting it, following it, and stopping it.

use wasm_bindgen::JsValue;
use web_sys::Blob;
use whydiff_protocol::{Command, Filter, Overview, Reply, Request, SourceName, Thread};

use super::{Answer, App, Dialog, Halt, Loading, Message, Status};
use crate::browser;
use crate::engine::{self, Engine, Event, Program};
use crate::input::{Content, Origin, Source};

impl App {
    pub(super) fn load_program(&mut self) {
        self.program = Loading::Pending;
        self.link.send_future(async { Message::Loaded(Program::load().await) });
    }

    pub(super) fn program_loaded(&mut self, program: Result<Program, JsValue>) {
        match program {
            Ok(program) => {
                self.program = Loading::Ready(program);
                if self.state.is_working() {
                    self.explain();
                }
            }
            Err(_) => {
                self.program = Loading::Failed;
                self.halt(Halt::NotLoaded);
            }
        }
    }

    pub(super) fn explain(&mut self) {
        self.run(true);
    }

    pub(super) fn run(&mut self, open_links: bool) {
        self.typing_pause = None;
        self.state.dialog.take_if(|dialog| matches!(dialog, Dialog::Share(_)));
        // Only a new worker can supersede a busy one, or give back the memory of a cleared input.
        if self.state.is_working() || self.state.input.is_empty() {
            self.engine = None;
        }
        if matches!(self.program, Loading::Failed) {
            self.load_program();
        }
        if self.state.input.is_empty() {
            self.state.status = Status::Resting;
            self.state.answer = None;
            self.state.filter = Filter::default();
            return;
        }
        if let Some((_, issue)) = self.state.input.issue() {
            return self.halt(Halt::Asking(issue));
        }
        self.state.status = Status::Working { step: "Starting the engine".into(), done: 0 };
        let Loading::Ready(program) = &self.program else { return };
        if self.engine.is_none() {
            match Engine::start(program, self.link.callback(Message::Engine)) {
                Ok(engine) => self.engine = Some(engine),
                Err(_) => return self.halt(Halt::NotLoaded),
            }
        }
        let (sources, blobs): (Vec<_>, Vec<_>) =
            self.state.input.sources().into_iter().map(with_blob).unzip();
        let thread = match self.state.input.origin() {
            Some(Origin::Issue { thread, .. }) => thread.clone(),
            _ => Thread::default(),
        };
        let assets = engine::assets();
        self.request(&Request::Explain { sources, assets, open_links, thread }, &blobs);
    }

    pub(super) fn request(&self, request: &Request, blobs: &[Blob]) {
        if let Some(engine) = &self.engine {
            engine.send(request, blobs);
        }
    }

    pub(super) fn stop(&mut self, halt: Halt) {
        self.engine = None;
        self.next_turn();
        self.halt(halt);
    }

    pub(super) fn halt(&mut self, halt: Halt) {
        self.state.dialog.take_if(|dialog| matches!(dialog, Dialog::Share(_)));
        self.state.status = Status::Halted(halt);
        self.state.answer = None;
    }

    pub(super) fn hear(&mut self, event: Event) {
        let Event::Replied(reply, blobs) = event else { return self.stop(Halt::Crashed) };
        match *reply {
            Reply::Progress { step, done } => self.state.status = Status::Working { step, done },
            Reply::Failed(problem) => self.halt(Halt::Unreadable(problem)),
            Reply::Opened(opened) => self.link_opened(opened, blobs),
            Reply::BadLink(why) => self.halt(Halt::BadLink(why)),
            Reply::Shared(offer) => self.offered(offer, blobs),
            Reply::Answered(overview) => self.answered(overview),
            Reply::Frame(frame) => {
                if matches!(self.state.status, Status::Unfolding) {
                    self.state.status = Status::Resting;
                }
                if let Some(answer) = &mut self.state.answer {
                    answer.frame = Some(frame);
                    answer.serial += 1;
                }
            }
            Reply::Exported(format) => {
                blobs.into_iter().for_each(|blob| self.deliver(format, blob))
            }
            Reply::Excerpt(excerpt) => self.state.dialog = Some(Dialog::Excerpt(excerpt)),
        }
    }

    fn answered(&mut self, overview: Overview) {
        // A part of the filter whose button has gone could never be switched off.
        let filter = &mut self.state.filter;
        filter.verdicts.retain(|kept| overview.tallies.iter().any(|tally| tally.verdict == *kept));
        filter.only_destroyed &= overview.destroyed > 0;
        filter.repeat = None;
        let command = Command::Filter(filter.clone());
        for command in [Some(command), self.destination.take()].into_iter().flatten() {
            self.request(&Request::View(command), &[]);
        }

        self.state.status = Status::Resting;
        match &mut self.state.answer {
            Some(answer) => answer.overview = overview,
            none => *none = Some(Answer { overview, frame: None, serial: 0 }),
        }
    }
}

pub(super) fn with_blob(source: Source) -> (SourceName, Blob) {
    let blob = match source.content {
        Content::Text(text) => browser::text_blob(&text.into()),
        Content::Blob(blob) => blob.clone(),
    };
    (source.name, blob)
}
