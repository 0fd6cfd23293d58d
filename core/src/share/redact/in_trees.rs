//! Finds secrets by their place in a tree: by a mark, a schema, a quirk or a name.

use std::collections::{BTreeMap, BTreeSet};

use super::finds::{Finds, MOST_LAYERS};
use super::{in_text, tool_marks};
use crate::evidence::Resource;
use crate::facts::{Behaviour, Facts, TypeFacts};
use crate::source::Span;
use crate::value::secret::{credential_ranges, is_secret_name};
use crate::value::{Arena, Data, Marks, Node};

/// The members that hold the value of something that its key or `name` calls a secret.
const VALUE_KEYS: &[&str] = &["value", "constant_value", "default"];

pub fn resources<'a>(resources: &[Resource<'a>], facts: &Facts, finds: &mut Finds) {
    let mut by_type = BTreeMap::new();
    for one in resources {
        let (facts, answers) = by_type
            .entry(one.type_name)
            .or_insert_with(|| (facts.of(one.type_name), BTreeMap::new()));
        // A schema is slow to ask, and the resources of a type have much the same fields.
        let is_sensitive = |keys: &[&'a str]| match answers.get(keys) {
            Some(&answer) => answer,
            None => *answers.entry(keys.to_vec()).or_insert(is_sensitive(facts, keys)),
        };
        resource(one, is_sensitive, finds);
    }
}

/// A field that is secret in any of a resource's trees is secret in all of them.
fn resource<'a>(
    resource: &Resource<'a>,
    mut is_sensitive: impl FnMut(&[&'a str]) -> bool,
    finds: &mut Finds,
) {
    let mut secret_fields = BTreeSet::new();
    for tree in resource.trees() {
        each_field(tree, &mut Vec::new(), &mut |keys, node| {
            let is_secret = is_marked(node) || is_sensitive(keys);
            if is_secret {
                secret_fields.insert(keys.to_vec());
            }
            is_secret
        });
    }
    for tree in resource.trees() {
        each_field(tree, &mut Vec::new(), &mut |keys, node| {
            let is_secret = secret_fields.contains(keys);
            if is_secret {
                finds.add_secret_node(node);
            }
            is_secret
        });
        document(tree, 0, finds);
    }
}

/// Visits each node with its keys, which leave out list positions, until `visit` is done with it.
fn each_field<'a>(
    node: Node<'a>,
    keys: &mut Vec<&'a str>,
    visit: &mut impl FnMut(&[&'a str], Node<'a>) -> bool,
) {
    if visit(keys, node) {
        return;
    }
    node.items().iter().for_each(|&item| each_field(item, keys, visit));
    for entry in node.entries() {
        keys.push(entry.key);
        each_field(entry.value, keys, visit);
        keys.pop();
    }
}

fn is_marked(node: Node<'_>) -> bool {
    node.has(Marks::SECRET) || matches!(node.data(), Data::Masked(_))
}

fn is_sensitive(facts: &TypeFacts<'_>, keys: &[&str]) -> bool {
    !keys.is_empty()
        && (facts.schema(keys).is_some_and(|field| field.sensitive)
            || facts.quirks(keys).iter().any(|quirk| quirk.behaviour == Behaviour::Sensitive))
}

/// Searches any tree, and the documents embedded in its strings.
pub fn document(node: Node<'_>, layer: usize, finds: &mut Finds) {
    if let Some(text) = node.as_str() {
        return string(text, node.span, layer, finds);
    }
    if node.is_map() {
        tool_marks::add_marked(node, finds);
    }
    let is_secret_pair = ["name", "Name", "key", "Key"]
        .iter()
        .filter_map(|key| node.get_str(key))
        .any(is_secret_name);
    for entry in node.entries() {
        if is_secret_name(entry.key) || (is_secret_pair && entry.key.eq_ignore_ascii_case("value"))
        {
            add_named(entry.value, finds);
        }
    }
    node.children().for_each(|child| document(child, layer, finds));
}

/// A map under a secret's name holds settings, such as `secret: {name: …}`, more often than secrets.
fn add_named(node: Node<'_>, finds: &mut Finds) {
    match node.data() {
        Data::Text(_) | Data::Number(_) => finds.add_secret_node(node),
        Data::List(items) => items.iter().for_each(|&item| add_named(item, finds)),
        _ => VALUE_KEYS
            .iter()
            .filter_map(|key| node.get(key))
            .for_each(|value| add_named(value, finds)),
    }
}

/// A string's own quotes and line ends are surer than those of the text that it is written in.
pub fn string(text: &str, place: Span, layer: usize, finds: &mut Finds) {
    for range in credential_ranges(text) {
        in_text::add_credential(text, range, place, finds);
    }
    if layer >= MOST_LAYERS {
        return;
    }
    let (arena, node) = (Arena::default(), Node::text(text, place));
    if let Some((_, embedded)) = crate::meaning::document::open(&arena, node, 0) {
        document(embedded, layer + 1, finds);
    }
}
