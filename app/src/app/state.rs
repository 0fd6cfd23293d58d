//! What the page is drawn from.

use whydiff_protocol::{Excerpt, Filter, Frame, Overview, Problem};

use crate::input::Input;

#[derive(Default)]
pub struct State {
    pub input: Input,
    /// The name of the example that the panes hold.
    pub example: Option<&'static str>,
    pub status: Status,
    /// The last answer stays in view while the next is worked out.
    pub answer: Option<Answer>,
    pub filter: Filter,
    pub settings: Settings,
    pub dialog: Option<Dialog>,
    pub toast: Option<String>,
}

#[derive(Default)]
pub enum Status {
    #[default]
    Resting,
    Working {
        step: String,
        done: u8,
    },
    /// Laying out every row of a large stack takes seconds.
    Unfolding,
    Halted(Halt),
}

/// Why there is input and no answer.
pub enum Halt {
    Unreadable(Problem),
    Cancelled,
    Crashed,
    NotLoaded,
}

pub struct Answer {
    pub overview: Overview,
    /// The first one arrives just after the overview.
    pub frame: Option<Frame>,
    /// Counts the frames, so that a list can tell a new one from a redraw.
    pub serial: u32,
}

#[derive(Default)]
pub struct Settings {
    pub prefers_unified: bool,
    pub narrow: bool,
    /// On a narrow window, where the list is closed at first.
    pub resource_list_open: bool,
    pub shortcuts_off: bool,
    /// The language that snippets are shown in, where they come in it.
    pub language: String,
}

impl Settings {
    pub fn unified(&self) -> bool {
        self.prefers_unified || self.narrow
    }
}

pub enum Dialog {
    Shortcuts,
    Excerpt(Excerpt),
}

impl State {
    pub fn frame(&self) -> Option<&Frame> {
        self.answer.as_ref()?.frame.as_ref()
    }

    pub fn is_working(&self) -> bool {
        matches!(self.status, Status::Working { .. } | Status::Unfolding)
    }
}
