//! Values in the Go syntax that errors print them in: `cty.ListVal([]cty.Value{cty.True})`.

use crate::limits::MAX_DEPTH;
use crate::read::terraform::quoted::{split_name, split_number, split_raw, split_string};
use crate::source::Span;
use crate::value::{Arena, Data, Entry, Marks, Node};

/// Splits off a leading value. All its nodes get `span`, and `depth` is the nesting around it.
pub fn split<'a>(
    arena: &'a Arena,
    text: &'a str,
    span: Span,
    depth: usize,
) -> Option<(Node<'a>, &'a str)> {
    let mut parser = Parser { arena, rest: text, span };
    Some((parser.value(depth)?, parser.rest))
}

struct Parser<'a> {
    arena: &'a Arena,
    rest: &'a str,
    span: Span,
}

impl<'a> Parser<'a> {
    fn value(&mut self, depth: usize) -> Option<Node<'a>> {
        if self.eat("null") {
            return Some(Node::new(Data::Null, self.span));
        }
        let (name, rest) =
            split_name(self.rest.strip_prefix("cty.").filter(|_| depth < MAX_DEPTH)?);
        self.rest = rest;
        let has_arguments = self.eat("(");
        let data = match name {
            "True" | "False" => Data::Bool(name == "True"),
            "Zero" => Data::Number("0"),
            "NullVal" | "NilVal" => Data::Null,
            "UnknownVal" | "DynamicVal" => Data::Unknown,
            "ListValEmpty" | "SetValEmpty" | "EmptyTupleVal" => Data::List(&[]),
            "MapValEmpty" | "EmptyObjectVal" => Data::Map(&[]),
            "StringVal" => Data::Text(self.string()?),
            "NumberIntVal" | "NumberUIntVal" | "NumberFloatVal" | "MustParseNumberVal" => {
                Data::Number(split_number(self.string().unwrap_or(self.rest))?.0)
            }
            "ListVal" | "SetVal" | "TupleVal" => self.list(depth + 1)?.data(),
            "MapVal" | "ObjectVal" => self.map(depth + 1)?.data(),
            _ => return None,
        };
        if has_arguments {
            self.skip_arguments()?;
        }
        let marks = self.method_calls()?;
        Some(Node::new(data, self.span).with(marks))
    }

    fn list(&mut self, depth: usize) -> Option<Node<'a>> {
        self.eat("[]cty.Value{").then_some(())?;
        let mut items = Vec::new();
        while !self.eat("}") {
            items.push(self.value(depth)?);
            self.eat(",");
        }
        Some(self.arena.list(&items, self.span))
    }

    fn map(&mut self, depth: usize) -> Option<Node<'a>> {
        self.eat("map[string]cty.Value{").then_some(())?;
        let mut entries = Vec::new();
        while !self.eat("}") {
            let key = self.string()?;
            self.eat(":");
            entries.push(Entry { key, value: self.value(depth)? });
            self.eat(",");
        }
        Some(self.arena.map(&mut entries, self.span))
    }

    /// Passes `.Mark(marks.Sensitive)`, `.RefineNotNull()` and the like.
    fn method_calls(&mut self) -> Option<Marks> {
        let mut marks = Marks::empty();
        while let Some((name, rest)) = self.rest.strip_prefix('.').map(split_name)
            && let Some(arguments) = rest.strip_prefix('(')
        {
            marks.set(Marks::SECRET, name.contains("Mark") || !marks.is_empty());
            self.rest = arguments;
            self.skip_arguments()?;
        }
        Some(marks)
    }

    /// Moves past the parenthesis that closes the current call.
    fn skip_arguments(&mut self) -> Option<()> {
        let mut open = 1_usize;
        while open > 0 {
            let next = &self.rest[self.rest.find(['(', ')', '"'])?..];
            self.rest = if next.starts_with('"') { split_raw(next)?.1 } else { &next[1..] };
            open = open + usize::from(next.starts_with('(')) - usize::from(next.starts_with(')'));
        }
        Some(())
    }

    fn string(&mut self) -> Option<&'a str> {
        let (text, rest) = split_string(self.arena, self.rest)?;
        self.rest = rest;
        Some(text)
    }

    fn eat(&mut self, word: &str) -> bool {
        let rest = self.rest.trim_ascii_start().strip_prefix(word);
        self.rest = rest.map_or(self.rest, str::trim_ascii_start);
        rest.is_some()
    }
}
