//! Names, numbers and quoted strings, as Go prints them.

use crate::read::go_string::{closing_quote, unquote};
use crate::value::Arena;
use crate::value::text::after;

/// Splits off the leading identifier, which may be empty.
pub fn split_name(text: &str) -> (&str, &str) {
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | 0x80..);
    text.split_at(text.bytes().take_while(is_part).count())
}

/// Splits off a leading number, in JSON's notation.
pub fn split_number(text: &str) -> Option<(&str, &str)> {
    let digits = |from: usize| {
        let count = text[from..].bytes().take_while(u8::is_ascii_digit).count();
        (count > 0).then_some(from + count)
    };
    let start = usize::from(text.starts_with('-'));
    let mut end =
        digits(start).filter(|&end| end == start + 1 || text.as_bytes()[start] != b'0')?;
    if text[end..].starts_with('.') {
        end = digits(end + 1).unwrap_or(end);
    }
    if let Some(exponent) = text[end..].strip_prefix(['e', 'E']) {
        end = digits(end + 1 + usize::from(exponent.starts_with(['+', '-']))).unwrap_or(end);
    }
    Some(text.split_at(end))
}

/// Splits a leading string into what is between its quotes, still escaped, and what follows.
pub fn split_raw(text: &str) -> Option<(&str, &str)> {
    let inside = after(text, "\"")?;
    let end = closing_quote(inside)?;
    Some((&inside[..end], &inside[end + 1..]))
}

/// Splits a leading string into its value and what follows.
pub fn split_string<'a>(arena: &'a Arena, text: &'a str) -> Option<(&'a str, &'a str)> {
    split_raw(text).map(|(raw, rest)| (unquote(raw, arena), rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_undone_and_unknown_ones_kept() {
        let arena = Arena::default();
        let read = split_string(&arena, r#""a\t\"é\u00e9\x41\\ \é" rest"#);
        assert_eq!(read, Some(("a\t\"ééA\\ \\é", " rest")));
        assert_eq!(split_string(&arena, r#""open\"#), None);
    }

    #[test]
    fn numbers_follow_json() {
        assert_eq!(split_number("-1.50e+3,"), Some(("-1.50e+3", ",")));
        assert_eq!(split_number("1.x"), Some(("1", ".x")));
        assert_eq!(split_number("007"), None);
    }
}
