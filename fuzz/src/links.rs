//! The targets that open and make links.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use whydiff_core::share::{self, Options, Scope};
use whydiff_core::{Role, Source};

use crate::{SEPARATOR, checks, sources};

/// Tries the input as each layer of a link, with sound layers around it. Otherwise next to no
/// mutation would get past the checksum, deflate and the lengths in the header.
pub fn open(input: &[u8]) {
    let links = [input.to_vec(), seal(input), seal(&pack(input)), seal(&pack(&payload(input)))];
    for link in links {
        if let Ok((sources, _)) = share::expand_links(vec![Source::new("link", Role::Any, link)]) {
            checks::explain_and_write(sources);
        }
    }
}

pub fn pack(payload: &[u8]) -> Vec<u8> {
    compress_to_vec(payload, 1)
}

pub fn seal(packed: &[u8]) -> Vec<u8> {
    let text = URL_SAFE_NO_PAD.encode(packed);
    format!("#whydiff=v1.{text}.{:08x}", adler2::adler32_slice(text.as_bytes())).into()
}

/// The input's first part describes the link, and the other parts are its texts.
pub fn payload(input: &[u8]) -> Vec<u8> {
    let mut parts = input.split(|&byte| byte == SEPARATOR);
    let description = parts.next().unwrap_or_default();
    let texts: Vec<_> = parts.collect();
    let lengths: Vec<_> = texts.iter().map(|text| text.len()).collect();
    [b"[", description, format!(",{lengths:?}]\n").as_bytes(), &texts.concat()].concat()
}

/// Excerpts and redacts. The input's length picks the options, so that it stays a plain paste.
pub fn share(input: &[u8]) {
    let Some((explanation, packs)) = checks::explain(sources(input)) else { return };
    let report = explanation.report();
    let mut options = Options::default();
    options.scope = match input.len() % 3 {
        0 => Scope::Findings,
        1 => Scope::Everything,
        _ => Scope::Resource(input.len() % report.resources.len().max(1)),
    };
    if input.len().is_multiple_of(5) {
        options.terms =
            vec![String::from_utf8_lossy(&input[input.len() / 2..]).chars().take(4).collect()];
    }
    let mut findings = report.resources.iter().flat_map(|resource| &resource.findings);
    options.selected = findings.next().map(|finding| finding.id.clone());
    let Ok(made) = explanation.share(&options, &packs) else { return };
    assert_eq!(share::open(&made.url), Ok(made.link), "a link holds what its sender was shown");
}
