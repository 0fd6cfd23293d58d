//! Whether a quirk's conditions hold for a field.

use crate::evidence::Sides;
use crate::facts::{Quirk, TypeFacts, fits, same_name};
use crate::meaning::emptiness::is_empty;
use crate::value::{Data, Node};

type Values<'a> = Sides<Option<Node<'a>>>;

/// The quirks on the field at `keys` whose conditions hold. `holder` is the map that it is in.
pub fn applicable<'f>(
    facts: TypeFacts<'f>,
    keys: &[&str],
    values: Values<'_>,
    holder: Values<'_>,
) -> Vec<&'f Quirk> {
    let holds = |quirk: &&Quirk| {
        let when = &quirk.when;
        let either = |key: &str| {
            sibling(holder.after, key)
                .or_else(|| sibling(holder.before, key).filter(|_| holder.after.is_none()))
        };
        matches(&when.before, values.before)
            && matches(&when.after, values.after)
            && when.siblings.iter().all(|(key, patterns)| matches(patterns, either(key)))
            && when
                .unchanged
                .iter()
                .all(|key| sibling(holder.before, key) == sibling(holder.after, key))
    };
    facts.quirks(keys).into_iter().filter(holds).collect()
}

/// A member by its name in either tool's spelling.
pub fn sibling<'a>(map: Option<Node<'a>>, name: &str) -> Option<Node<'a>> {
    Some(map?.entries().iter().find(|entry| same_name(entry.key, name))?.value)
}

fn matches(patterns: &[String], value: Option<Node<'_>>) -> bool {
    patterns.is_empty() || patterns.iter().any(|pattern| value_fits(pattern, value))
}

fn value_fits(pattern: &str, value: Option<Node<'_>>) -> bool {
    match value {
        _ if is_empty(value) => pattern == "absent",
        Some(node) => match node.data() {
            Data::List(items) => items.iter().all(|&item| value_fits(pattern, Some(item))),
            _ => node.scalar_text().map_or(pattern == "*", |text| fits(pattern, text)),
        },
        None => false,
    }
}
