//! Makes a link: cut, redact, and check each step by explaining its result.

use serde::{Deserialize, Serialize};

use super::diagnosis::{Tally, same_finding};
use super::excerpt::excerpt;
use super::redact::{Redaction, redact};
use super::{Link, LinkError, Options, Replaced, SharedText, codec};
use crate::limits::MAX_LINK_BYTES;
use crate::report::Report;
use crate::write::{counted, digest};
use crate::{Error, Explanation, Pack, read};

/// Chat tools refuse or split links from about this length on.
const MOST_FOR_CHAT: usize = 2_000;
const MOST_FOR_COMMENT: usize = 65_536;

/// A link, and all that its sender should see first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Share {
    /// [`Options::base`], `#` and the fragment.
    pub url: String,
    /// Exactly what the link holds.
    pub link: Link,
    pub replaced: Vec<Replaced>,
    /// Whole sentences on where the link differs from what was asked for.
    pub warnings: Vec<String>,
    pub size: Size,
    /// A short summary with the link, for an issue. It tells only what the link holds.
    pub markdown: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Size {
    Fine,
    TooLongForChat,
    /// Too long for a GitHub comment, and so for chat too.
    TooLongForComment,
}

impl Explanation {
    /// Makes a link. `packs` are those that this was explained with. It fails only if the scope
    /// names no resource, or if the texts are more than a link may hold.
    pub fn share(&self, options: &Options, packs: &[Pack]) -> Result<Share, Error> {
        let cut = excerpt(self, options.scope, packs)?;
        let plain = cut.explanation.as_ref().unwrap_or(self);
        if plain.reading.texts().size() > MAX_LINK_BYTES {
            return Err(too_large(LinkError::TooLarge));
        }
        let mut warnings = Vec::from_iter(cut.warning);
        let Redaction { texts, replaced } = match options.redact {
            true => redact(self, plain, &options.terms),
            false => Redaction { texts: texts_of(plain), replaced: Vec::new() },
        };
        let reopened = explain(&texts, packs);
        let report = reopened.as_ref().map(Explanation::report);
        warnings.extend(difference(plain.report(), report));

        let selected = options.selected.as_ref().and_then(|id| {
            let id = same_finding(id, self.report(), plain.report())?;
            same_finding(&id, plain.report(), report?)
        });
        let link = Link {
            engine: env!("CARGO_PKG_VERSION").into(),
            texts,
            redacted: options.redact,
            left_out: Tally::in_outline(self.report())
                .missing_from(&Tally::in_outline(plain.report()))
                .saturating_add(options.left_out),
            selected,
            view: options.view.clone(),
        };
        let fragment = codec::fragment(&link).map_err(too_large)?;
        let url = format!("{}#{fragment}", page_address(&options.base));
        let markdown = for_an_issue(report, &link, &url);
        Ok(Share { size: size_of(&url, &markdown), url, link, replaced, warnings, markdown })
    }
}

fn too_large(error: LinkError) -> Error {
    Error::new("link", format!("{error}; share one resource, or the file"))
}

pub(super) fn explain(texts: &[SharedText], packs: &[Pack]) -> Option<Explanation> {
    Some(read(texts.iter().map(SharedText::source).collect()).ok()?.explain(packs.to_vec()))
}

fn texts_of(explanation: &Explanation) -> Vec<SharedText> {
    let texts = explanation.reading.texts().all().iter();
    texts.map(|text| SharedText::like(text, text.content.clone())).collect()
}

fn difference(meant: &Report, reopened: Option<&Report>) -> Option<String> {
    let Some(reopened) = reopened else {
        return Some(
            "With its stand-ins the text cannot be read, so the link opens to an error.".into(),
        );
    };
    let (before, after) = (Tally::in_outline(meant), Tally::in_outline(reopened));
    let changed = before.missing_from(&after).max(after.missing_from(&before));
    if changed > 0 {
        let count = counted(changed, "resource");
        return Some(format!(
            "The link gives other causes or verdicts for {count}, as they depend on redacted values."
        ));
    }
    let state = if reopened.complete { "complete" } else { "incomplete" };
    (meant.complete != reopened.complete)
        .then(|| format!("Unlike this report, the link's is {state}."))
}

/// The base without its fragment, and with nothing that would end a link in Markdown or HTML.
fn page_address(base: &str) -> String {
    let address = base.split_once('#').map_or(base, |(address, _)| address).trim();
    let escape = |byte: u8| match byte.is_ascii_graphic() && !br#"<>()"'`\"#.contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    address.bytes().map(escape).collect()
}

fn for_an_issue(report: Option<&Report>, link: &Link, url: &str) -> String {
    let summary = report.map(digest).unwrap_or_default();
    let redacted = if link.redacted { " (redacted)" } else { "" };
    let caveat = link.caveat().map(|caveat| format!(" {caveat}")).unwrap_or_default();
    format!("{summary}[Open in whydiff]({url}){redacted}{caveat}\n")
}

fn size_of(url: &str, markdown: &str) -> Size {
    if markdown.len() > MOST_FOR_COMMENT {
        Size::TooLongForComment
    } else if url.len() > MOST_FOR_CHAT {
        Size::TooLongForChat
    } else {
        Size::Fine
    }
}
