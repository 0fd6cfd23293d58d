//! Tells a piece of a diff without its header from the YAML, code and bullets around it.

use std::collections::BTreeSet;

use super::line::{self, Label, Property, Sign};
use super::token::{Token, exact_tokens, is_exact};
use crate::read::Line;
use crate::source::Text;
use crate::value::Data;

/// How many lines may come before the first that proves a diff.
const MAX_CONTEXT: usize = 40;

/// Whether a diff begins at the first line. If not, the number of lines that begin none either.
pub fn begins(lines: &[Line<'_>], is_expected: bool, source: &Text) -> Result<(), usize> {
    let mut block = Vec::new();
    let mut length = 0;
    for (index, line) in lines.iter().enumerate().take(MAX_CONTEXT) {
        match Property::read(line.text) {
            Some(property) if is_proof(property, &lines[index + 1..], is_expected) => return Ok(()),
            Some(property) if is_exact(property.value) => block.push(property),
            _ if index > 0 && line::closer(line.text).is_some() => {}
            _ => break,
        }
        length += 1;
    }
    if are_removals(&block) && !follows_yaml(lines[0], source) && !is_yaml(lines.get(length)) {
        return Ok(());
    }
    Err(length)
}

/// Whether only a diff would have this line.
fn is_proof(property: Property<'_>, following: &[Line<'_>], is_expected: bool) -> bool {
    let is_word = !matches!(property.label, Label::Key(key) if key.contains([' ', '`', '*', '=']));
    let tokens = exact_tokens(property.value);
    let next = following.first().map_or("", |line| line.text);
    match (property.sign, tokens) {
        (Sign::Changed, Some((first, second))) => {
            is_word || second.is_some() || matches!(first, Token::Open(_))
        }
        (Sign::Changed, None) if property.value.is_empty() => is_word && !line::is_blank(next),
        (Sign::Changed, None) => {
            is_word && (property.value.contains("=>") || property.value.starts_with('"'))
        }
        (_, None) => false,
        (_, Some((_, Some(_)))) | (Sign::Added, _) => is_word,
        (Sign::Removed, Some((first, None))) => {
            let opens_removals = matches!(first, Token::Open(_))
                && Property::read_exact(next).is_some_and(|inner| inner.sign == Sign::Removed);
            let is_index = matches!(property.label, Label::Index(_));
            is_word
                && (is_expected || property.padded || is_index || opens_removals || is_own(first))
        }
        (Sign::Same, _) => false,
    }
}

/// Whether only Pulumi writes a value this way.
fn is_own(token: Token<'_>) -> bool {
    match token {
        Token::Secret | Token::Asset(_) | Token::Plain(Data::Null | Data::Unknown) => true,
        Token::Open(bracket) | Token::Empty(bracket) => bracket.is_document,
        Token::Quoted(_) | Token::Plain(_) => false,
    }
}

/// `- key: "value"` is also a YAML list item or a bullet. But a list's items repeat their keys, and
/// a bullet's key is capitalised or its value a bare number.
fn are_removals(block: &[Property<'_>]) -> bool {
    let mut keys = BTreeSet::new();
    let is_removal = |property: &Property<'_>| property.sign == Sign::Removed;
    let is_fresh_name = |label| {
        matches!(label, Label::Key(key) if key.starts_with(|first: char| first.is_ascii_lowercase())
            && key.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && keys.insert(key))
    };
    block.iter().all(is_removal)
        && block.iter().map(|property| property.label).all(is_fresh_name)
        && block.iter().any(|property| !property.value.starts_with(|c: char| c.is_ascii_digit()))
}

fn follows_yaml(first: Line<'_>, source: &Text) -> bool {
    let earlier = source.content.get(..(first.span.start - source.base) as usize).unwrap_or("");
    let previous = earlier.lines().next_back().map(|text| Line { text, ..first });
    is_yaml(previous.as_ref())
}

fn is_yaml(line: Option<&Line<'_>>) -> bool {
    line.is_some_and(|line| {
        let is_key = |it: Property| matches!(it.label, Label::Key(key) if !key.contains(' '));
        line.text.trim_start().starts_with("- ") || Property::read(line.text).is_some_and(is_key)
    })
}
