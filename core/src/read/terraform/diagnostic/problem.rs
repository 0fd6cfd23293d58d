//! Which field an error is about, and what is wrong with it, from the wording of Terraform and of
//! the two plugin SDKs.

use super::Message;
use crate::evidence::Problem;
use crate::read::terraform::address::{self, split_path};
use crate::value::{Arena, Path, Step};

pub struct Found<'a> {
    pub path: Path<'a>,
    pub problem: Problem<'a>,
    /// Set when the sentence names the resource.
    pub address: Option<&'a str>,
}

/// Sentences that refuse a field: what comes before its name, and what after.
const REFUSALS: [(&str, &str); 12] = [
    ("The argument \"", "\" is required"),
    ("An argument named \"", "\" is not expected"),
    ("Blocks of type \"", "\" are not expected"),
    ("Inappropriate value for attribute \"", "\""),
    ("Can't configure a value for \"", "\""),
    ("No more than 1 \"", "\" blocks"),
    ("At least 1 \"", "\" blocks"),
    ("expected length of ", " to be"),
    ("invalid value for ", " ("),
    ("expected \"", "\" to "),
    ("expected ", " to be "),
    ("Attribute ", " "),
];

pub fn find<'a>(arena: &'a Arena, message: &Message<'a>) -> Option<Found<'a>> {
    let sentences = [message.detail, message.summary];
    if let Some(found) = sentences.into_iter().find_map(protection) {
        return Some(found);
    }
    let is_in_resource = !message.address.is_empty() || message.address_in_context().is_some();
    let refused = || {
        let named = sentences.into_iter().find_map(|text| refusal(arena, text));
        named.or_else(|| Some(vec![Step::Key(message.field_in_code()?)]))
    };
    let (path, problem) = sentences
        .into_iter()
        .find_map(|text| constraint(arena, text))
        .or_else(|| Some((refused().filter(|_| is_in_resource)?, Problem::Invalid)))?;
    Some(Found { path, problem, address: None })
}

fn protection(text: &str) -> Option<Found<'_>> {
    let subject = text.strip_prefix("Resource instance ").or(text.strip_prefix("Resource "));
    let address = subject.and_then(address::split).map(|(address, _)| address);
    let is_refusal = address.is_some() || text.starts_with("the plan would destroy");
    (is_refusal && text.contains("prevent_destroy")).then(|| Found {
        path: Path::new(),
        problem: Problem::Protected,
        address,
    })
}

/// A rule between fields, which names them in its own sentence.
fn constraint<'a>(arena: &'a Arena, text: &'a str) -> Option<(Path<'a>, Problem<'a>)> {
    let quoted = text.strip_prefix("Attribute ").unwrap_or(text).strip_prefix('"')?;
    let (path, rest) = split_path(arena, quoted);
    let rest = rest.strip_prefix('"').filter(|_| !path.is_empty())?;
    let partners = |names: &'a str| {
        let paths = names.split(',').map(|name| split_path(arena, name.trim_ascii_start()).0);
        Problem::Conflict(paths.filter(|other| !other.is_empty() && *other != path).collect())
    };
    let problem = if let Some(partner) = rest.strip_prefix(": conflicts with ") {
        partners(partner.split(' ').next()?)
    } else if let Some(partner) = rest.strip_prefix(" cannot be specified when \"") {
        partners(partner.split('"').next()?)
    } else if rest.starts_with(": only one of `") {
        partners(rest.split_once("but `")?.1.split('`').next()?)
    } else if rest.starts_with(": ") || rest.starts_with(" must be specified") {
        Problem::Invalid
    } else {
        return None;
    };
    Some((path, problem))
}

fn refusal<'a>(arena: &'a Arena, text: &'a str) -> Option<Path<'a>> {
    REFUSALS.iter().find_map(|(before, after)| {
        let (path, rest) = split_path(arena, text.strip_prefix(before)?);
        (!path.is_empty() && rest.starts_with(after)).then_some(path)
    })
}
