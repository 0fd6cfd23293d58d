//! Names of other resources, which come in a full form and in shorter ones.

use crate::vocabulary::VOCABULARY;

/// A full resource name from where its own path starts, so without any host and API version.
pub fn full_name(text: &str) -> Option<&str> {
    let is_start =
        |path: &&str| VOCABULARY.reference_starts.iter().any(|start| path.starts_with(start));
    if text.contains(char::is_whitespace) {
        return None;
    }
    match text.strip_prefix("https:").unwrap_or(text).strip_prefix("//") {
        Some(address) => {
            let mut tails = address.match_indices('/').take(3).map(|(at, _)| &address[at + 1..]);
            tails.find(is_start)
        }
        None => Some(text.trim_start_matches('/')).filter(is_start),
    }
}

/// Whether `short` is the last whole part or parts of `long`.
pub fn is_tail(short: &str, long: &str) -> bool {
    short.contains(char::is_alphanumeric)
        && !short.contains('*')
        && !long.contains(char::is_whitespace)
        && long.strip_suffix(short).is_some_and(|head| head.ends_with(['/', ':']))
}

/// Whether the text names content by its digest, as in `sha256:…`.
pub fn is_digest(text: &str) -> bool {
    text.strip_prefix("sha256:").is_some_and(|hex| hex.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

/// The region and account of a colon-separated name, where it has them.
pub fn home_of(name: &str) -> Option<[&str; 2]> {
    let mut parts = full_name(name)?.split(':').skip(3);
    Some([parts.next()?, parts.next()?])
}
