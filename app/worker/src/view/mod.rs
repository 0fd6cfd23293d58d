//! Turns a report and the user's choices into the lines on screen. Nothing here needs a browser.
//!
//! `filter` picks the findings, `fold` picks the rows, `layout` puts them in one long list, and
//! `draw` fills in the few lines that the page asked for.

mod detail;
mod document;
mod draw;
mod filter;
mod fold;
mod layout;
mod navigate;
mod overview;
mod pieces;
mod repeats;
mod share;
#[cfg(test)]
mod tests;

use whydiff_core::Explanation;
use whydiff_core::report::Finding;
use whydiff_protocol::{Command, Filter, FindingRef, Frame, List, Overview, Slice, Thread, Window};

use document::Document;
use filter::Matches;
use layout::{Choices, Slot};
use navigate::Direction;
pub use pieces::shortened;

pub struct View {
    document: Document,
    filter: Filter,
    matches: Matches,
    choices: Choices,
    slots: Vec<Slot>,
    line_window: Window,
    resource_window: Window,
}

impl View {
    pub fn new(explanation: Explanation, thread: Thread) -> Self {
        let document = Document::new(explanation, thread);
        Self {
            matches: Matches::default(),
            choices: Choices::at_first(&document),
            slots: Vec::new(),
            line_window: Window::default(),
            resource_window: Window::default(),
            filter: Filter::default(),
            document,
        }
    }

    pub fn explanation(&self) -> &Explanation {
        &self.document.explanation
    }

    pub fn overview(&self) -> Overview {
        overview::of(&self.document)
    }

    /// Nothing is laid out until the first command, which sets the filter.
    pub fn apply(&mut self, command: Command) -> Frame {
        let only_scrolls = matches!(command, Command::Scroll(..));
        let goal = self.choose(command);
        if !only_scrolls {
            self.slots = layout::lay_out(&self.document, &self.matches, &self.choices);
        }
        self.frame(goal)
    }

    fn choose(&mut self, command: Command) -> Option<Goal> {
        match command {
            Command::Filter(filter) => {
                self.filter = filter;
                self.line_window.start = 0;
                self.resource_window.start = 0;
                self.match_again();
            }
            Command::Scroll(List::Lines, window) => self.line_window = window,
            Command::Scroll(List::Resources, window) => self.resource_window = window,
            Command::ToggleResource(resource) => {
                let open = self.is_open(resource);
                self.choices.set_open(resource, !open);
            }
            Command::GoToResource(resource) => return self.go_to(resource),
            Command::GoToFinding(id) => return self.open_first(&|_, finding| finding.id == id),
            Command::GoToPost(url) => {
                return self.open_first(&|document, finding| {
                    document.post_of(finding).is_some_and(|post| post.url == url)
                });
            }
            Command::ShowUnchanged => {
                self.choices.show_unchanged = true;
                self.match_again();
            }
            Command::OpenFold { resource, rows } => self.choices.open_fold(resource, rows),
            Command::UnfoldAll(unfold) => {
                self.choices.unfold_all(unfold);
                self.match_again();
            }
            Command::ShowWholeValue { resource, row } => {
                self.choices.whole_values.push((resource, row));
            }
            Command::ToggleDetail(finding) => self.choices.toggle_detail(finding),
            Command::NextFinding => return self.step(Direction::Next),
            Command::PreviousFinding => return self.step(Direction::Previous),
        }
        None
    }

    fn match_again(&mut self) {
        self.matches = Matches::of(&self.document, &self.filter, self.choices.show_unchanged);
    }

    fn is_open(&self, resource: usize) -> bool {
        self.matches.get(resource).is_some_and(|found| self.choices.is_open(found))
    }

    /// The origin of a knock-on change may be filtered out, and must still be reachable.
    fn go_to(&mut self, resource: usize) -> Option<Goal> {
        // A click on the last report can arrive just after this one has replaced it.
        self.document.report().resources.get(resource)?;
        self.matches.admit(&self.document, resource);
        self.choices.set_open(resource, true);
        self.choices.current = Some(resource);
        self.choices.selected = None;
        Some(Goal::Resource(resource))
    }

    fn open_first(&mut self, is_wanted: &dyn Fn(&Document, &Finding) -> bool) -> Option<Goal> {
        let mut resources = self.document.report().resources.iter().enumerate();
        let finding = resources.find_map(|(resource, found)| {
            let finding = found.findings.iter().position(|one| is_wanted(&self.document, one))?;
            Some(FindingRef { resource, finding })
        })?;
        self.choices.select(finding);
        self.choices.set_open(finding.resource, true);
        self.choices.details = vec![finding];
        Some(Goal::Finding(finding))
    }

    fn step(&mut self, direction: Direction) -> Option<Goal> {
        let finding = navigate::step(&self.document, &self.matches, &self.choices, direction)?;
        self.choices.select(finding);
        self.choices.set_open(finding.resource, true);
        Some(Goal::Finding(finding))
    }

    fn frame(&mut self, goal: Option<Goal>) -> Frame {
        let headers: Vec<Slot> = self.matches.resources().map(Slot::header).collect();
        let line_goal = goal.and_then(|goal| self.slots.iter().position(|slot| goal.is_at(slot)));
        let header_goal = goal.and_then(|goal| self.matches.position(goal.resource()));
        self.line_window = placed(self.line_window, self.slots.len(), line_goal);
        self.resource_window = placed(self.resource_window, headers.len(), header_goal);
        Frame {
            lines: self.slice(&self.slots, self.line_window, line_goal),
            resources: self.slice(&headers, self.resource_window, header_goal),
            findings: self.matches.finding_count(),
            selection: navigate::selection(&self.document, &self.matches, &self.choices),
            all_unfolded: self.choices.all_unfolded,
        }
    }

    fn slice(&self, slots: &[Slot], window: Window, goal: Option<usize>) -> Slice {
        let drawn = slots.iter().skip(window.start).take(window.count);
        Slice {
            start: window.start,
            total: slots.len(),
            lines: drawn.map(|slot| (slot.key(), self.draw(slot))).collect(),
            target: goal.map(|index| slots[index].key()),
        }
    }
}

/// What a command brings into view.
#[derive(Clone, Copy)]
enum Goal {
    Resource(usize),
    Finding(FindingRef),
}

impl Goal {
    fn resource(self) -> usize {
        match self {
            Goal::Resource(resource) | Goal::Finding(FindingRef { resource, .. }) => resource,
        }
    }

    fn is_at(self, slot: &Slot) -> bool {
        match self {
            Goal::Resource(resource) => *slot == Slot::header(resource),
            Goal::Finding(finding) => slot.explains() == Some(finding),
        }
    }
}

/// The window moved to hold the goal, and to lie inside a list that may have shrunk.
fn placed(window: Window, total: usize, goal: Option<usize>) -> Window {
    let start = match goal {
        Some(goal) if !(window.start..window.start + window.count).contains(&goal) => {
            goal.saturating_sub(window.count / 2)
        }
        _ => window.start,
    };
    Window { start: start.min(total.saturating_sub(window.count)), ..window }
}
