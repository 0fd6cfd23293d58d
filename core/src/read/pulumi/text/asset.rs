//! Assets and archives, such as `archive(file:OLD->NEW) { PATH }`, as maps like those of JSON forms.

use super::body::{Parser, Scope};
use super::line::{self, Sign};
use super::string_diff;
use super::token::Bracket;
use crate::evidence::Sides;
use crate::source::Span;
use crate::value::{Arena, Entry, Node};

/// `text` is what follows `asset(` or `archive(`.
pub fn read<'a>(
    parser: &mut Parser<'a, '_>,
    text: &'a str,
    start: Span,
    scope: Scope,
) -> Sides<Node<'a>> {
    let arena = parser.arena;
    let (head, rest) = text.split_once(')').unwrap_or((text, ""));
    let (kind, hashes) = head.split_once(':').unwrap_or(("", head));
    let inside = rest.trim().trim_start_matches('{');
    let changing = |text: &'a str| {
        let pair = text.split_once("->").filter(|_| scope.sign == Sign::Changed);
        let (old, new) = pair.unwrap_or((text, text));
        Sides::new(old, new).map(|side| Node::text(side.trim(), start))
    };
    let content = match (kind, inside.strip_suffix('}')) {
        ("file", Some(path)) => Some(("path", changing(path))),
        ("uri", Some(uri)) => Some(("uri", changing(uri))),
        ("assets", None) => {
            let bracket = Bracket { is_list: false, is_document: false };
            // The names in an archive are not property paths, so they make no claims.
            let (files, _) = parser.container(bracket, start, Scope { in_list: true, ..scope });
            Some(("assets", files.map(|files| without_quotes(files, arena))))
        }
        ("text", _) => source_text(parser, inside, start, scope).map(|sides| ("text", sides)),
        _ => None,
    };
    let span = parser.span_from(start);
    let hashes = changing(hashes);
    let build = |pick: fn(Sides<Node<'a>>) -> Node<'a>| {
        let mut entries = vec![Entry { key: "hash", value: pick(hashes) }];
        entries.extend(content.map(|(key, sides)| Entry { key, value: pick(sides) }));
        arena.map(&mut entries, span)
    };
    Sides::new(build(|sides| sides.before), build(|sides| sides.after))
}

/// Takes the lines of a text asset, and gives the text where they are a diff of it. Otherwise the
/// hash stands for it.
fn source_text<'a>(
    parser: &mut Parser<'a, '_>,
    inside: &str,
    start: Span,
    scope: Scope,
) -> Option<Sides<Node<'a>>> {
    if inside.trim() == "..." || inside.ends_with('}') {
        return None;
    }
    let is_diff = scope.sign == Sign::Changed && inside.is_empty();
    let sides = is_diff.then(|| string_diff::read(parser, start, scope));
    if !is_diff {
        string_diff::take_block(parser, scope.column);
    }
    let is_closer = |text| matches!(line::closer(text), Some((b'}', _)));
    if let Some((at, _)) = parser.peek().filter(|(_, next)| is_closer(next.text)) {
        parser.next = at + 1;
    }
    sides
}

fn without_quotes<'a>(files: Node<'a>, arena: &'a Arena) -> Node<'a> {
    let unquoted = |entry: &Entry<'a>| Entry { key: entry.key.trim_matches('"'), ..*entry };
    let mut entries: Vec<_> = files.entries().iter().map(unquoted).collect();
    arena.map(&mut entries, files.span).with(files.marks())
}
