//! Writes evidence in a short notation that tests can state.
//!
//! `?` is unknown, `*token` masked and `_` not shown. After a value, `!` forces replacement, `$` is
//! secret, `~` respaced, `@` a document and `+` a partial map.

use crate::evidence::{Evidence, Resource, Sides};
use crate::read::split::{self, Remains};
use crate::read::{Collector, clean};
use crate::value::{Arena, Data, Marks, Node, Step};
use crate::{Error, Role, Source};

pub fn show(node: Node<'_>) -> String {
    let join = |parts: Vec<String>| parts.join(" ");
    let mut text = match node.data() {
        Data::Null => "null".into(),
        Data::Bool(flag) => flag.to_string(),
        Data::Number(digits) => digits.into(),
        Data::Text(text) => format!("'{}'", text.replace('\n', "|")),
        Data::Unknown => "?".into(),
        Data::Masked(token) => format!("*{token}"),
        Data::NotShown => "_".into(),
        Data::List(_) => format!("[{}]", join(node.children().map(show).collect())),
        Data::Map(entries) => {
            let pairs = entries.iter().map(|entry| format!("{}={}", entry.key, show(entry.value)));
            format!("{{{}}}", join(pairs.collect()))
        }
    };
    let signs = [Marks::PARTIAL, Marks::DOCUMENT, Marks::SECRET, Marks::RESPACED, Marks::FORCES];
    let signs = signs.into_iter().zip("+@$~!".chars());
    text.extend(signs.filter(|&(mark, _)| node.has(mark)).map(|(_, sign)| sign));
    text
}

pub fn show_sides(sides: Option<Sides<Node<'_>>>) -> String {
    sides.map_or("none".into(), |sides| sides.map(show).both().join(" => "))
}

pub fn show_path(path: &[Step<'_>]) -> String {
    let steps = path.iter().map(|step| match step {
        Step::Key(key) => key.to_string(),
        Step::Index(index) => index.to_string(),
    });
    steps.collect::<Vec<_>>().join(".")
}

/// Looks at the evidence as the readers leave it, before sources are paired and merged.
pub fn read_as<T>(role: Role, text: &str, look: impl FnOnce(&Evidence) -> T) -> Result<T, Error> {
    let texts = clean(vec![Source::new("input", role, text)])?;
    let arena = Arena::default();
    let mut out = Collector::new(&arena, &texts.all()[0], Evidence::default());
    match split::read(&mut out, false, &mut None)? {
        Remains::Unreadable(error) => Err(error),
        _ => Ok(look(&out.finish()?)),
    }
}

pub fn read<T>(text: &str, look: impl FnOnce(&Evidence) -> T) -> T {
    read_as(Role::Any, text, look).unwrap()
}

/// One line for each resource.
pub fn each(text: &str, describe: impl Fn(&Resource) -> String) -> Vec<String> {
    read(text, |evidence| evidence.resources.iter().map(describe).collect())
}

/// The planned sides of the only resource.
pub fn planned(text: &str) -> String {
    each(text, |resource| show_sides(resource.planned)).join(" AND ")
}

/// Each resource's run, action and address.
pub fn outline(text: &str) -> Vec<String> {
    each(text, |resource| {
        format!("{} {} {}", resource.run, resource.action.name(), resource.address)
    })
}

pub fn claimed(text: &str) -> String {
    let claims = each(text, |resource| {
        let paths =
            resource.claims.fields.iter().map(|claim| {
                show_path(&claim.path) + if claim.forces_replacement { "!" } else { "" }
            });
        paths.collect::<Vec<_>>().join(" ")
    });
    claims.join(" AND ")
}

pub fn is_complete(text: &str) -> bool {
    read_as(Role::Any, text, |evidence| !evidence.incomplete).unwrap_or(false)
}
