//! Reads the output of `terraform providers schema -json`.

use super::{Field, Schema, Shape, flag, members};
use crate::value::{Entry, Node};

pub(super) fn is_schema(document: Node<'_>) -> bool {
    document.get("provider_schemas").is_some_and(|providers| providers.is_map())
}

pub(super) fn read(document: Node<'_>, schema: &mut Schema) {
    for provider in members(document, "provider_schemas") {
        for resource in members(provider.value, "resource_schemas") {
            let Some(block) = resource.value.get("block") else { continue };
            let object = add_block(block, schema);
            schema.types.insert(resource.key.to_owned(), object);
        }
    }
}

fn add_block(block: Node<'_>, schema: &mut Schema) -> usize {
    let attributes = members(block, "attributes").iter();
    let mut fields: Vec<_> = attributes.map(|entry| attribute(entry, schema)).collect();
    for entry in members(block, "block_types") {
        let field = Field { name: entry.key.to_owned(), settable: true, ..Field::default() };
        fields.push(nested(field, entry.value, entry.value.get("block"), schema));
    }
    schema.add_object(fields)
}

fn attribute(&Entry { key, value }: &Entry<'_>, schema: &mut Schema) -> Field {
    let field = Field {
        name: key.to_owned(),
        settable: flag(value, "required") || flag(value, "optional"),
        computed: flag(value, "computed"),
        sensitive: flag(value, "sensitive"),
        ..Field::default()
    };
    match (value.get("nested_type"), value.get("type")) {
        (Some(nesting), _) => nested(field, nesting, Some(nesting), schema),
        (None, Some(value_type)) => typed(field, value_type, schema),
        (None, None) => field,
    }
}

fn nested(field: Field, nesting: Node<'_>, block: Option<Node<'_>>, schema: &mut Schema) -> Field {
    let at_most_one = nesting.get("max_items").and_then(|most| most.scalar_text()) == Some("1");
    let shape = match nesting.get_str("nesting_mode") {
        Some("map") => return Field { shape: Shape::Map, ..field },
        Some("list") if !at_most_one => Shape::List,
        Some("set") if !at_most_one => Shape::Set,
        _ => Shape::Block,
    };
    Field { shape, object: block.map(|block| add_block(block, schema)), ..field }
}

/// `value_type` is a name such as `"string"`, or a pair such as `["set", ELEMENT]`.
fn typed(field: Field, value_type: Node<'_>, schema: &mut Schema) -> Field {
    let (name, inner) = match value_type.items() {
        [name, inner, ..] => (name.as_str(), *inner),
        _ => (value_type.as_str(), value_type),
    };
    let shape = match name {
        Some("string") => Shape::String,
        Some("number") => Shape::Number,
        Some("bool") => Shape::Bool,
        Some("list") => Shape::List,
        Some("set") => Shape::Set,
        Some("map") => Shape::Map,
        Some("object") => Shape::Block,
        _ => Shape::Dynamic,
    };
    match shape {
        Shape::List | Shape::Set if inner.is_list() => {
            Field { shape, ..typed(field, inner, schema) }
        }
        Shape::Block => Field { shape, object: Some(add_members(&field, inner, schema)), ..field },
        _ => Field { shape, ..field },
    }
}

/// The members of an object type have no flags of their own. That the provider may fill in the
/// whole does not mean that it fills in a member which the program leaves out.
fn add_members(parent: &Field, member_types: Node<'_>, schema: &mut Schema) -> usize {
    let member = |entry: &Entry<'_>| {
        let field = Field {
            name: entry.key.to_owned(),
            settable: parent.settable,
            computed: parent.computed && !parent.settable,
            sensitive: parent.sensitive,
            ..Field::default()
        };
        typed(field, entry.value, schema)
    };
    let fields = member_types.entries().iter().map(member).collect();
    schema.add_object(fields)
}
