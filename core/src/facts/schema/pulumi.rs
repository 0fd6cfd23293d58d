//! Reads a Pulumi package schema, as `pulumi package get-schema` prints it.

use super::{Field, Schema, Shape, flag, members};
use crate::facts::type_name::Token;
use crate::sort::SortedSet;
use crate::value::{Entry, Node};

pub(super) fn is_schema(document: Node<'_>) -> bool {
    members(document, "resources").iter().any(|resource| {
        let has = |key| resource.value.get(key).is_some_and(|map| map.is_map());
        let is_named = document.get_str("name").is_some();
        resource.key.contains(':') && (has("inputProperties") || is_named && has("properties"))
    })
}

pub(super) fn read(document: Node<'_>, schema: &mut Schema) {
    schema.hides_sets = true;
    // The named types come first and in order, so that a `$ref` can be resolved to a position.
    let types = Types(members(document, "types"));
    for named in types.0 {
        let properties = members(named.value, "properties").iter();
        schema.add_object(properties.map(|property| types.field(property)).collect());
    }
    for resource in members(document, "resources") {
        let object = schema.add_object(types.resource_fields(resource.value));
        schema.types.extend(Token::parse(resource.key).map(|token| (token.short(), object)));
    }
}

/// The package's named types, sorted by token.
struct Types<'a>(&'a [Entry<'a>]);

impl Types<'_> {
    fn resource_fields(&self, resource: Node<'_>) -> Vec<Field> {
        let names = |key| -> SortedSet<_> {
            resource.get(key).iter().flat_map(Node::items).filter_map(Node::as_str).collect()
        };
        let (always_returned, always_given) = (names("required"), names("requiredInputs"));
        let property = |side, name| resource.get(side)?.get(name);
        let inputs = members(resource, "inputProperties").iter().map(|input| {
            let field = self.field(input);
            let is_optional = !always_given.contains(input.key) && field.default.is_none();
            let output = property("properties", input.key);
            Field {
                computed: is_optional && always_returned.contains(input.key),
                sensitive: field.sensitive || output.is_some_and(|output| flag(output, "secret")),
                ..field
            }
        });
        let outputs = members(resource, "properties")
            .iter()
            .filter(|output| property("inputProperties", output.key).is_none())
            .map(|output| Field { settable: false, computed: true, ..self.field(output) });
        inputs.chain(outputs).collect()
    }

    fn field(&self, &Entry { key, value }: &Entry<'_>) -> Field {
        let (shape, object) = self.shape(value);
        Field {
            name: key.to_owned(),
            shape,
            object,
            settable: true,
            sensitive: flag(value, "secret"),
            default: value.get("default").and_then(|value| value.scalar_text()).map(str::to_owned),
            ..Field::default()
        }
    }

    fn shape(&self, spec: Node<'_>) -> (Shape, Option<usize>) {
        if let Some(reference) = spec.get_str("$ref") {
            return self.referenced(reference).unwrap_or_default();
        }
        if let Some([first, others @ ..]) = spec.get("oneOf").map(|choices| choices.items()) {
            let shape = self.shape(*first);
            let agree = others.iter().all(|&other| self.shape(other) == shape);
            return if agree { shape } else { Default::default() };
        }
        match spec.get_str("type") {
            Some("array") => (Shape::List, spec.get("items").and_then(|item| self.shape(item).1)),
            Some("object") => (Shape::Map, None),
            _ => (scalar_shape(spec), None),
        }
    }

    fn referenced(&self, reference: &str) -> Option<(Shape, Option<usize>)> {
        let token = reference.strip_prefix("#/types/")?.replace("%2F", "/");
        let position = self.0.binary_search_by(|named| named.key.cmp(&token)).ok()?;
        let named = self.0[position].value;
        Some(match named.get("enum") {
            Some(_) => (scalar_shape(named), None),
            None => (Shape::Block, Some(position)),
        })
    }
}

fn scalar_shape(spec: Node<'_>) -> Shape {
    match spec.get_str("type") {
        Some("string") => Shape::String,
        Some("integer" | "number") => Shape::Number,
        Some("boolean") => Shape::Bool,
        _ => Shape::Dynamic,
    }
}
