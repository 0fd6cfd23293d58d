//! Walks the lines of a body, past comments and cuts, and decides where each bracket ends.
//!
//! Brackets give the structure, since indentation is often lost. Where a bracket is missing,
//! indentation that has proved sound stands in for it.

use std::collections::BTreeSet;

use super::header::{Header, Opening};
use super::line::{Bracket, Head, Statement, Symbol, is_elision};
use super::{OUTPUTS_TITLE, wrap};
use crate::evidence::Sides;
use crate::read::terraform::{diagnostic, landmark, next_filled};
use crate::read::{Collector, Line};
use crate::source::Span;
use crate::value::{Data, Marks, Node};

const LEFT_OUT: &str = "Lines are left out here, and may hold more changes.";
const NOT_UNDERSTOOD: &str = "This line of the plan was not understood.";
const NO_END: &str = "The text stops inside a resource, so changes may be missing.";
pub const NO_START: &str = "The text begins inside a resource, so changes may be missing.";

/// The columns that a line can have when all indentation is lost: 0, or 2 after a symbol.
const FLUSH: usize = 2;

/// What a warning above a secret says of its mark.
#[derive(Clone, Copy)]
pub struct Marking {
    is_gained: bool,
    is_all_that_changes: bool,
}

impl Marking {
    pub fn apply<'a>(self, shown: Sides<Node<'a>>) -> Sides<Node<'a>> {
        let plain = Node::new(Data::Masked(""), shown.after.span);
        match (self.is_all_that_changes, self.is_gained) {
            (false, _) => shown,
            (true, true) => Sides::new(plain, plain.with(Marks::SECRET)),
            (true, false) => Sides::new(plain.with(Marks::SECRET), plain),
        }
    }
}

enum Kind<'a> {
    Resource,
    /// Fields without the line that opens them. Holds the attributes seen so far.
    Fragment(BTreeSet<(&'a str, Symbol)>),
    Nested {
        column: usize,
    },
}

/// An open bracket, and what its comments have said.
pub struct Scope<'a> {
    pub bracket: Bracket,
    pub symbol: Symbol,
    pub span: Span,
    pub is_partial: bool,
    pub is_masked: bool,
    /// Where members were left out since the last one.
    pub gap: Option<Span>,
    /// For the next member.
    pub marking: Option<Marking>,
    kind: Kind<'a>,
    first_column: Option<usize>,
}

impl<'a> Scope<'a> {
    fn new(kind: Kind<'a>, bracket: Bracket, symbol: Symbol, span: Span) -> Self {
        let is_partial = matches!(kind, Kind::Fragment(_));
        let (gap, marking, first_column) = (None, None, None);
        Self {
            bracket,
            symbol,
            span,
            is_partial,
            is_masked: false,
            gap,
            marking,
            kind,
            first_column,
        }
    }

    pub fn resource(span: Span) -> Self {
        Self::new(Kind::Resource, Bracket::Brace, Symbol::Update, span)
    }

    pub fn fragment(bracket: Bracket, span: Span) -> Self {
        Self::new(Kind::Fragment(BTreeSet::new()), bracket, Symbol::Update, span)
    }

    pub fn nested(bracket: Bracket, opener: &Statement<'a>) -> Self {
        Self::new(Kind::Nested { column: opener.column }, bracket, opener.symbol, opener.span)
    }

    fn skip(&mut self, span: Span) {
        self.is_partial = true;
        self.gap = Some(span);
    }

    /// The column of the opening line, if indentation can be trusted in this scope.
    fn margin(&self, was_cut: bool) -> Option<usize> {
        let column = match self.kind {
            Kind::Nested { column } => column,
            _ => self.first_column?.checked_sub(4)?,
        };
        let is_indented = self.first_column.map_or(was_cut, |first| first > column + FLUSH);
        (column > FLUSH && is_indented).then_some(column)
    }

    fn place(&mut self, line: &Statement<'a>, after_blank: bool, was_cut: bool) -> Place {
        let is_nested = matches!(self.kind, Kind::Nested { .. });
        let margin = self.margin(was_cut);
        if let Some(bracket) = line.closes() {
            return match margin.filter(|_| was_cut) {
                Some(margin) if line.column > margin + FLUSH => Place::Astray,
                Some(margin) if line.column + FLUSH < margin && is_nested => Place::Outside,
                _ if bracket == self.bracket || matches!(self.kind, Kind::Fragment(_)) => {
                    Place::Inside
                }
                _ if is_nested && bracket != Bracket::Heredoc => Place::Outside,
                _ => Place::Astray,
            };
        }
        let fits = (line.head == Head::None) != (self.bracket == Bracket::Brace);
        let is_code = after_blank && line.symbol == Symbol::Same;
        let is_outside = match &mut self.kind {
            Kind::Fragment(seen) => {
                let repeats =
                    matches!(line.head, Head::Attribute(key) if !seen.insert((key, line.symbol)));
                !fits || repeats || is_code && line.column <= FLUSH
            }
            _ if margin.is_some() && is_code && line.column == 0 => true,
            Kind::Resource => false,
            Kind::Nested { .. } => {
                let is_indented = was_cut || line.column > FLUSH;
                margin.map_or(!fits, |margin| is_indented && line.column <= margin)
            }
        };
        match (is_outside, fits) {
            (true, _) => Place::Outside,
            (false, true) => Place::Inside,
            (false, false) => Place::Astray,
        }
    }
}

enum Place {
    Inside,
    /// It belongs to an enclosing bracket, or to what follows the resource.
    Outside,
    /// It belongs to a bracket whose opening line is missing.
    Astray,
}

pub struct Cursor<'a, 'r> {
    /// The next line to read.
    pub at: usize,
    pub out: &'r mut Collector<'a>,
    lines: &'r [Line<'a>],
    last_damage: Option<&'static str>,
}

impl<'a, 'r> Cursor<'a, 'r> {
    pub fn new(lines: &'r [Line<'a>], at: usize, out: &'r mut Collector<'a>) -> Self {
        Self { at, out, lines, last_damage: None }
    }

    pub fn rest(&self) -> &'r [Line<'a>] {
        &self.lines[self.at..]
    }

    pub fn last_span(&self) -> Span {
        self.lines[self.at.saturating_sub(1)].span
    }

    pub fn damage(&mut self, span: Span, cause: &'static str) {
        if self.last_damage.replace(cause) != Some(cause) {
            self.out.unread(span, cause);
        }
    }

    pub fn refuse(&mut self, span: Span, cause: String) {
        self.out.refuse(span, cause);
        self.at = self.lines.len();
    }

    pub fn take_statement(&mut self) -> Option<Statement<'a>> {
        self.lines.get(self.at)?;
        let (statement, length) = wrap::statement(self.out.arena, self.lines, self.at)?;
        self.at += length;
        Some(statement)
    }

    /// The scope's next member or its closing line. None if it ends without one.
    pub fn next(&mut self, scope: &mut Scope<'a>) -> Option<Statement<'a>> {
        let is_fragment = matches!(scope.kind, Kind::Fragment(_));
        while let Some(index) = next_filled(self.lines, self.at) {
            let line = self.lines[index];
            let text = line.text.trim_ascii();
            if let Some(comment) = text.strip_prefix('#').filter(|_| !is_elision(text)) {
                if Header::parse(text).is_some() || is_fragment && !is_plan_comment(comment) {
                    break;
                }
                self.at = index + 1;
                self.comment(comment, scope);
            } else if let Some((statement, length)) = self.statement_at(index) {
                let was_cut = self.last_damage.is_some();
                let place = scope.place(&statement, index > self.at, was_cut);
                if matches!(place, Place::Outside) {
                    break;
                }
                self.at = index + length;
                if matches!(place, Place::Inside) {
                    scope.first_column.get_or_insert(statement.column);
                    return Some(statement);
                }
                self.damage(line.span, NOT_UNDERSTOOD);
            } else if is_elision(text) || !is_fragment && self.is_interruption(index) {
                self.at = index + 1;
                self.damage(line.span, if is_elision(text) { LEFT_OUT } else { NOT_UNDERSTOOD });
                scope.skip(line.span);
            } else {
                break;
            }
        }
        if !is_fragment {
            scope.skip(self.last_span());
            self.damage(self.last_span(), NO_END);
        }
        None
    }

    fn statement_at(&self, index: usize) -> Option<(Statement<'a>, usize)> {
        let text = self.lines[index].text;
        let is_cut = text.len() < 80 && !text.contains(['=', '"']) && is_elision(text);
        if is_cut { None } else { wrap::statement(self.out.arena, self.lines, index) }
    }

    fn comment(&mut self, comment: &str, scope: &mut Scope<'a>) {
        let mut words = comment.trim_ascii_start();
        // The tool's comments are indented, so one that goes on at column 0 was wrapped.
        if let Some(next) = self.rest().first().map(|line| line.text)
            && is_plan_comment(words)
            && !words.ends_with([')', '.'])
            && next
                .trim_ascii_start()
                .starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == ')')
            && !next.contains(['=', '{', ':'])
        {
            self.at += 1;
            words = self.out.arena.str(&format!("{words} {next}"));
        }
        if words.starts_with('(') {
            scope.skip(self.last_span());
        } else if words.starts_with("At least one attribute in this block") {
            scope.is_masked = true;
        } else if words.starts_with("Warning: this") {
            let is_gained = !words.contains("no longer");
            scope.marking = Some(Marking { is_gained, is_all_that_changes: false });
        }
        if let Some(marking) = &mut scope.marking {
            marking.is_all_that_changes |= words.ends_with("unchanged.");
        }
    }

    /// Whether the body goes on after this line, which is not one of its own.
    fn is_interruption(&self, index: usize) -> bool {
        let text = self.lines[index].text;
        let starts_more = Opening::parse(text).is_some()
            || Header::parse(text).is_some()
            || landmark::parse(text).is_some()
            || diagnostic::is_start(text)
            || text.trim_ascii() == OUTPUTS_TITLE;
        let goes_on = |line: &Line<'a>| {
            line.text.trim_ascii_start().starts_with("# (")
                || wrap::exact(self.out.arena, *line).is_some_and(|next| {
                    next.symbol != Symbol::Same || next.column > FLUSH || next.closes().is_some()
                })
        };
        let is_attached = index == self.at || text.starts_with(' ');
        let mut near = self.lines[index + 1..].iter().take(3);
        !starts_more && is_attached && near.any(goes_on)
    }
}

/// Whether the tool wrote this comment, given without its `#`.
pub fn is_plan_comment(comment: &str) -> bool {
    let words = comment.trim_ascii_start();
    let starts = ["Warning: this", "display in UI", "after applying", "At least one", "so its"];
    words.starts_with('(') && words.contains(" unchanged")
        || starts.iter().any(|start| words.starts_with(start))
}
