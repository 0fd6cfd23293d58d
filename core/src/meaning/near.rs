//! Spellings that some services treat alike and others do not. Each function takes one kind of
//! difference out of a text, and gives nothing for a text that is not of its kind.

use std::net::IpAddr;

use super::{address, measure};
use crate::value::words;

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Also joins the quoted chunks into which DNS services cut a long text.
pub fn without_quotes(text: &str) -> Option<String> {
    let inner =
        ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
    Some(inner.unwrap_or(text).replace("\" \"", "").replace("\"\"", ""))
}

pub fn without_final_slash(text: &str) -> Option<String> {
    Some(text.strip_suffix('/').unwrap_or(text).into())
}

pub fn without_leading_v(text: &str) -> Option<String> {
    let version = text.strip_prefix('v').unwrap_or(text);
    version.split_once('.').is_some_and(|(major, _)| is_digits(major)).then(|| version.into())
}

pub fn without_percent_escapes(text: &str) -> Option<String> {
    percent_encoding::percent_decode_str(text).decode_utf8().ok().map(String::from)
}

/// `9:00`, `09:00` and `09:00:00`.
pub fn without_seconds(text: &str) -> Option<String> {
    match text.splitn(4, ':').collect::<Vec<_>>()[..] {
        [hour, minute] | [hour, minute, "00"]
            if hour.len() <= 2 && is_digits(hour) && is_digits(minute) =>
        {
            Some(format!("{hour:0>2}:{minute}"))
        }
        _ => None,
    }
}

/// An SSH public key is its type, its body and an optional comment.
pub fn without_key_comment(text: &str) -> Option<String> {
    let is_one_key =
        (text.starts_with("ssh-") || text.starts_with("ecdsa-")) && !text.trim_end().contains('\n');
    is_one_key.then(|| text.split_whitespace().take(2).collect())
}

pub fn without_range_of_one(text: &str) -> Option<String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    (first == last && is_digits(first)).then(|| first.into())
}

/// A file mode such as `0644`, in decimal.
pub fn without_octal(text: &str) -> Option<String> {
    let radix = if text.len() == 4 && text.starts_with('0') { 8 } else { 10 };
    u16::from_str_radix(text, radix).ok().map(|number| number.to_string())
}

/// `1GB` and `1024MB`, taking the prefixes as binary.
pub fn without_byte_unit(text: &str) -> Option<String> {
    let upper = Some(text).filter(|text| text.len() < 32)?.replace(' ', "").to_ascii_uppercase();
    Some(format!("{:?}", measure::amount(&format!("{}i", upper.strip_suffix('B')?))?))
}

/// `10.0.0.5/24` as the network that it is in.
pub fn without_host_bits(text: &str) -> Option<String> {
    let (address, length) = address::ip_range(text)?;
    let (bits, width) = match address {
        IpAddr::V4(address) => (u128::from(address.to_bits()), 32_u8),
        IpAddr::V6(address) => (address.to_bits(), 128),
    };
    let network = bits.checked_shr(width.checked_sub(length?)?.into()).unwrap_or(0);
    Some(format!("{width}:{network}/{}", length?))
}

/// `BLOCK_STORAGE` and `BlockStorage`: the same words, in another case and with other separators.
pub fn is_restyled_name(left: &str, right: &str) -> bool {
    let is_name = |text: &str| {
        text.len() <= 64
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_- ".contains(&byte))
    };
    let letters = |text: &str| text.replace(['_', '-', ' '], "");
    is_name(left)
        && is_name(right)
        && words(left) == words(right)
        && letters(left) != letters(right)
        && !left.eq_ignore_ascii_case(right)
}

#[cfg(test)]
mod tests {
    use super::*;

    type Tidy = fn(&str) -> Option<String>;

    #[test]
    fn each_kind_joins_its_respelling_and_not_its_look_alike() {
        let cases: [(Tidy, [&str; 3]); 9] = [
            (without_quotes, ["ab", "\"a\" \"b\"", "a b"]),
            (without_leading_v, ["1.2", "v1.2", "v1.20"]),
            (without_percent_escapes, ["a b", "a%20b", "a%21b"]),
            (without_seconds, ["9:00", "09:00:00", "09:00:30"]),
            (without_key_comment, ["ssh-rsa AAAA", "ssh-rsa AAAA ci@host", "ssh-rsa AAAB"]),
            (without_range_of_one, ["80", "80-80", "80-81"]),
            (without_octal, ["420", "0644", "644"]),
            (without_byte_unit, ["1GB", "1024 MB", "1000MB"]),
            (without_host_bits, ["10.0.0.0/24", "10.0.0.5/24", "10.0.1.0/24"]),
        ];
        for (tidy, [text, same, other]) in cases {
            assert!(tidy(text).is_some() && tidy(text) == tidy(same), "{same}");
            assert_ne!(tidy(text), tidy(other), "{other}");
        }
        assert!(
            is_restyled_name("BLOCK_STORAGE", "BlockStorage") && !is_restyled_name("a-b", "a_b")
        );
    }
}
