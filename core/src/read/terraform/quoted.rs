//! Names, numbers and quoted strings, as Go prints them.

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
    let mut end = 0;
    loop {
        end += memchr::memchr2(b'"', b'\\', inside.as_bytes().get(end..)?)?;
        if inside.as_bytes()[end] == b'"' {
            return Some((&inside[..end], &inside[end + 1..]));
        }
        end += 2;
    }
}

/// Splits a leading string into its value and what follows.
pub fn split_string<'a>(arena: &'a Arena, text: &'a str) -> Option<(&'a str, &'a str)> {
    let (raw, rest) = split_raw(text)?;
    Some((
        if raw.bytes().any(|byte| byte == b'\\') { arena.str(&unescape(raw)) } else { raw },
        rest,
    ))
}

/// An escape that is not understood stays as it is written, so that different texts stay different.
fn unescape(raw: &str) -> String {
    let mut value = String::with_capacity(raw.len());
    let mut rest = raw;
    while let Some((plain, escape)) = rest.split_once('\\') {
        let (letter, length) = escaped_letter(escape).unwrap_or(('\\', 0));
        value.push_str(plain);
        value.push(letter);
        rest = &escape[length..];
    }
    value + rest
}

fn escaped_letter(escape: &str) -> Option<(char, usize)> {
    let hexadecimal = |digits: usize| {
        let code = u32::from_str_radix(escape.get(1..=digits)?, 16).ok()?;
        Some((char::from_u32(code)?, digits + 1))
    };
    let letter = match escape.bytes().next()? {
        b'x' => return hexadecimal(2),
        b'u' => return hexadecimal(4),
        b'U' => return hexadecimal(8),
        b'n' => '\n',
        b'r' => '\r',
        b't' => '\t',
        b'a' => '\x07',
        b'b' => '\x08',
        b'f' => '\x0c',
        b'v' => '\x0b',
        b'"' => '"',
        b'\\' => '\\',
        _ => return None,
    };
    Some((letter, 1))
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
