//! The number spellings that YAML and JSON5 allow, respelled as JSON with no digit lost.

use crate::value::{Arena, Data};

/// None if `text` is no number, or has a leading zero, which some loaders take for octal.
pub fn as_json<'a>(arena: &'a Arena, text: &'a str) -> Option<&'a str> {
    let sign = if text.starts_with('-') { "-" } else { "" };
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    if !unsigned.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
        return None;
    }
    let respelled = format!("{sign}{}", with_radix(unsigned).or_else(|| decimal(unsigned))?);
    Some(if respelled == text { text } else { arena.str(&respelled) })
}

/// A number with no JSON spelling becomes text that names its type, as in `!!int 0755`, so that it
/// equals neither `755` nor `"0755"`.
pub fn unspellable<'a>(arena: &'a Arena, tag: &str, text: &str) -> Data<'a> {
    Data::Text(arena.str(&format!("{tag} {text}")))
}

/// The value of an [`unspellable`] integer under YAML 1.1, in which a leading zero means octal.
pub fn as_octal(text: &str) -> Option<u64> {
    u64::from_str_radix(text.strip_prefix("!!int 0")?, 8).ok()
}

fn with_radix(text: &str) -> Option<String> {
    let (radix, digits) = match text.split_at_checked(2)? {
        (_, digits) if digits.starts_with('+') => return None,
        ("0x" | "0X", digits) => (16, digits),
        ("0o", digits) => (8, digits),
        _ => return None,
    };
    Some(u64::from_str_radix(digits, radix).ok()?.to_string())
}

fn decimal(text: &str) -> Option<String> {
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let (mantissa, exponent) = text.split_at(text.find(['e', 'E']).unwrap_or(text.len()));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let power = exponent.get(1..).map(|power| power.strip_prefix(['+', '-']).unwrap_or(power));
    let is_valid = is_digits(whole)
        && is_digits(fraction)
        && whole.len() + fraction.len() > 0
        && !(whole.len() > 1 && whole.starts_with('0'))
        && power.is_none_or(|power| !power.is_empty() && is_digits(power));
    let whole = if whole.is_empty() { "0" } else { whole };
    let point = if fraction.is_empty() { "" } else { "." };
    is_valid.then(|| format!("{whole}{point}{fraction}{exponent}"))
}
