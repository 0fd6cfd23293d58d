//! Turns HCL syntax into values. What is not a literal is unknown.
//!
//! The parser refuses more than 64 levels of nesting, which bounds the recursion here.

use std::collections::BTreeMap;

use hcl_edit::Span as _;
use hcl_edit::expr::{Expression, FuncCall, Object, ObjectKey};
use hcl_edit::structure::{Block, Body};
use hcl_edit::template::Element;

use crate::read::terraform::quoted::split_number;
use crate::source::Span;
use crate::value::{Arena, Data, Entry, Marks, Node};

/// These instruct Terraform, and never reach the provider.
const META_ARGUMENTS: [&str; 7] =
    ["count", "for_each", "provider", "depends_on", "lifecycle", "provisioner", "connection"];

pub struct Converter<'a> {
    pub arena: &'a Arena,
    pub text: &'a str,
    /// Where `text` is.
    pub whole: Span,
}

impl<'a> Converter<'a> {
    fn span(&self, range: Option<std::ops::Range<usize>>) -> Span {
        range.map_or(self.whole, |range| {
            Span::at(self.whole.start + range.start as u32, range.len())
        })
    }

    pub fn resource(&self, block: &Block) -> Option<(&'a str, Node<'a>)> {
        let [type_name, name] = &block.labels[..] else { return None };
        block.has_ident("resource").then(|| {
            let address = self.arena.str(&format!("{}.{}", type_name.as_str(), name.as_str()));
            (address, self.fields(&block.body, self.span(block.span())))
        })
    }

    /// The fields in the body of a resource.
    pub fn fields(&self, body: &Body, span: Span) -> Node<'a> {
        self.body(body, &META_ARGUMENTS, span)
    }

    fn body(&self, body: &Body, skipped: &[&str], span: Span) -> Node<'a> {
        let mut blocks = BTreeMap::<&str, Vec<Node>>::new();
        for block in body.blocks() {
            let span = self.span(block.span());
            let (name, value) = match block.labels.first() {
                Some(name) if block.has_ident("dynamic") => {
                    (name.as_str(), Node::new(Data::Unknown, span))
                }
                _ => (block.ident.as_str(), self.body(&block.body, &[], span)),
            };
            blocks.entry(name).or_default().push(value);
        }
        let attributes =
            body.attributes().map(|field| (field.key.as_str(), self.value(&field.value)));
        let blocks = blocks.into_iter().map(|(name, items)| {
            let generated = items.iter().copied().find(|item| item.data() == Data::Unknown);
            let span = items[0].span.to(items[items.len() - 1].span);
            (name, generated.unwrap_or_else(|| self.arena.list(&items, span).with(Marks::BLOCKS)))
        });
        let fields = attributes.chain(blocks).filter(|(name, _)| !skipped.contains(name));
        let entries = fields.map(|(name, value)| Entry { key: self.arena.str(name), value });
        self.arena.map(&mut entries.collect::<Vec<_>>(), span)
    }

    fn value(&self, expression: &Expression) -> Node<'a> {
        let span = self.span(expression.span());
        self.literal(expression, span).unwrap_or_else(|| Node::new(Data::Unknown, span))
    }

    fn literal(&self, expression: &Expression, span: Span) -> Option<Node<'a>> {
        let data = match expression {
            Expression::Null(_) => Data::Null,
            Expression::Bool(flag) => Data::Bool(*flag.value()),
            Expression::Number(number) => {
                let written = split_number(self.text.get(expression.span()?)?);
                let digits = written.filter(|(_, rest)| rest.is_empty()).map(|(digits, _)| digits);
                Data::Number(digits.unwrap_or_else(|| self.arena.str(&number.value().to_string())))
            }
            Expression::String(text) => Data::Text(self.arena.str(text.value())),
            Expression::StringTemplate(template) => self.template(template.iter())?,
            Expression::HeredocTemplate(heredoc) => self.template(heredoc.template.iter())?,
            Expression::Parenthesis(inner) => return Some(self.value(inner.inner())),
            Expression::Array(items) => {
                let items: Vec<_> = items.iter().map(|item| self.value(item)).collect();
                return Some(self.arena.list(&items, span));
            }
            Expression::Object(object) => return self.object(object, span),
            Expression::FuncCall(call) => return self.call(call),
            _ => return None,
        };
        Some(Node::new(data, span))
    }

    fn template<'e>(&self, elements: impl Iterator<Item = &'e Element>) -> Option<Data<'a>> {
        let pieces = elements.map(|element| element.as_literal().map(|text| text.as_str()));
        Some(Data::Text(self.arena.str(&pieces.collect::<Option<String>>()?)))
    }

    fn object(&self, object: &Object, span: Span) -> Option<Node<'a>> {
        let entries = object.iter().map(|(key, value)| {
            let key = match key {
                ObjectKey::Ident(name) => self.arena.str(name.as_str()),
                ObjectKey::Expression(key) => self.value(key).scalar_text()?,
            };
            Some(Entry { key, value: self.value(value.expr()) })
        });
        Some(self.arena.map(&mut entries.collect::<Option<Vec<_>>>()?, span))
    }

    /// The functions that only wrap their argument.
    fn call(&self, call: &FuncCall) -> Option<Node<'a>> {
        let is_plain =
            call.args.len() == 1 && !call.name.is_namespaced() && !call.args.expand_final();
        let argument = self.value(call.args.get(0).filter(|_| is_plain)?);
        let is_tree = argument.is_list() || argument.is_map();
        match call.name.name.as_str() {
            "jsonencode" if is_tree => Some(argument.with(Marks::DOCUMENT)),
            "tolist" | "toset" | "tomap" if is_tree => Some(argument),
            "sensitive" => Some(argument.with(Marks::SECRET)),
            _ => None,
        }
    }
}
