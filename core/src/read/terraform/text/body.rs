//! Rebuilds both sides of a resource from the lines of its body.

use super::cursor::Cursor;
use super::heredoc;
use super::line::{Bracket, Head, Statement, Symbol, Term};
use super::members::{Member, Members};
use super::scope::{Marking, Scope};
use crate::evidence::{Claim, ClaimKind, Sides};
use crate::limits::MAX_DEPTH;
use crate::read::{Collector, Line};
use crate::source::Span;
use crate::syntax::SyntaxError;
use crate::value::{Data, Entry, Marks, Node, Path, Step};

pub struct Body<'a, 'r> {
    pub cursor: Cursor<'a, 'r>,
    pub claims: Vec<Claim<'a>>,
    /// Whether any line says that it forces replacement.
    pub forces: bool,
    members: Members<'a>,
    path: Path<'a>,
    depth: usize,
}

impl<'a, 'r> Body<'a, 'r> {
    pub fn new(lines: &'r [Line<'a>], start: usize, out: &'r mut Collector<'a>) -> Self {
        Self {
            cursor: Cursor::new(lines, start, out),
            claims: Vec::new(),
            forces: false,
            members: Members::default(),
            path: Path::new(),
            depth: 0,
        }
    }

    /// Reads the members of a scope, and returns them with the line that closes it.
    pub fn scope(&mut self, mut scope: Scope<'a>) -> (Sides<Node<'a>>, Option<Statement<'a>>) {
        let first = self.members.open.len();
        let mut index = 0;
        loop {
            let next = self.cursor.next(&mut scope);
            if let Some(span) = scope.gap.take().filter(|_| scope.bracket == Bracket::Square) {
                let hidden = Some(Node::new(Data::NotShown, span));
                self.members
                    .open
                    .push(Member { head: Head::None, sides: Sides::new(hidden, hidden) });
                index += 1;
            }
            let Some(statement) = next.filter(|statement| statement.closes().is_none()) else {
                return (self.close(&scope, first), next);
            };
            let previous = self.members.open[first..].last().map(|member| member.head);
            if statement.head != Head::None && previous != Some(statement.head) {
                index = 0;
            }
            let position = (scope.bracket != Bracket::Document).then_some(index);
            let sides = self.member(&statement, position, scope.marking.take());
            index += usize::from(sides.after.is_some());
            self.members.open.push(Member { head: statement.head, sides });
        }
    }

    fn close(&mut self, scope: &Scope<'a>, first: usize) -> Sides<Node<'a>> {
        let span = scope.span.to(self.cursor.last_span());
        let sides = self.members.close(self.cursor.out.arena, scope.bracket, first, span);
        if let Some(span) = self.members.repeated.take() {
            self.cursor.damage(span, "A field is shown twice here, and only the last is compared.");
        }
        if scope.is_masked {
            return masked(scope.symbol, span);
        }
        let is_partial = scope.is_partial && scope.bracket == Bracket::Brace;
        sides.map(|node| if is_partial { node.with(Marks::PARTIAL) } else { node })
    }

    /// Reads the field or element that `statement` begins. `position` is its index in its list.
    fn member(
        &mut self,
        statement: &Statement<'a>,
        position: Option<usize>,
        marking: Option<Marking>,
    ) -> Sides<Option<Node<'a>>> {
        let outer = self.path.len();
        if let Head::Attribute(name) | Head::Block { name, .. } = statement.head {
            self.path.push(Step::Key(name));
        }
        let named = self.path.len();
        if !matches!(statement.head, Head::Attribute(_)) {
            self.path.extend(position.map(Step::Index));
        }
        if let Head::Block { label: Some(label), .. } = statement.head {
            self.path.push(Step::Key(label));
        }
        let levels = (self.path.len() - outer).max(1);
        self.depth += levels;
        let sides = self.value(statement, marking);
        self.depth -= levels;
        self.path.truncate(named);
        self.claim(statement, sides);
        self.path.truncate(outer);
        let Head::Block { label: Some(key), .. } = statement.head else { return sides };
        let arena = self.cursor.out.arena;
        sides.map(|side| side.map(|value| arena.map(&mut [Entry { key, value }], value.span)))
    }

    /// Records a `~` line at the current path. In a list only one that shows no difference counts.
    pub fn claim(&mut self, statement: &Statement<'a>, sides: Sides<Option<Node<'a>>>) {
        let is_in_list = self.path.iter().any(|step| step.key().is_none());
        let kind = match statement.first {
            Term::WriteOnly => ClaimKind::WriteOnly,
            _ if statement.symbol != Symbol::Update => return,
            Term::Open(Bracket::Brace | Bracket::Square) if is_in_list => return,
            _ if is_in_list && sides.before != sides.after => return,
            _ => ClaimKind::Update,
        };
        let nodes = sides.both().into_iter().flatten();
        let marks = nodes.fold(statement.marks, |marks, node| marks | node.marks());
        self.claims.push(Claim {
            path: self.path.clone(),
            kind,
            // On a block the remark is about that block, not about all of its name.
            forces_replacement: marks.contains(Marks::FORCES)
                && !matches!(statement.head, Head::Block { .. }),
            against_inputs: false,
            span: statement.span,
        });
    }

    /// Reads `OLD -> NEW` or one value, of which each may span lines.
    pub fn value(
        &mut self,
        statement: &Statement<'a>,
        marking: Option<Marking>,
    ) -> Sides<Option<Node<'a>>> {
        let Some((mut shown, end)) = self.term(statement.first, statement) else {
            return Sides::default();
        };
        let mut marks = statement.marks | end.marks;
        if let Some(second) = end.second {
            let opener = Statement { second: None, symbol: Symbol::Update, ..end };
            if let Some((new, end)) = self.term(second, &opener) {
                shown.after = new.after;
                marks |= end.marks;
            }
        } else if statement.lacks_new_value() {
            self.cursor.damage(statement.span, "A changed field's new value is cut off here.");
            shown.after = Node::new(Data::NotShown, statement.span);
        }
        if let Some(marking) = marking.filter(|_| matches!(shown.after.data(), Data::Masked(_))) {
            shown = marking.apply(shown);
        }
        self.forces |= marks.contains(Marks::FORCES);
        let (before, after) = (shown.before.with(marks & Marks::FORCES), shown.after.with(marks));
        let is_unknown_block =
            matches!(statement.head, Head::Block { .. }) && before.data() == Data::Unknown;
        let has_new_value = end.second.is_some() && !after.is_null();
        match statement.symbol {
            _ if is_unknown_block => Sides::new(None, Some(after)),
            Symbol::Add if end.second.is_none() => Sides::new(None, Some(after)),
            Symbol::Remove if !has_new_value => Sides::new(Some(before), None),
            _ => Sides::new(Some(before), Some(after)),
        }
    }

    /// Both sides of one term, and the line that it ends on. None if it has no value.
    fn term(
        &mut self,
        term: Term<'a>,
        line: &Statement<'a>,
    ) -> Option<(Sides<Node<'a>>, Statement<'a>)> {
        let unclosed = Statement { second: None, ..*line };
        let (sides, end) = match term {
            Term::WriteOnly | Term::Close(_) => return None,
            Term::Value(node) => return Some((self.plain(node, line.symbol), *line)),
            Term::Open(_) if self.depth >= MAX_DEPTH => {
                self.cursor.refuse(line.span, SyntaxError::too_deep(0).cause);
                return None;
            }
            Term::Open(Bracket::Heredoc) => self.heredoc(line),
            Term::Open(bracket) => self.scope(Scope::nested(bracket, line)),
        };
        Some((sides, end.unwrap_or(unclosed)))
    }

    fn plain(&mut self, node: Node<'a>, symbol: Symbol) -> Sides<Node<'a>> {
        match node.data() {
            Data::Masked(_) => return masked(symbol, node.span),
            Data::NotShown if symbol != Symbol::Same => {
                self.cursor.damage(node.span, "A changed value is cut short here.");
            }
            _ => {}
        }
        Sides::new(node, node)
    }

    fn heredoc(&mut self, opener: &Statement<'a>) -> (Sides<Node<'a>>, Option<Statement<'a>>) {
        let content = self.cursor.rest();
        let heredoc = heredoc::read(self.cursor.out.arena, content, opener);
        self.cursor.at += heredoc.length;
        let start = content[..heredoc.length].first().map_or(opener.span, |line| line.span);
        let span = start.to(self.cursor.last_span());
        let end = if heredoc.is_terminated { self.cursor.take_statement() } else { None };
        if opener.symbol != Symbol::Same && heredoc.is_damaged || end.is_none() {
            self.cursor.damage(opener.span, "This text has lost lines or their indentation.");
        }
        let mut sides = heredoc.texts.map(|text| Node::text(text, span));
        let has_arrow = end.is_some_and(|end| end.second.is_some());
        if opener.symbol == Symbol::Update && !has_arrow && heredoc.is_unmarked {
            sides.after = sides.after.with(Marks::RESPACED);
        }
        (sides, end)
    }
}

/// A marked secret may differ from any other, so the two sides never get the same token.
fn masked<'a>(symbol: Symbol, span: Span) -> Sides<Node<'a>> {
    let tokens = if symbol == Symbol::Same { Sides::default() } else { Sides::new("old", "new") };
    tokens.map(|token| Node::new(Data::Masked(token), span))
}
