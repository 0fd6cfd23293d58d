//! One text held as the base64 or the hash of another.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::Digest;

pub fn is_base64_of(encoded: &str, plain: &str) -> bool {
    !plain.is_empty() && STANDARD.decode(encoded).is_ok_and(|bytes| bytes == plain.as_bytes())
}

/// The name of the hash function that turns `plain` into the hexadecimal `digest`.
pub fn hash_between(digest: &str, plain: &str) -> Option<&'static str> {
    let (name, bytes) = match digest.len() {
        32 => ("MD5", md5::Md5::digest(plain).to_vec()),
        40 => ("SHA-1", sha1::Sha1::digest(plain).to_vec()),
        64 => ("SHA-256", sha2::Sha256::digest(plain).to_vec()),
        _ => return None,
    };
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    hex.eq_ignore_ascii_case(digest).then_some(name)
}

/// The text that a longer run of base64 stands for.
pub fn decode_text(encoded: &str) -> Option<String> {
    String::from_utf8(STANDARD.decode(Some(encoded).filter(|text| text.len() >= 16)?).ok()?).ok()
}
