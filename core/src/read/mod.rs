//! Text to evidence. Only this module knows what the tools print.

mod collector;
mod pulumi;
mod terraform;

pub use collector::Collector;

use crate::evidence::Evidence;
use crate::source::{Span, Texts};
use crate::syntax::{Origin, json};
use crate::value::{Arena, Node};
use crate::{Error, Source};

/// One line of a cleaned text, without its line end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    pub span: Span,
}

/// Reads one tool's output. A new one is made for each source, and sees its parts in order.
pub trait Reader<'a> {
    /// Reads what begins at `lines[0]`, and returns how many lines it took: 0 if they are not its own.
    fn read_lines(&mut self, lines: &[Line<'a>], out: &mut Collector<'a>) -> usize;

    /// Reads a JSON value, and returns whether it is one of this tool's forms.
    fn read_document(&mut self, document: Node<'a>, out: &mut Collector<'a>) -> bool;

    /// Called at the end of the source.
    fn finish(&mut self, out: &mut Collector<'a>);
}

/// Decodes the sources and undoes what pasting did to them.
pub fn clean(sources: Vec<Source>) -> Result<Texts, Error> {
    let mut texts = Texts::default();
    for source in sources {
        texts.push(source.name, source.role, String::from_utf8_lossy(&source.bytes).into());
    }
    Ok(texts)
}

pub fn gather<'a>(texts: &'a Texts, arena: &'a Arena) -> Result<Evidence<'a>, Error> {
    let mut evidence = Evidence::default();
    for text in texts.all() {
        let mut out = Collector::new(arena, text, evidence);
        let mut readers: [Box<dyn Reader<'a> + 'a>; 2] =
            [Box::new(terraform::Terraform::default()), Box::new(pulumi::Pulumi::default())];
        let mut position = text.base;
        let mut lines = Vec::new();
        for line in text.content.split('\n') {
            lines.push(Line { text: line, span: Span::at(position, line.len()) });
            position += line.len() as u32 + 1;
        }
        let mut rest = &lines[..];
        while let Some(first) = rest.first() {
            let start = first.span.start;
            let tail = &text.content[(start - text.base) as usize..];
            let taken = if first.text.starts_with('{')
                && let Ok(parsed) = json::parse_prefix(arena, tail, Origin::At(start), 0)
            {
                let _ =
                    readers.iter_mut().any(|reader| reader.read_document(parsed.root, &mut out));
                rest.partition_point(|line| line.span.start < parsed.root.span.end)
            } else {
                let mut taken = readers.iter_mut().map(|reader| reader.read_lines(rest, &mut out));
                taken.find(|&count| count > 0).unwrap_or(1)
            };
            rest = &rest[taken..];
        }
        readers.iter_mut().for_each(|reader| reader.finish(&mut out));
        evidence = out.finish()?;
    }
    Ok(evidence)
}
