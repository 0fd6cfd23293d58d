//! Applies the masks that say which parts of a value are secret or not yet known.

use std::collections::BTreeSet;

use crate::evidence::Sides;
use crate::value::{Arena, Data, Entry, Marks, Node, Step};

/// A shorter secret is too likely to equal another value by chance.
const LEAST_TELLING_SECRET: usize = 6;

/// The two sides of a `change`. A side that does not exist is null.
pub fn sides<'a>(arena: &'a Arena, change: Node<'a>) -> Sides<Node<'a>> {
    let side = |key| change.get(key).unwrap_or(Node::new(Data::Null, change.span));
    let unknown = |_, mask: Node<'a>| Some(Node::new(Data::Unknown, mask.span));
    let after = overlay(arena, side("after"), side("after_unknown"), &unknown);
    let plain = Sides::new(side("before"), after.unwrap_or(side("after")));
    let before = overlay(arena, plain.before, side("before_sensitive"), &secret);
    let after = overlay(arena, plain.after, side("after_sensitive"), &secret);
    let marked = Sides::new(before.unwrap_or(plain.before), after.unwrap_or(plain.after));
    if before.or(after).is_some() { mark_copies(arena, marked) } else { marked }
}

pub fn with_secrets<'a>(arena: &'a Arena, value: Node<'a>, mask: Node<'a>) -> Node<'a> {
    overlay(arena, value, mask, &secret).unwrap_or(value)
}

fn secret<'a>(value: Node<'a>, _mask: Node<'a>) -> Option<Node<'a>> {
    (!value.is_null()).then(|| value.with(Marks::SECRET))
}

/// `value` with `change` made wherever the mask is true, or none if that changes nothing.
fn overlay<'a>(
    arena: &'a Arena,
    value: Node<'a>,
    mask: Node<'a>,
    change: &impl Fn(Node<'a>, Node<'a>) -> Option<Node<'a>>,
) -> Option<Node<'a>> {
    if mask.is_true() {
        return change(value, mask);
    }
    let below = |child: Option<Node<'a>>, mask: Node<'a>| {
        let is_idle = !mask.is_true() && mask.children().next().is_none();
        let child = || child.unwrap_or_else(|| Node::new(Data::Null, mask.span));
        if is_idle { None } else { overlay(arena, child(), mask, change) }
    };
    if mask.is_list() && value.is_list() {
        let mut items: Option<Vec<Node>> = None;
        for (index, (&item, &mask)) in value.items().iter().zip(mask.items()).enumerate() {
            if let Some(new) = below(Some(item), mask) {
                items.get_or_insert_with(|| value.items().to_vec())[index] = new;
            }
        }
        return Some(arena.list(&items?, value.span));
    }
    let mut entries: Option<Vec<Entry>> = None;
    for &Entry { key, value: mask } in
        mask.entries().iter().filter(|_| value.is_map() || value.is_null())
    {
        if let Some(new) = below(value.get(key), mask) {
            entries.get_or_insert_with(|| value.entries().to_vec()).push(Entry { key, value: new });
        }
    }
    Some(arena.map(&mut entries?, value.span))
}

/// Marks a secret that an unmarked attribute repeats, as a computed copy of an input does.
///
/// An attribute with a mark on either side is left alone, or a change of marks would be erased.
fn mark_copies<'a>(arena: &'a Arena, sides: Sides<Node<'a>>) -> Sides<Node<'a>> {
    let mut secrets = BTreeSet::new();
    sides.both().into_iter().for_each(|side| collect_secrets(side, false, &mut secrets));
    let is_copy = |node: Node<'a>| node.as_str().is_some_and(|text| secrets.contains(text));
    let has_marks = |key| {
        let mut values = sides.both().into_iter().filter_map(|side| side.get(key));
        values.any(|value| value.any(&|node| node.has(Marks::SECRET)))
    };
    sides.map(|side| {
        let copies = side.entries().iter().filter(|entry| !has_marks(entry.key));
        let marked = copies.filter_map(|&Entry { key, value }| {
            let mut mark = |node| is_copy(node).then(|| node.with(Marks::SECRET));
            Some(Entry { key, value: value.rewritten(arena, &mut mark)? })
        });
        let mut entries: Vec<_> = side.entries().iter().copied().chain(marked).collect();
        let is_changed = entries.len() > side.entries().len();
        if is_changed { arena.map(&mut entries, side.span).with(side.marks()) } else { side }
    })
}

fn collect_secrets<'a>(node: Node<'a>, is_inside: bool, secrets: &mut BTreeSet<&'a str>) {
    let is_secret = is_inside || node.has(Marks::SECRET);
    secrets.extend(node.as_str().filter(|text| is_secret && text.len() >= LEAST_TELLING_SECRET));
    node.children().for_each(|child| collect_secrets(child, is_secret, secrets));
}

/// A plan gives the values of its variables in one place, and says in another which are sensitive.
pub fn sensitive_variables(plan: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let declared = plan.at(&["configuration", "root_module", "variables"].map(Step::Key));
    let declared = declared.into_iter().flat_map(|variables| variables.entries());
    declared.filter_map(move |variable| {
        variable.value.get("sensitive").filter(Node::is_true)?;
        plan.get("variables")?.get(variable.key)?.get("value")
    })
}
