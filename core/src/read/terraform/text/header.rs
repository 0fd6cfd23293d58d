//! The lines above a resource's fields: `# ADDRESS will be …`, its remarks, and `resource "…" {`.

use crate::evidence::{Claims, Reason};
use crate::read::terraform::address;
use crate::read::terraform::quoted::split_raw;
use crate::report::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Planned(Action),
    Changed,
    Vanished,
    /// `terraform state show`.
    Stored,
}

pub struct Header<'a> {
    pub address: &'a str,
    pub verb: Verb,
    pub reason: Option<Reason<'a>>,
    pub moved_from: Option<&'a str>,
}

/// The first match wins. Each is short enough to survive a wrapped line.
const VERBS: [(&str, Verb, Option<Reason>); 15] = [
    ("will be updated", Verb::Planned(Action::Update), None),
    ("will be created", Verb::Planned(Action::Create), None),
    ("will be destroyed", Verb::Planned(Action::Delete), None),
    ("must be replaced", Verb::Planned(Action::Replace), None),
    ("is tainted", Verb::Planned(Action::Replace), Some(Reason::Tainted)),
    ("will be replaced, as", Verb::Planned(Action::Replace), Some(Reason::Requested)),
    ("will be replaced due", Verb::Planned(Action::Replace), Some(Reason::Triggered)),
    ("will be replaced", Verb::Planned(Action::Replace), None),
    ("will be read", Verb::Planned(Action::Read), None),
    ("will be imported", Verb::Planned(Action::Import), None),
    ("will no longer be managed", Verb::Planned(Action::Forget), None),
    ("will be removed from", Verb::Planned(Action::Forget), None),
    ("has changed", Verb::Changed, None),
    ("has been changed", Verb::Changed, None),
    ("has been deleted", Verb::Vanished, None),
];

impl<'a> Header<'a> {
    /// The `#` may be missing, since Markdown takes it for a heading.
    pub fn parse(line: &'a str) -> Option<Self> {
        let text = line.trim_ascii().trim_start_matches('#').trim_ascii_start();
        let (mut address, mut rest) = address::split(text)?;
        if let Some(remark) = rest.strip_prefix(':') {
            let reason = (remark == " (tainted)").then_some(Reason::Tainted);
            let header = Self { address, verb: Verb::Stored, reason, moved_from: None };
            return (remark.is_empty() || reason.is_some()).then_some(header);
        }
        // A deposed object keeps its label, which sets it apart from the object that replaced it.
        if rest.starts_with(" (deposed") {
            rest = rest.split_once(')')?.1;
            address = &text[..text.len() - rest.len()];
        }
        let words = rest.strip_prefix(' ')?.trim_ascii_start();
        if let Some(target) = words.strip_prefix("has moved to ") {
            let (moved_from, verb) = (Some(address), Verb::Planned(Action::Move));
            return Some(Self {
                address: address::split(target)?.0,
                verb,
                reason: None,
                moved_from,
            });
        }
        let &(_, verb, reason) = VERBS.iter().find(|(start, ..)| words.starts_with(start))?;
        Some(Self { address, verb, reason, moved_from: None })
    }
}

/// Reads a comment under a header, and returns whether the line is one.
pub fn read_remark<'a>(line: &'a str, claims: &mut Claims<'a>) -> bool {
    let line = line.trim_ascii();
    let text = line.trim_start_matches('#').trim_ascii_start();
    let Some(words) = text.strip_prefix('(') else {
        claims.imported |= text.starts_with("imported using");
        return text.starts_with("imported using")
            || text.starts_with("Warning: this will destroy");
    };
    let words = words.strip_suffix(')').unwrap_or(words);
    if let Some(old) = words.strip_prefix("moved from ") {
        claims.moved_from = Some(old);
    } else if words.starts_with("imported from") || words.starts_with("will be imported") {
        claims.imported = true;
    } else if words.ends_with("is out of range for count") {
        claims.reason = Some(Reason::CountShrank);
    } else if words.starts_with("depends on a resource") {
        claims.reason = Some(Reason::DependencyPending);
    } else if words.contains(" unchanged ") {
        return false;
    } else if !words.starts_with("config will be generated") {
        claims.reason.get_or_insert(Reason::Other(words.strip_prefix("because ").unwrap_or(words)));
    }
    true
}

/// A line such as `-/+ resource "TYPE" "NAME" {`.
pub struct Opening<'a> {
    /// None without a symbol.
    pub action: Option<Action>,
    pub is_data: bool,
    pub type_name: &'a str,
    pub name: &'a str,
    /// Whether the line also closes the body.
    pub is_empty: bool,
}

impl<'a> Opening<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let (action, text) = split_action(line);
        let (keyword, labels) = text.split_once(' ')?;
        if !matches!(keyword, "resource" | "data") {
            return None;
        }
        let (type_name, rest) = split_label(labels)?;
        let (name, rest) = split_label(rest)?;
        let is_empty =
            rest.trim_ascii_start().strip_prefix('{')?.trim_ascii_start().starts_with('}');
        Some(Self { action, is_data: keyword == "data", type_name, name, is_empty })
    }

    pub fn address(&self) -> String {
        format!("{}{}.{}", if self.is_data { "data." } else { "" }, self.type_name, self.name)
    }
}

fn split_label(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_ascii_start();
    split_raw(text).or_else(|| text.strip_prefix('“')?.split_once('”'))
}

/// Splits off the symbol in front of a resource.
pub fn split_action(line: &str) -> (Option<Action>, &str) {
    let text = line.trim_ascii();
    let (symbol, rest) = text.split_once(' ').unwrap_or_default();
    let action = match symbol {
        "~" | "!" => Action::Update,
        "+" => Action::Create,
        "-" => Action::Delete,
        "-/+" | "+/-" | "./+" | "+/." | "±" | "∓" => Action::Replace,
        "<=" => Action::Read,
        "." => Action::Forget,
        _ => return (None, text),
    };
    (Some(action), rest.trim_ascii_start())
}
