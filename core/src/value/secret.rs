//! Finds credentials that nothing marks as secret, by their name or their shape.

use std::ops::Range;

use super::words::{is_among, words_backwards};
use crate::vocabulary::VOCABULARY;

/// Endings that make a name secret, even with no break before them, as in `PGPASSWORD`.
const SECRET_ENDINGS: &[&str] = &[
    "password",
    "passwd",
    "passphrase",
    "secret",
    "token",
    "apikey",
    "credential",
    "authorization",
    "connectionstring",
    "privatekey",
    "accesskey",
    "secretkey",
    "dockerconfigjson",
];
const SECRET_WORDS: &[&str] = &["pass", "pwd", "psk", "auth", "pat", "dsn", "sig", "signature"];
/// The words that make a following `key` a secret rather than a lookup key or a public one.
const KEY_KINDS: &[&str] = &[
    "account",
    "admin",
    "app",
    "application",
    "auth",
    "client",
    "encryption",
    "hmac",
    "instrumentation",
    "integration",
    "license",
    "master",
    "preshared",
    "primary",
    "routing",
    "secondary",
    "service",
    "shared",
    "signing",
    "subscription",
    "tls",
    "webhook",
];
/// Last words that only say in which form the secret is held.
const FORMS: &[&str] =
    &["value", "data", "string", "base64", "b64", "pem", "json", "hash", "wo", "plaintext", "base"];

/// How a bare value begins that is a structure, a substitution or the next switch.
const SYNTAX_STARTS: &[&str] = &["{", "[", "(", "|", ">", "${", "$(", "--"];

/// Whether a key's name says that its value is a credential: `dbPassword`, but not `secretName`.
pub fn is_secret_name(key: &str) -> bool {
    let mut words = words_backwards(key).peekable();
    while let Some(word) = words.next() {
        let last = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let previous = words.peek().copied().unwrap_or_default();
        if has_secret_ending(previous, last)
            || is_among(last, SECRET_WORDS)
            || (last.eq_ignore_ascii_case("key") && is_among(previous, KEY_KINDS))
        {
            return true;
        }
        if !is_among(word, FORMS) && !is_digits(word) {
            break;
        }
    }
    false
}

/// Whether two words, run together and in the singular, have one of [`SECRET_ENDINGS`].
fn has_secret_ending(previous: &str, last: &str) -> bool {
    let mut joined = [previous, last].concat();
    joined.make_ascii_lowercase();
    let singular = joined.strip_suffix('s').unwrap_or(&joined);
    SECRET_ENDINGS.iter().any(|ending| {
        ending.as_bytes().last() == singular.as_bytes().last() && singular.ends_with(ending)
    })
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The credentials inside a text, in order and without overlap.
pub fn credential_ranges(text: &str) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut position = 0;
    while let Some(skipped) = text[position..].find(is_word_letter) {
        let start = position + skipped;
        let end = run_end(text, start, is_word_letter);
        match credential_at(text, start..end).filter(|range| !range.is_empty()) {
            Some(range) => {
                position = range.end;
                ranges.push(range);
            }
            None => position = end,
        }
    }
    ranges
}

fn is_word_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-' | '.')
}

fn run_end(text: &str, start: usize, belongs: impl Fn(char) -> bool) -> usize {
    text[start..].find(|letter| !belongs(letter)).map_or(text.len(), |length| start + length)
}

fn ends_bare_value(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '"' | '\'' | '\\' | '&' | ';' | ',' | '<' | '`')
}

/// The credential that this word is, or introduces.
fn credential_at(text: &str, word: Range<usize>) -> Option<Range<usize>> {
    let (name, rest) = (&text[word.clone()], &text[word.end..]);
    if name == "-----BEGIN" {
        return private_key(text, word.end);
    }
    if is_token(name) {
        return Some(word);
    }
    if rest.starts_with("://") {
        return url_credential(text, word.end + 3);
    }
    if name == "Bearer" && rest.starts_with(' ') {
        let end = run_end(text, word.end + 1, |letter| !ends_bare_value(letter));
        return (end - word.end > 8).then_some(word.end + 1..end);
    }
    assigned_value(text, word)
}

fn is_token(word: &str) -> bool {
    let is_jwt = word.starts_with("eyJ") && word.contains(".eyJ");
    let looks_random = |body: &str| {
        body.split(['-', '_', '.'])
            .any(|part| part.len() >= 12 && part.bytes().any(|byte| !byte.is_ascii_lowercase()))
    };
    word.len() >= 20
        && (is_jwt
            || VOCABULARY
                .credential_prefixes
                .iter()
                .any(|prefix| word.strip_prefix(prefix).is_some_and(looks_random)))
}

/// The body of a PEM private key; all that follows, if its end is cut off.
fn private_key(text: &str, after_begin: usize) -> Option<Range<usize>> {
    let label_end =
        run_end(text, after_begin, |letter| letter == ' ' || letter.is_ascii_uppercase());
    if !text[after_begin..label_end].contains("PRIVATE KEY") {
        return None;
    }
    let start = run_end(text, label_end, |letter| letter == '-');
    Some(start..text[start..].find("-----END").map_or(text.len(), |length| start + length))
}

/// The password in `scheme://user:password@host`, or the path of a webhook.
fn url_credential(text: &str, start: usize) -> Option<Range<usize>> {
    let in_url = |letter: char| !letter.is_whitespace() && !matches!(letter, '"' | '\'' | '\\');
    if let Some(host) =
        VOCABULARY.credential_urls.iter().find(|host| text[start..].starts_with(host))
    {
        return Some(start + host.len()..run_end(text, start, in_url));
    }
    let authority = &text[start..run_end(text, start, |letter| in_url(letter) && letter != '/')];
    let user_end = authority.rfind('@')?;
    let password = authority[..user_end].find(':').map(|colon| colon + 1);
    // A long user name with no password is a token.
    let first = password.or((user_end >= 20).then_some(0))?;
    Some(start + first..start + user_end).filter(|range| !is_placeholder(&text[range.clone()]))
}

/// The value in `password=x`, `"password": "x"` or `--password x`.
fn assigned_value(text: &str, word: Range<usize>) -> Option<Range<usize>> {
    let name = &text[word.clone()];
    let sign = run_end(text, word.end, |letter| matches!(letter, '"' | '\'' | '\\' | ' '));
    let sign_end = match text[sign..].chars().next()? {
        '=' => sign + 1,
        // A colon with no blank or quote beside it parts the fields of an id or an action.
        ':' if sign > word.end || text[sign + 1..].starts_with([' ', '"', '\'']) => sign + 1,
        _ if name.starts_with("--") && text[word.end..].starts_with(' ') => word.end,
        _ => return None,
    };
    let is_quoted_key = text[word.end..sign].contains('"');
    if is_secret_name(name) {
        value_after(text, sign_end, name, is_quoted_key)
    } else if name.eq_ignore_ascii_case("name") {
        labelled_value(text, sign_end)
    } else {
        None
    }
}

/// The value in `name: DB_PASSWORD, value: x`, where `label` is just past the first colon.
fn labelled_value(text: &str, label: usize) -> Option<Range<usize>> {
    let next_word = |from: usize| {
        let is_between = |letter: char| letter.is_whitespace() || "\"'\\,+-~".contains(letter);
        let start = run_end(text, from, is_between);
        start..run_end(text, start, is_word_letter)
    };
    let name = Some(next_word(label)).filter(|name| is_secret_name(&text[name.clone()]))?;
    let key =
        Some(next_word(name.end)).filter(|key| text[key.clone()].eq_ignore_ascii_case("value"))?;
    let sign = run_end(text, key.end, |letter| matches!(letter, '"' | '\'' | '\\' | ' '));
    let has_sign = text[sign..].starts_with([':', '=']);
    value_after(text, has_sign.then_some(sign + 1)?, "", text[key.end..sign].contains('"'))
}

fn value_after(
    text: &str,
    sign_end: usize,
    name: &str,
    is_quoted_key: bool,
) -> Option<Range<usize>> {
    let quote_start = run_end(text, sign_end, |letter| letter == ' ');
    let start = run_end(text, quote_start, |letter| matches!(letter, '"' | '\'' | '\\'));
    let quote = text[quote_start..start].chars().last();
    // Reading each such value to its end before passing it over would be quadratic.
    if quote.is_none() && SYNTAX_STARTS.iter().any(|sign| text[start..].starts_with(sign)) {
        return None;
    }
    let end = match quote {
        Some(quote) => run_end(text, start, |letter| letter != quote && letter != '\n'),
        None if name.eq_ignore_ascii_case("authorization") => {
            run_end(text, start, |letter| letter == ' ' || !ends_bare_value(letter))
        }
        None if is_quoted_key => {
            run_end(text, start, |letter| !ends_bare_value(letter) && !"}]".contains(letter))
        }
        None => run_end(text, start, |letter| !ends_bare_value(letter)),
    };
    let value = text[start..end].trim_end_matches('\\');
    let is_empty_string = text[quote_start..start].matches(['"', '\'']).count() > 1;
    let is_syntax = quote.is_none() && is_syntax(value, &text[end..], is_quoted_key);
    (!is_empty_string && !is_syntax && !is_placeholder(value)).then_some(start..start + value.len())
}

/// A bare word that opens a call or a type, as in `jsonencode(` and `output<string>`, or that goes
/// on as a sentence, as in `"password": conflicts with …`.
fn is_syntax(value: &str, rest: &str, is_quoted_key: bool) -> bool {
    let word = value.trim_end_matches(['(', '{', '[']);
    let is_type = value.eq_ignore_ascii_case("output") && rest.starts_with('<');
    let goes_on = rest.strip_prefix(' ').is_some_and(|next| next.starts_with(char::is_alphabetic));
    word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && (word.len() < value.len() || is_type || is_quoted_key && goes_on)
}

/// A variable, a switch, a keyword or a structure, rather than a credential.
fn is_placeholder(value: &str) -> bool {
    let is_variable = value.strip_prefix('$').is_some_and(|name| {
        name.starts_with(['{', '('])
            || name.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_')
    });
    let is_bracketed = [['{', '}'], ['[', ']'], ['(', ')']].iter().any(|&[open, close]| {
        value.starts_with(open) && (value.ends_with(close) || value.len() <= 2)
    });
    is_variable
        || is_bracketed
        || value.starts_with("--")
        || matches!(value, "true" | "false" | "null")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Vec<&str> {
        credential_ranges(text).into_iter().map(|range| &text[range]).collect()
    }

    #[test]
    fn names_that_hold_a_credential_are_told_from_names_about_one() {
        for name in [
            "password",
            "PGPASSWORD",
            "clientSecret",
            "API_TOKEN",
            "private_key_pem",
            "client-key-data",
            "primaryConnectionString",
            "password2",
        ] {
            assert!(is_secret_name(name), "{name}");
        }
        for name in
            ["secretName", "tokenLifetime", "key", "kmsKeyId", "public_key", "value", "bypass"]
        {
            assert!(!is_secret_name(name), "{name}");
        }
    }

    #[test]
    fn credentials_are_found_inside_text() {
        assert_eq!(found("postgres://app:s3cr@t@db.example.com/x"), ["s3cr@t"]);
        assert_eq!(found("export DB_PASSWORD='a b'; run --token abc123 -v"), ["a b", "abc123"]);
        assert_eq!(found(r#"{\"apiKey\":\"k-1\",\"n\":1}"#), ["k-1"]);
        assert_eq!(found("Server=db;Password=hunter2;Port=1"), ["hunter2"]);
        assert_eq!(found("-----BEGIN RSA PRIVATE KEY-----\nMII\n-----END"), ["\nMII\n"]);
        assert_eq!(found(r#"{"pin_secret":1234}"#), ["1234"]);
        assert_eq!(found("- name: API_TOKEN\n  value: t-1\n- name: MODE\n  value: a"), ["t-1"]);
        assert_eq!(found(r#"{ name: "DB_PASSWORD", value: "p 1" }"#), ["p 1"]);
        assert_eq!(found("PASSWORD='(a9!' <a>Password=hunter</a>"), ["(a9!", "hunter"]);
        let token = format!("ghp_{}", "a1".repeat(18));
        assert_eq!(found(&format!("use {token} here")), [&token]);
    }

    #[test]
    fn look_alikes_are_left() {
        for text in [
            "https://example.com:8443/a@b",
            "PASSWORD=$DB_PASSWORD",
            r#"{"password":true}"#,
            r#""password": conflicts with password_wo"#,
            "secret = jsonencode(",
            "token: output<string>",
            r#"token: "{{ .Values.token }}", secret: "[secret]""#,
            "password: \"\"",
            "arn:x:vault:eu:1:secret:db-1",
            "sk-west-europe-production-cluster",
        ] {
            assert_eq!(found(text), [""; 0], "{text}");
        }
    }
}
