//! The sensitive values found so far.

use std::collections::BTreeMap;

use super::{Sensitive, encoded};
use crate::read::sentinel::UNKNOWNS;
use crate::source::Span;
use crate::syntax::{Origin, json};
use crate::value::{Arena, Data, Node};

/// How many layers of base64 and embedded documents are opened.
pub const MOST_LAYERS: usize = 4;

/// What the tools write in the place of a value. Replacing these would only break the text.
const PLACEHOLDERS: &[&str] = &["true", "false", "null", "undefined", "[secret]", "[unknown]"];

#[derive(Default)]
pub struct Finds {
    pub values: BTreeMap<String, Sensitive>,
    /// Where secrets were found. One too short to be told from other text is replaced only there.
    pub places: Vec<Span>,
}

impl Finds {
    pub fn add(&mut self, value: &str, kind: Sensitive) {
        let value = value.trim();
        if !value.is_empty() && self.values.get(value).is_none_or(|&known| kind < known) {
            self.values.insert(value.into(), kind);
        }
    }

    /// Every string and number in a secret value.
    pub fn add_secret_node(&mut self, node: Node<'_>) {
        self.add_leaves(node, 0);
    }

    pub fn add_secret(&mut self, value: &str, place: Span) {
        self.add_layer(value, place, 0);
    }

    fn add_leaves(&mut self, node: Node<'_>, layer: usize) {
        match node.data() {
            Data::Text(value) | Data::Number(value) => self.add_layer(value, node.span, layer),
            _ => super::tool_marks::contents(node).for_each(|child| self.add_leaves(child, layer)),
        }
    }

    /// A secret that is a document goes value by value, and any other line by line, since a diff
    /// shows them so.
    fn add_layer(&mut self, value: &str, place: Span, layer: usize) {
        if layer < MOST_LAYERS {
            if value.trim_start().starts_with(['{', '[', '"'])
                && let Ok(parsed) =
                    json::parse(&Arena::default(), value.trim(), Origin::Inside(place), 0)
                && parsed.repeats.is_empty()
            {
                return self.add_leaves(parsed.root, layer + 1);
            }
            if let Some(decoded) = encoded::decode(value.trim()) {
                self.add_layer(&decoded.text, place, layer + 1);
            }
        }
        let is_one_line = !value.trim().contains('\n');
        for line in value.lines().map(str::trim).filter(|line| !is_placeholder(line)) {
            // Lines of punctuation and a key's armour tell nothing, and recur in other text.
            if is_one_line || (line.contains(char::is_alphanumeric) && !line.starts_with("-----")) {
                self.add(line, Sensitive::Secret);
                self.places.push(place);
            }
        }
    }
}

fn is_placeholder(value: &str) -> bool {
    PLACEHOLDERS.contains(&value) || UNKNOWNS.contains(&value)
}
