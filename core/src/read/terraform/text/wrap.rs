//! Reads a body line, and puts it together again if a terminal or mail program wrapped it.

use super::header::Header;
use super::lexer::Lexer;
use super::line::{Head, Statement, Symbol, split_symbol};
use crate::read::Line;
use crate::syntax::Origin;
use crate::value::Arena;
use crate::value::text::{after, unindented};

/// How often one line may be broken outside its strings.
const MAX_BREAKS: usize = 4;

/// How many lines each way are searched for the width of the wrap.
const NEIGHBOURS: usize = 16;

pub fn exact<'a>(arena: &'a Arena, line: Line<'a>) -> Option<Statement<'a>> {
    Lexer::new(arena, line.text, Origin::At(line.span.start)).exact()
}

pub fn edited<'a>(arena: &'a Arena, line: Line<'a>) -> Option<Statement<'a>> {
    Lexer::new(arena, line.text, Origin::At(line.span.start)).edited()
}

/// The statement that begins at `lines[at]`, and how many lines it takes.
pub fn statement<'a>(
    arena: &'a Arena,
    lines: &[Line<'a>],
    at: usize,
) -> Option<(Statement<'a>, usize)> {
    let alone = exact(arena, lines[at]);
    if let Some(statement) = alone
        && !statement.lacks_new_value()
        && !is_tail(lines.get(at + 1))
    {
        return Some((statement, 1));
    }
    rejoined(arena, lines, at).or_else(|| Some((alone.or_else(|| edited(arena, lines[at]))?, 1)))
}

/// Whether the line can only be the end of the one above.
fn is_tail(line: Option<&Line<'_>>) -> bool {
    let text = line.map_or("", |line| unindented(line.text).trim_ascii_end());
    if !matches!(text.as_bytes(), [b'-' | b'#' | b'f' | b',', ..]) {
        return false;
    }
    ["->", "# forces", "# whitespace", "force replacement"]
        .iter()
        .any(|end| after(text, end).is_some())
        || matches!(text, "," | "#")
}

fn stands_alone<'a>(arena: &'a Arena, line: Line<'a>) -> bool {
    let is_own = |statement: Statement| {
        statement.head != Head::None
            || statement.symbol != Symbol::Same
            || statement.closes().is_some() && !line.text.starts_with(')')
    };
    let text = line.text.trim_ascii();
    text.is_empty()
        || text.starts_with("# (")
        || Header::parse(text).is_some()
        || exact(arena, line).is_some_and(is_own)
}

fn rejoined<'a>(arena: &'a Arena, lines: &[Line<'a>], at: usize) -> Option<(Statement<'a>, usize)> {
    let mut joined = String::from(lines[at].text);
    let mut quotes = Quotes::default();
    quotes.pass(&joined);
    let mut breaks = 0;
    for (index, line) in lines.iter().enumerate().skip(at + 1) {
        if breaks == MAX_BREAKS || stands_alone(arena, *line) {
            break;
        }
        if lost_a_blank(lines, index, quotes.inside) {
            joined.push(' ');
        }
        joined.push_str(line.text);
        quotes.pass(line.text);
        if quotes.inside {
            continue;
        }
        breaks += 1;
        let origin = Origin::Inside(lines[at].span.to(line.span));
        if let Some(statement) = Lexer::new(arena, arena.str(&joined), origin).exact()
            && !statement.lacks_new_value()
            && !is_tail(lines.get(index + 1))
        {
            return Some((statement, index + 1 - at));
        }
    }
    None
}

/// Whether the break above `lines[index]` took the place of a blank. A terminal breaks at its last
/// column, even inside a word, so there a broken line is as long as any near it.
pub fn lost_a_blank(lines: &[Line<'_>], index: usize, in_text: bool) -> bool {
    let (above, below) = (lines[index - 1].text, lines[index].text);
    if above.ends_with(' ') || below.starts_with(' ') {
        return false;
    }
    if !in_text {
        let last_word = above.rsplit([' ', '(']).next().unwrap_or(above);
        let words =
            ["#", "known", "after", "sensitive", "forces", "force", "whitespace", "changes"];
        return words.contains(&last_word) && !(last_word == "force" && below.starts_with("s"))
            || last_word == "-" && !below.starts_with('>');
    }
    let width = above.chars().count();
    let near = &lines[index.saturating_sub(NEIGHBOURS)..lines.len().min(index + NEIGHBOURS)];
    let is_of_plan = |text: &str| text.starts_with(' ') || split_symbol(text).0 != Symbol::Same;
    near.iter().any(|line| is_of_plan(line.text) && line.text.chars().nth(width).is_some())
}

/// Follows a text piece by piece, to know whether it has stopped inside a string.
#[derive(Default)]
pub struct Quotes {
    pub inside: bool,
    escaped: bool,
}

impl Quotes {
    pub fn pass(&mut self, text: &str) {
        for byte in text.bytes() {
            self.inside ^= byte == b'"' && !self.escaped;
            self.escaped = byte == b'\\' && !self.escaped;
        }
    }
}
