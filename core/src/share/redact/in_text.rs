//! Finds credentials and identifiers by their shape, in any text.

use std::ops::Range;

use super::finds::{Finds, MOST_LAYERS};
use super::unescape::Unescaped;
use super::{Sensitive, encoded, in_trees};
use crate::source::Span;
use crate::value::secret::credential_ranges;
use crate::value::words;
use crate::vocabulary::VOCABULARY;

const ACCOUNT_DIGITS: usize = 12;
const FEWEST_ID_DIGITS: usize = 6;

/// What an id may belong to, as in `tenant_id` or `projectNumber`.
const ID_HOLDERS: &[&str] =
    &["account", "organization", "org", "owner", "project", "subscription", "tenant"];

/// `base` is the position of a source's text, and none for any other.
pub fn scan(text: &str, base: Option<u32>, layer: usize, finds: &mut Finds) {
    let place = |range: Range<usize>| {
        base.map_or(Span::default(), |base| Span::at(base + range.start as u32, range.len()))
    };
    let plain = Unescaped::new(text);
    if plain.differs() {
        for range in credential_ranges(text) {
            add_credential(text, range.clone(), place(range), finds);
        }
    }
    let credentials = credential_ranges(&plain.text);
    for range in &credentials {
        add_credential(&plain.text, range.clone(), place(plain.original(range.clone())), finds);
    }
    emails(&plain.text, &credentials, finds);
    accounts(&plain.text, finds);
    for range in encoded::runs(&plain.text) {
        let run = &plain.text[range];
        if encoded::is_gzip(run) {
            finds.add(run, Sensitive::Secret);
        } else if let Some(decoded) = encoded::decode(run).filter(|_| layer < MOST_LAYERS) {
            scan(&decoded.text, None, layer + 1, finds);
            in_trees::string(&decoded.text, Span::default(), layer + 1, finds);
        }
    }
}

/// Adds a credential, and the value that a diff shows it changing to.
pub fn add_credential(text: &str, range: Range<usize>, place: Span, finds: &mut Finds) {
    let (value, after) = (&text[range.clone()], &text[range.end..]);
    if value.contains('\n') || value.starts_with("\\n") {
        return add_key_lines(value, finds);
    }
    finds.add_secret(value, place);
    let changed_to = ["\" => \"", "\" -> \""].iter().find_map(|arrow| after.strip_prefix(arrow));
    if let Some((new, _)) = changed_to.and_then(|rest| rest.split_once(['"', '\n'])) {
        finds.add_secret(new, place);
    }
}

/// The body of a private key, without the signs and indentation of a diff around it.
fn add_key_lines(body: &str, finds: &mut Finds) {
    let body = Unescaped::new(body.split('"').next().unwrap_or(body)).text;
    let lines = body.lines().filter_map(|line| line.split_whitespace().next_back());
    let is_base64 = |line: &&str| {
        line.len() >= 4 && line.bytes().all(|byte| encoded::is_digit(byte) || byte == b'=')
    };
    lines.filter(is_base64).for_each(|line| finds.add(line, Sensitive::Secret));
}

fn emails(text: &str, credentials: &[Range<usize>], finds: &mut Finds) {
    let in_host = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '.' | '-');
    let in_name = |letter: char| in_host(letter) || matches!(letter, '_' | '+');
    for at in memchr::memchr_iter(b'@', text.as_bytes()) {
        let start = text[..at].trim_end_matches(in_name).len();
        let end = text.len() - text[at + 1..].trim_start_matches(in_host).len();
        let name = text[start..at].trim_start_matches(['.', '-', '+']);
        let host = text[at + 1..end].trim_end_matches(['.', '-']);
        let has_domain = host.rsplit_once('.').is_some_and(|(_, top)| {
            top.len() > 1 && top.bytes().all(|byte| byte.is_ascii_alphabetic())
        });
        let is_url_login = credentials.binary_search_by_key(&at, |range| range.end).is_ok();
        if has_domain && !is_url_login && !matches!(name, "" | "git") {
            finds.add(&format!("{name}@{host}"), Sensitive::Email);
        }
    }
}

fn accounts(text: &str, finds: &mut Finds) {
    let is_break = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-';
    let mut start = 0;
    for piece in text.split_inclusive(is_break) {
        let word = piece.trim_end_matches(is_break);
        if is_id(word) && introduces_id(&text[..start]) {
            finds.add(word, Sensitive::Account);
        } else if word.len() >= ACCOUNT_DIGITS && !is_uuid(word) {
            let is_field = text[..start].ends_with(':') && piece.ends_with(':');
            let numbers = word.split('-').filter(|part| part.len() == ACCOUNT_DIGITS);
            for number in
                numbers.filter(|number| is_digits(number) && (is_field || !is_round(number)))
            {
                finds.add(number, Sensitive::Account);
            }
        }
        start += piece.len();
    }
}

fn is_id(word: &str) -> bool {
    (word.len() >= FEWEST_ID_DIGITS && is_digits(word))
        || (word.len() == 32 && word.bytes().all(|byte| byte.is_ascii_hexdigit()))
        || is_uuid(word)
}

/// Whether the text ends in `projects/`, `"tenantId": "` or the like.
fn introduces_id(before: &str) -> bool {
    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(120))..];
    if VOCABULARY.reference_starts.iter().any(|start| near.to_ascii_lowercase().ends_with(start)) {
        return true;
    }
    // In `id = "old" -> "new"`, the key introduces both.
    let near = ["\" => \"", "\" -> \""]
        .iter()
        .find_map(|arrow| near.strip_suffix(arrow)?.rsplit_once('"'))
        .map_or(near, |(key, _)| key);
    let key = near.trim_end_matches([' ', '"', '\'', ':', '=']);
    let key = &key[key
        .trim_end_matches(|letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter))
        .len()..];
    let mut words = words(key);
    words.pop_if(|last| last == "id" || last == "number");
    words.last().is_some_and(|holder| ID_HOLDERS.contains(&holder.as_str()))
}

/// A timeout in nanoseconds or a size in bytes, rather than an account.
fn is_round(digits: &str) -> bool {
    digits.parse::<u64>().is_ok_and(|number| number % 1_000_000_000 == 0 || number % (1 << 20) == 0)
}

pub fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_uuid(word: &str) -> bool {
    word.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && word.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}
