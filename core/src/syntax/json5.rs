//! JSON as people write it: comments, trailing commas, bare keys, single quotes, and `...` where
//! they left something out.
//!
//! jsonc-parser gives the tokens. Its own tree is of no use here: it must reach the end of the
//! text, and knows nothing of `...`.

use std::borrow::Cow;

use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::{Fault, Origin, Parsed, Repeat, SyntaxError, number};
use crate::limits::MAX_DEPTH;
use crate::value::{Arena, Data, Entry, Node};

#[derive(Debug)]
pub struct Excerpt<'a> {
    pub parsed: Parsed<'a>,
    /// The offset of the first `...`.
    pub gap: Option<usize>,
}

/// Parses the value that `text` begins with, and leaves the rest.
pub fn parse_prefix<'a>(
    arena: &'a Arena,
    text: &'a str,
    origin: Origin,
) -> Result<Excerpt<'a>, SyntaxError> {
    let mut parser = Parser::new(arena, text, origin);
    let first = parser.next()?;
    let root = parser.value(first, 0)?;
    Ok(parser.finish(root))
}

/// Parses the `"key": value` members that `text` begins with, as cut from between two braces.
pub fn parse_members<'a>(
    arena: &'a Arena,
    text: &'a str,
    origin: Origin,
) -> Result<Excerpt<'a>, SyntaxError> {
    let mut parser = Parser::new(arena, text, origin);
    let mut entries = Vec::new();
    loop {
        let key = parser.next()?;
        entries.push(parser.member(key, 1)?);
        let rest = text[parser.end..].trim_ascii_start().strip_prefix(',');
        if !rest.is_some_and(|rest| rest.trim_ascii_start().starts_with('"')) {
            let root = parser.map(entries, 0);
            return Ok(parser.finish(root));
        }
        parser.next()?;
    }
}

/// A Python program prints its dictionaries with these.
fn python_word(text: &str) -> Option<(usize, Token<'static>)> {
    let words =
        [("True", Token::Boolean(true)), ("False", Token::Boolean(false)), ("None", Token::Null)];
    words.into_iter().find_map(|(word, token)| {
        let ends_value = text.strip_prefix(word)?.trim_start().starts_with([',', '}', ']']);
        ends_value.then_some((word.len(), token))
    })
}

enum Piece<'a> {
    Token(Token<'a>),
    Gap,
}

struct Parser<'a> {
    arena: &'a Arena,
    text: &'a str,
    origin: Origin,
    /// Where the last piece starts and ends.
    start: usize,
    end: usize,
    gap: Option<usize>,
    repeats: Vec<Repeat>,
}

impl<'a> Parser<'a> {
    fn new(arena: &'a Arena, text: &'a str, origin: Origin) -> Self {
        Self { arena, text, origin, start: 0, end: 0, gap: None, repeats: Vec::new() }
    }

    fn finish(self, root: Node<'a>) -> Excerpt<'a> {
        Excerpt { parsed: Parsed { root, length: self.end, repeats: self.repeats }, gap: self.gap }
    }

    fn fault(&self, cause: impl std::fmt::Display) -> SyntaxError {
        let cause = format!("not valid JSON: {cause}");
        SyntaxError { offset: self.start, kind: Fault::Malformed, cause }
    }

    fn next(&mut self) -> Result<Piece<'a>, SyntaxError> {
        loop {
            let rest = self.text[self.end..].trim_start();
            self.start = self.text.len() - rest.len();
            if rest.starts_with("...") || rest.starts_with('…') {
                self.end = self.text.len() - rest.trim_start_matches(['.', '…']).len();
                self.gap.get_or_insert(self.start);
                return Ok(Piece::Gap);
            }
            if let Some((length, token)) = python_word(rest) {
                self.end = self.start + length;
                return Ok(Piece::Token(token));
            }
            let mut scanner = Scanner::new(rest, &ScannerOptions::default());
            let scanned = match scanner.scan() {
                Err(error) if matches!(error.kind(), ParseErrorKind::UnterminatedCommentBlock) => {
                    Ok(None)
                }
                scanned => scanned,
            };
            let token =
                scanned.map_err(|error| self.fault(error.kind().to_string().to_lowercase()));
            let Some(token) = token? else {
                let cause = "the JSON ends before its last value is closed".into();
                return Err(SyntaxError {
                    offset: self.text.trim_end().len(),
                    kind: Fault::CutOff,
                    cause,
                });
            };
            self.end = self.start + scanner.token_end();
            if !matches!(token, Token::CommentLine(_) | Token::CommentBlock(_)) {
                return Ok(Piece::Token(token));
            }
        }
    }

    /// The scanner lets a string run over a line end, which would hide a missing quote.
    fn string(&self, text: Cow<'a, str>) -> Result<&'a str, SyntaxError> {
        let written = &self.text[self.start..self.end];
        if written.match_indices('\n').any(|(end, _)| !written[..end].ends_with('\\')) {
            return Err(self.fault("a string is not closed on its line"));
        }
        Ok(match text {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => self.arena.str(&text),
        })
    }

    fn value(&mut self, first: Piece<'a>, depth: usize) -> Result<Node<'a>, SyntaxError> {
        let data = match first {
            Piece::Gap => Data::NotShown,
            Piece::Token(Token::OpenBrace | Token::OpenBracket) if depth >= MAX_DEPTH => {
                return Err(SyntaxError::too_deep(self.start));
            }
            Piece::Token(Token::OpenBrace) => return self.object(depth + 1),
            Piece::Token(Token::OpenBracket) => return self.list(depth + 1),
            Piece::Token(Token::String(text)) => Data::Text(self.string(text)?),
            Piece::Token(Token::Boolean(flag)) => Data::Bool(flag),
            Piece::Token(Token::Null) => Data::Null,
            Piece::Token(Token::Number(digits)) => match number::as_json(self.arena, digits) {
                Some(digits) => Data::Number(digits),
                None => number::unspellable(self.arena, "!!float", digits),
            },
            Piece::Token(_) => return Err(self.fault("expected a value")),
        };
        Ok(Node::new(data, self.origin.span(self.start, self.end)))
    }

    /// Calls `read` with the first piece of each member, up to `close`. A gap needs no comma.
    fn members(
        &mut self,
        close: &Token<'a>,
        mut read: impl FnMut(&mut Self, Piece<'a>) -> Result<(), SyntaxError>,
    ) -> Result<(), SyntaxError> {
        let (mut may_begin, mut may_separate) = (true, false);
        loop {
            match self.next()? {
                Piece::Token(token) if token == *close => return Ok(()),
                Piece::Token(Token::Comma) if may_separate => {
                    (may_begin, may_separate) = (true, false)
                }
                Piece::Token(_) if !may_begin => {
                    return Err(self.fault(format_args!("expected `,` or `{}`", close.as_str())));
                }
                piece => {
                    (may_begin, may_separate) = (matches!(piece, Piece::Gap), true);
                    read(self, piece)?;
                }
            }
        }
    }

    fn list(&mut self, depth: usize) -> Result<Node<'a>, SyntaxError> {
        let (start, mut items) = (self.start, Vec::new());
        self.members(&Token::CloseBracket, |parser, first| {
            parser.value(first, depth).map(|item| items.push(item))
        })?;
        Ok(self.arena.list(&items, self.origin.span(start, self.end)))
    }

    fn object(&mut self, depth: usize) -> Result<Node<'a>, SyntaxError> {
        let (start, mut entries, mut has_gap) = (self.start, Vec::new(), false);
        self.members(&Token::CloseBrace, |parser, first| {
            match first {
                Piece::Gap => has_gap = true,
                key => entries.push(parser.member(key, depth)?),
            }
            Ok(())
        })?;
        if has_gap && entries.is_empty() {
            return Ok(Node::new(Data::NotShown, self.origin.span(start, self.end)));
        }
        Ok(self.map(entries, start))
    }

    fn member(&mut self, key: Piece<'a>, depth: usize) -> Result<Entry<'a>, SyntaxError> {
        let key = match key {
            Piece::Token(Token::String(text)) => self.string(text)?,
            Piece::Token(Token::Word(_) | Token::Number(_) | Token::Boolean(_) | Token::Null) => {
                &self.text[self.start..self.end]
            }
            _ => return Err(self.fault("expected a key")),
        };
        if !matches!(self.next()?, Piece::Token(Token::Colon)) {
            return Err(self.fault("expected `:`"));
        }
        let first = self.next()?;
        Ok(Entry { key, value: self.value(first, depth)? })
    }

    fn map(&mut self, mut entries: Vec<Entry<'a>>, start: usize) -> Node<'a> {
        let span = self.origin.span(start, self.end);
        super::map(self.arena, &mut entries, span, &mut self.repeats)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::json;

    fn fault(text: &str) -> (usize, Fault) {
        let error = parse_prefix(&Arena::default(), text, Origin::At(0)).unwrap_err();
        (error.offset, error.kind)
    }

    #[test]
    fn loose_spellings_give_the_same_tree() {
        let arena = Arena::default();
        let loose = "{a: 'x', /* c */ b: [0x10, .50, 9007199254740993, None,], // d\n} tail";
        let strict = r#"{"a": "x", "b": [16, 0.50, 9007199254740993, null]}"#;
        let excerpt = parse_prefix(&arena, loose, Origin::At(0)).unwrap();
        assert_eq!(
            excerpt.parsed.root,
            json::parse(&arena, strict, Origin::At(0), 0).unwrap().root
        );
        assert_eq!((&loose[excerpt.parsed.length..], excerpt.gap), (" tail", None));
    }

    #[test]
    fn what_is_left_out_is_not_shown() {
        let arena = Arena::default();
        let text = "\"a\": [1, ... 2],\n\"b\": {...}\n}";
        let excerpt = parse_members(&arena, text, Origin::At(0)).unwrap();
        assert_eq!(excerpt.gap, Some(9));
        assert_eq!(excerpt.parsed.root.get("a").unwrap().items()[1].data(), Data::NotShown);
        assert_eq!(excerpt.parsed.root.get("b").unwrap().data(), Data::NotShown);
    }

    #[test]
    fn errors_give_the_place_and_kind() {
        assert_eq!(fault("{a: 1 b: 2}"), (6, Fault::Malformed));
        assert_eq!(fault("[1,,2]"), (3, Fault::Malformed));
        assert_eq!(fault("{a: 'x\n, b: '}"), (4, Fault::Malformed));
        assert_eq!(fault("{a: [1, "), (7, Fault::CutOff));
        assert_eq!(fault(&"{a:".repeat(500)), (3 * MAX_DEPTH, Fault::TooLarge));
    }
}
