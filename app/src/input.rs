//! What the two panes hold, with one step of undo.

use web_sys::Blob;
use whydiff_protocol::{Side, SourceName};
use yew::AttrValue;

/// A text box with more than this takes too long to lay out and to type in.
pub const MOST_TEXT_BYTES: usize = 128 << 10;

#[derive(Clone, PartialEq)]
pub enum Pane {
    /// `file` names where the text came from, until it is edited.
    Text { text: AttrValue, file: Option<String> },
    /// Too large for a text box, or several at once. The page never reads them.
    Attached(Vec<Attachment>),
}

#[derive(Clone, PartialEq)]
pub struct Attachment {
    pub name: String,
    pub blob: Blob,
}

impl Default for Pane {
    fn default() -> Self {
        Self::text("")
    }
}

impl Pane {
    pub fn text(text: impl Into<AttrValue>) -> Self {
        Self::Text { text: text.into(), file: None }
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

#[derive(Default)]
pub struct Input {
    panes: [Pane; 2],
    undo: Option<[Pane; 2]>,
}

impl Input {
    pub fn pane(&self, side: Side) -> &Pane {
        &self.panes[side as usize]
    }

    pub fn is_empty(&self) -> bool {
        self.panes.iter().all(Pane::is_empty)
    }

    pub fn can_undo(&self) -> bool {
        self.undo.is_some()
    }

    /// The text box has its own undo for typing.
    pub fn type_in(&mut self, side: Side, text: String) {
        self.panes[side as usize] = Pane::text(text);
        self.undo = None;
    }

    pub fn fill(&mut self, side: Side, pane: Pane) {
        if !self.pane(side).is_empty() {
            self.undo = Some(self.panes.clone());
        }
        self.panes[side as usize] = pane;
    }

    pub fn replace(&mut self, panes: [Pane; 2]) {
        if !self.is_empty() {
            self.undo = Some(self.panes.clone());
        }
        self.overwrite(panes);
    }

    /// Replaces what is not worth an undo.
    pub fn overwrite(&mut self, panes: [Pane; 2]) {
        self.panes = panes;
    }

    pub fn swap(&mut self) {
        self.panes.reverse();
    }

    pub fn undo(&mut self) {
        if let Some(panes) = self.undo.take() {
            self.panes = panes;
        }
    }

    /// No two have the same name, so that a line in the report leads back to the right one.
    pub fn sources(&self) -> Vec<Source<'_>> {
        let mut sources: Vec<Source> = Vec::new();
        let mut add = |side, name: &str, content| {
            let taken = sources.iter().any(|source| source.name.name == name);
            let name = if taken { format!("{name} ({})", sources.len() + 1) } else { name.into() };
            sources.push(Source { name: SourceName { name, side }, content });
        };
        for side in Side::BOTH {
            match self.pane(side) {
                pane if pane.is_empty() => {}
                Pane::Text { text, file } => {
                    add(side, file.as_deref().unwrap_or(side.label()), Content::Text(text));
                }
                Pane::Attached(files) => {
                    files.iter().for_each(|file| add(side, &file.name, Content::Blob(&file.blob)));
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
        let file = Pane::Text { text: "{}".into(), file: Some("stack.json".into()) };
        let mut input = Input::default();
        input.replace([file.clone(), file]);
        assert_eq!(names(&input), ["stack.json", "stack.json (2)"]);
    }
}
