//! What the two panes hold, with one step of undo.

use web_sys::Blob;
use whydiff_protocol::{Side, SourceName, Thread};
use yew::AttrValue;

use crate::github::Issue;

/// A text box with more than this takes too long to lay out and to type in.
pub const MOST_TEXT_BYTES: usize = 128 << 10;

#[derive(Clone, PartialEq)]
pub enum Pane {
    /// `file` names where the text came from, until it is edited.
    Text { text: AttrValue, file: Option<String>, sideless: bool },
    /// Too large for a text box, or several at once. The page never reads them.
    Attached(Vec<Attachment>),
}

#[derive(Clone, PartialEq)]
pub struct Attachment {
    pub name: String,
    pub blob: Blob,
    /// As in [`SourceName`].
    pub sideless: bool,
}

impl Default for Pane {
    fn default() -> Self {
        Self::text("")
    }
}

impl Pane {
    pub fn text(text: impl Into<AttrValue>) -> Self {
        Self::Text { text: text.into(), file: None, sideless: false }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Text { text, .. } if text.trim().is_empty())
    }
}

/// One text or file, under the name that the report uses for it.
pub struct Source<'a> {
    pub name: SourceName,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    Text(&'a str),
    Blob(&'a Blob),
}

/// Where input came from, if the user did not give it.
#[derive(Clone)]
pub enum Origin {
    Link { redacted: bool, left_out: usize },
    Issue { issue: Issue, title: String, thread: Thread },
}

#[derive(Clone, Default)]
pub struct Contents {
    panes: [Pane; 2],
    /// With the panes that it filled. It holds until one of those changes.
    origin: Option<(Origin, [bool; 2])>,
}

impl Contents {
    pub fn new(panes: [Pane; 2], origin: Option<Origin>) -> Self {
        let filled = panes.each_ref().map(|pane| !pane.is_empty());
        Self { panes, origin: origin.map(|origin| (origin, filled)) }
    }

    fn set(&mut self, side: Side, pane: Pane) {
        self.panes[side as usize] = pane;
        self.origin.take_if(|(_, filled)| filled[side as usize]);
    }
}

#[derive(Default)]
pub struct Input {
    now: Contents,
    undo: Option<Contents>,
}

impl Input {
    pub fn pane(&self, side: Side) -> &Pane {
        &self.now.panes[side as usize]
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.now.origin.as_ref().map(|(origin, _)| origin)
    }

    /// How many changed resources the link that this came from lacks.
    pub fn left_out(&self) -> usize {
        match self.origin() {
            Some(Origin::Link { left_out, .. }) => *left_out,
            _ => 0,
        }
    }

    /// The GitHub issue whose address is all that a pane holds.
    pub fn issue(&self) -> Option<(Side, Issue)> {
        Side::BOTH.into_iter().find_map(|side| match self.pane(side) {
            Pane::Text { text, .. } => Some((side, Issue::at(text)?)),
            Pane::Attached(_) => None,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.now.panes.iter().all(Pane::is_empty)
    }

    pub fn can_undo(&self) -> bool {
        self.undo.is_some()
    }

    /// The text box has its own undo for typing.
    pub fn type_in(&mut self, side: Side, text: String) {
        self.now.set(side, Pane::text(text));
        self.undo = None;
    }

    pub fn fill(&mut self, side: Side, pane: Pane) {
        if !self.pane(side).is_empty() {
            self.undo = Some(self.now.clone());
        }
        self.now.set(side, pane);
    }

    pub fn replace(&mut self, contents: Contents) {
        if !self.is_empty() {
            self.undo = Some(self.now.clone());
        }
        self.overwrite(contents);
    }

    /// Replaces what is not worth an undo.
    pub fn overwrite(&mut self, contents: Contents) {
        self.now = contents;
    }

    /// Replaces links with what they lead to. Undo leaves them out, or they would open again.
    pub fn follow(&mut self, links: &[Side], contents: Contents) {
        links.iter().for_each(|&side| self.now.set(side, Pane::default()));
        self.replace(contents);
    }

    pub fn swap(&mut self) {
        self.now.panes.reverse();
        self.now.origin.iter_mut().for_each(|(_, filled)| filled.reverse());
    }

    pub fn undo(&mut self) {
        if let Some(contents) = self.undo.take() {
            self.now = contents;
        }
    }

    /// No two have the same name, so that a line in the report leads back to the right one.
    pub fn sources(&self) -> Vec<Source<'_>> {
        let mut sources: Vec<Source> = Vec::new();
        let mut add = |side, name: &str, sideless, content| {
            let taken = sources.iter().any(|source| source.name.name == name);
            let name = if taken { format!("{name} ({})", sources.len() + 1) } else { name.into() };
            sources.push(Source { name: SourceName { name, side, sideless }, content });
        };
        for side in Side::BOTH {
            match self.pane(side) {
                pane if pane.is_empty() => {}
                Pane::Text { text, file, sideless } => {
                    let name = file.as_deref().unwrap_or(side.label());
                    add(side, name, *sideless, Content::Text(text));
                }
                Pane::Attached(files) => {
                    for file in files {
                        add(side, &file.name, file.sideless, Content::Blob(&file.blob));
                    }
                }
            }
        }
        sources
    }

    pub fn source(&self, name: &str) -> Option<Source<'_>> {
        self.sources().into_iter().find(|source| source.name.name == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(input: &Input) -> Vec<String> {
        input.sources().into_iter().map(|source| source.name.name).collect()
    }

    #[test]
    fn clearing_twice_still_undoes_to_the_text() {
        let mut input = Input::default();
        input.type_in(Side::Inputs, "{}".into());
        input.replace(Default::default());
        input.replace(Default::default());
        assert!(input.is_empty());
        input.undo();
        assert_eq!(names(&input), ["Inputs"]);
    }

    #[test]
    fn files_with_one_name_are_told_apart() {
        let file =
            Pane::Text { text: "{}".into(), file: Some("stack.json".into()), sideless: false };
        let mut input = Input::default();
        input.replace(Contents::new([file.clone(), file], None));
        assert_eq!(names(&input), ["stack.json", "stack.json (2)"]);
    }

    #[test]
    fn a_links_caveat_lasts_as_long_as_its_text() {
        let mut input = Input::default();
        let origin = Origin::Link { redacted: true, left_out: 2 };
        input.replace(Contents::new([Pane::text("plan"), Pane::default()], Some(origin)));
        input.swap();
        input.type_in(Side::State, "schema".into());
        input.replace(Contents::default());
        input.undo();
        assert_eq!(input.left_out(), 2);
        input.type_in(Side::Inputs, "another plan".into());
        assert_eq!(input.left_out(), 0);
    }
}
