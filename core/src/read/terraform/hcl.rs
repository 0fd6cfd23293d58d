//! The `resource` blocks of a configuration, as the inputs side of a pair.

use std::collections::BTreeMap;

use hcl_edit::Span as _;
use hcl_edit::expr::{Expression, FuncCall, Object, ObjectKey};
use hcl_edit::structure::{Block, Body};
use hcl_edit::template::Element;

use super::indent_of;
use super::ledger::Ledger;
use super::quoted::{split_name, split_number};
use super::text::{Header, Opening, split_action};
use crate::read::{Collector, Line};
use crate::source::{Role, Span};
use crate::value::{Arena, Data, Entry, Marks, Node};

/// These instruct Terraform, and never reach the provider.
const META_ARGUMENTS: [&str; 7] =
    ["count", "for_each", "provider", "depends_on", "lifecycle", "provisioner", "connection"];

#[derive(Default)]
pub struct Configuration {
    has_tried_whole: bool,
    is_file: bool,
}

impl Configuration {
    /// Reads a source that is all HCL, or else one `resource` block of a source meant as inputs.
    pub fn read<'a>(
        &mut self,
        lines: &[Line<'a>],
        ledger: &mut Ledger<'a>,
        out: &mut Collector<'a>,
    ) -> Option<usize> {
        if !std::mem::replace(&mut self.has_tried_whole, true) {
            self.is_file = [".tf", ".tofu", ".hcl"].iter().any(|end| out.text.name.ends_with(end));
            if begins_as_code(lines) && read_body(lines, ledger, out).is_ok_and(|count| count > 0) {
                return Some(lines.len());
            }
        }
        if !self.is_file && out.text.role != Role::Inputs {
            return None;
        }
        let block = &lines[..block_length(lines)?];
        if let Err(error) = read_body(block, ledger, out) {
            let span = Span::at(block[0].span.start + error.location().offset() as u32, 0);
            let column = error.location().column();
            if error.message().contains("nesting depth") {
                out.refuse(span, format!("the HCL has an {}", error.message()));
            }
            out.unread(
                span,
                format!("This resource is not valid HCL at column {column}: {}.", error.message()),
            );
        }
        Some(block.len())
    }
}

/// Whether the first line after any comments opens a block or sets an attribute.
fn begins_as_code(lines: &[Line<'_>]) -> bool {
    let mut texts = lines.iter().map(|line| line.text.trim_ascii());
    let is_comment = |text: &str| {
        text.starts_with("//") || text.starts_with('#') && Header::parse(text).is_none()
    };
    texts.find(|text| !text.is_empty() && !is_comment(text)).is_some_and(|text| {
        let (name, rest) = split_name(text);
        text.starts_with("/*")
            || !name.is_empty() && (rest.trim_ascii_start().starts_with('=') || rest.contains('{'))
    })
}

/// How many lines the `resource` block at `lines[0]` takes. None if it is not code but a plan.
fn block_length(lines: &[Line<'_>]) -> Option<usize> {
    Opening::parse(lines[0].text).filter(|opening| opening.action.is_none())?;
    let indent = indent_of(lines[0].text);
    let mut open = 0_isize;
    for (index, line) in lines.iter().enumerate() {
        if index > 0 && (Opening::parse(line.text).is_some() || Header::parse(line.text).is_some())
        {
            return Some(index);
        }
        if split_action(line.text).0.is_some() && line.text.contains(" -> ") {
            return None;
        }
        open += line.text.matches('{').count() as isize - line.text.matches('}').count() as isize;
        if open <= 0 && indent_of(line.text) <= indent {
            return Some(index + 1);
        }
    }
    Some(lines.len())
}

/// Returns how many resources the lines hold. In a pane, bare attributes are a nameless resource.
fn read_body<'a>(
    lines: &[Line<'a>],
    ledger: &mut Ledger<'a>,
    out: &mut Collector<'a>,
) -> Result<usize, hcl_edit::parser::Error> {
    let span = lines[0].span.to(lines[lines.len() - 1].span);
    let text = &out.text.content
        [(span.start - out.text.base) as usize..(span.end - out.text.base) as usize];
    let body = hcl_edit::parser::parse_body(text)?;
    let converter = Converter { arena: out.arena, text, whole: span };
    let mut resources: Vec<_> =
        body.blocks().filter_map(|block| converter.resource(block)).collect();
    let is_bare = body.blocks().all(|block| block.labels.is_empty() || block.has_ident("dynamic"));
    if is_bare && out.text.role != Role::Any {
        resources.push(("", converter.body(&body, &META_ARGUMENTS, span)));
    }
    for &(address, values) in &resources {
        out.recognise("Terraform configuration");
        let is_state = out.text.role == Role::State;
        let resource = ledger.side(address, values.span, out);
        *(if is_state { &mut resource.state } else { &mut resource.new_inputs }) = Some(values);
    }
    Ok(resources.len())
}

/// Turns syntax into values. The parser has already limited the nesting.
struct Converter<'a> {
    arena: &'a Arena,
    text: &'a str,
    whole: Span,
}

impl<'a> Converter<'a> {
    fn span(&self, range: Option<std::ops::Range<usize>>) -> Span {
        range.map_or(self.whole, |range| {
            Span::at(self.whole.start + range.start as u32, range.len())
        })
    }

    fn resource(&self, block: &Block) -> Option<(&'a str, Node<'a>)> {
        let [type_name, name] = &block.labels[..] else { return None };
        block.has_ident("resource").then(|| {
            let address = self.arena.str(&format!("{}.{}", type_name.as_str(), name.as_str()));
            (address, self.body(&block.body, &META_ARGUMENTS, self.span(block.span())))
        })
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
