//! Finds the links among the sources.

use memchr::memmem;

use super::codec::{self, TAG};
use super::{Link, LinkError};
use crate::limits::MAX_INPUT_BYTES;
use crate::{Error, Source, read};

/// Puts the texts of a link in the place of each source that is one. Also returns the links'
/// caveats, which the user must be told.
pub fn expand_links(sources: Vec<Source>) -> Result<(Vec<Source>, Vec<String>), Error> {
    let (mut expanded, mut caveats) = (Vec::new(), Vec::new());
    for (links, source) in find_links(&sources)?.into_iter().zip(sources) {
        expanded.extend(links.is_empty().then_some(source));
        expanded.extend(links.iter().flat_map(Link::sources));
        caveats.extend(links.iter().filter_map(Link::caveat));
    }
    Ok((expanded, caveats))
}

/// For each source, the links that it stands for.
///
/// A source is a link if it holds one and no diff of its own: the link may be wrapped over lines,
/// or stand in a comment. A link that is merely a value in a plan stays a value.
pub fn find_links(sources: &[Source]) -> Result<Vec<Vec<Link>>, Error> {
    let mut found = Vec::new();
    let mut room = MAX_INPUT_BYTES;
    for source in sources {
        let refusal = |error: LinkError| Error::new(&source.name, error.to_string());
        let mut links = Vec::new();
        for tagged in text_with_links(source).unwrap_or_default().split(TAG).skip(1) {
            let link = open_wrapped(tagged).map_err(refusal)?;
            let size: usize = link.texts.iter().map(|shared| shared.text.len()).sum();
            room = room.checked_sub(size).ok_or_else(|| refusal(LinkError::TooLarge))?;
            links.push(link);
        }
        found.push(links);
    }
    Ok(found)
}

fn text_with_links(source: &Source) -> Option<String> {
    // Windows shells save text as UTF-16, in which ASCII has a NUL beside each letter.
    let is_wide = source.bytes.starts_with(b"\xff\xfe") || source.bytes.starts_with(b"\xfe\xff");
    if !is_wide {
        memmem::find(&source.bytes, TAG.as_bytes())?;
    }
    let texts = crate::read::clean(vec![source.clone()]).ok()?;
    let text = &texts.all().first()?.content;
    let is_tagged = text.trim_start().starts_with(TAG) || text.contains(&format!("#{TAG}"));
    (is_tagged && !has_own_diff(source)).then(|| text.clone())
}

fn has_own_diff(source: &Source) -> bool {
    let is_document = source.bytes.trim_ascii_start().starts_with(b"{");
    is_document
        || read(vec![source.clone()]).is_ok_and(|read| !read.evidence().resources.is_empty())
}

/// Mail and terminals break a long link over lines.
fn open_wrapped(tagged: &str) -> Result<Link, LinkError> {
    let joined: String = tagged.split_whitespace().collect();
    codec::open(&format!("#{TAG}{joined}"))
}
