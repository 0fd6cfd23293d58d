//! The line-by-line diff that the CLI prints for a string of several lines.

use super::body::{Damage, Parser, Scope};
use super::line::{self, Property, Sign, indent};
use crate::evidence::Sides;
use crate::source::Span;
use crate::value::{Data, Marks, Node};

/// Rebuilds both strings. The `...` lines that stand for unchanged runs stay, on both sides.
pub fn read<'a>(parser: &mut Parser<'a, '_>, start: Span, scope: Scope) -> Sides<Node<'a>> {
    let (lines, is_indented) = take_block(parser, scope.column);
    let span = parser.span_from(start);
    let not_shown = Node::new(Data::NotShown, span);
    if lines.is_empty() {
        parser.note(span, Damage::Cut);
        return Sides::new(not_shown, not_shown);
    }
    let margin = margin(&lines).filter(|_| is_indented);
    let mut texts = Sides::new(Vec::new(), Vec::new());
    let (mut is_shortened, mut is_marked) = (false, false);
    for text in lines {
        let (sign, content) = split(text, margin);
        is_marked |= sign != Sign::Same;
        is_shortened |= sign != Sign::Same && content.ends_with("...");
        texts.before.extend((sign != Sign::Added).then_some(content));
        texts.after.extend((sign != Sign::Removed).then_some(content));
    }
    let mut sides = texts.map(|lines| Node::text(parser.arena.str(&lines.join("\n")), span));
    if sides.before == sides.after {
        // The CLI shows neither blank lines nor line ends. But the paste may have lost more.
        let is_faithful = is_indented && is_marked && !is_shortened;
        sides.after = if is_faithful { sides.after.with(Marks::RESPACED) } else { not_shown };
    }
    sides
}

/// Takes the raw lines under a label at `column`, and tells whether they kept their indentation.
pub fn take_block<'a>(parser: &mut Parser<'a, '_>, column: usize) -> (Vec<&'a str>, bool) {
    let is_indented = parser.peek().is_some_and(|(_, first)| line::column(first.text) > column);
    let mut lines = Vec::new();
    let mut least_indent = usize::MAX;
    while let Some((at, next)) = parser.peek() {
        let depth = line::column(next.text);
        let is_past_end = if is_indented {
            // The label's own line may be the first of the paste, and have lost its indentation.
            let is_outdented = column <= 2 && !lines.is_empty() && depth < least_indent;
            depth <= column
                || is_outdented && is_structure(next.text)
                || line::header(next.text).is_some()
        } else {
            at > parser.next || is_structure(next.text)
        };
        if is_past_end {
            break;
        }
        least_indent = least_indent.min(depth);
        lines.push(next.text);
        parser.next = at + 1;
    }
    (lines, is_indented)
}

fn is_structure(text: &str) -> bool {
    let is_property = |it: Property| it.sign == Sign::Changed || super::token::is_exact(it.value);
    line::is_boundary(text)
        || line::closer(text).is_some()
        || Property::read(text).is_some_and(is_property)
}

/// The column at which the string's own text begins. Signs stand two columns before it, which
/// tells them from a dash in the text.
fn margin(lines: &[&str]) -> Option<usize> {
    let start = |text: &&str| match line::split_sign(text).0 {
        Sign::Added | Sign::Removed => indent(text) + 2,
        Sign::Same | Sign::Changed => indent(text),
    };
    lines.iter().map(start).min()
}

fn split(text: &str, margin: Option<usize>) -> (Sign, &str) {
    let (sign, content) = line::split_sign(text);
    let is_signed = matches!(sign, Sign::Added | Sign::Removed);
    match margin {
        Some(margin) if is_signed && indent(text) < margin => (sign, &text[indent(text) + 2..]),
        Some(margin) => (Sign::Same, &text[margin.min(indent(text))..]),
        None if is_signed => (sign, content),
        None => (Sign::Same, text.trim_ascii_start()),
    }
}
