//! Console output, and where one run of the CLI ends and the next begins.

mod asset;
mod body;
mod fragment;
mod line;
mod messages;
mod rebuild;
mod row;
mod steps;
mod string_diff;
mod table;
#[cfg(test)]
mod tests;
mod token;
mod value;

use std::collections::{BTreeSet, HashSet};

use super::diagnostic::Message;
use super::ledger::Ledger;
use super::op::Op;
use super::urn::Identity;
use crate::read::{Collector, Line};
use crate::report::RunKind;
use crate::source::Span;

/// How many foreign lines may come between two parts of one run.
const MAX_GAP: usize = 12;

#[derive(Default)]
pub struct Console<'a> {
    ledger: Ledger<'a>,
    run: Run<'a>,
    /// The resource whose diagnostics are being listed.
    heading: Option<Identity<'a>>,
    /// A warning about an import whose header is still to come.
    import_warning: Option<(Message<'a>, Span)>,
    /// The last line that was Pulumi's.
    last_taken: Option<Span>,
    /// No fragment begins before this position.
    plain_until: u32,
}

#[derive(Default)]
struct Run<'a> {
    title: Option<Title<'a>>,
    phase: Phase,
    /// The start of an output that is whole only once its counts, or an error, have come.
    awaits_summary: Option<Span>,
    steps: HashSet<(usize, Option<Op>)>,
    last_step: Option<steps::LastStep>,
    last_import: Option<usize>,
    changed_rows: BTreeSet<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Untitled,
    Titled,
    Steps,
    Ended,
    /// After the prompt, whose `details` prints the diff of the table above it.
    Details,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Title<'a> {
    /// What the command does once it is confirmed.
    command: RunKind,
    is_preview: bool,
    stack: &'a str,
}

impl<'a> Title<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let line = line.trim().trim_end_matches(':');
        let (verb, rest) = line.split_once(' ')?;
        let is_preview = verb == "Previewing";
        let (verb, rest) =
            if is_preview { rest.split_once(' ').unwrap_or((rest, "")) } else { (verb, rest) };
        let command = match verb {
            "update" | "destroy" | "changes" if is_preview => RunKind::Apply,
            "refresh" if is_preview => RunKind::Refresh,
            "import" if is_preview => RunKind::Import,
            "Updating" | "Destroying" => RunKind::Apply,
            "Refreshing" => RunKind::Refresh,
            "Importing" => RunKind::Import,
            _ => return None,
        };
        let quoted = rest.trim_start_matches("of ").strip_prefix("stack '");
        let stack = rest.strip_prefix('(').and_then(|name| name.strip_suffix(')'));
        let stack = stack.or(quoted).or((is_preview && rest.is_empty()).then_some(""))?;
        (!stack.contains(' ')).then_some(Self { command, is_preview, stack })
    }

    fn kind(self) -> RunKind {
        if self.is_preview && self.command == RunKind::Apply {
            RunKind::Preview
        } else {
            self.command
        }
    }
}

impl<'a> Console<'a> {
    pub fn read(&mut self, lines: &[Line<'a>], out: &mut Collector<'a>) -> usize {
        let Some(&first) = lines.first().filter(|first| !line::is_blank(first.text)) else {
            return 0;
        };
        let taken = (self.step(lines, out))
            .or_else(|| self.title(first, out))
            .or_else(|| self.outputs(lines, out))
            .or_else(|| self.summary(lines, out))
            .or_else(|| self.table_heading(first, out))
            .or_else(|| self.table_row(lines, out))
            .or_else(|| self.messages(lines, out))
            .or_else(|| self.filler(first, out))
            .or_else(|| self.fragment(lines, out));
        if let Some(length) = taken {
            self.last_taken = Some(lines[length - 1].span);
        }
        taken.unwrap_or(0)
    }

    pub fn finish(&mut self, out: &mut Collector<'a>) {
        self.place_import_warning(None, out);
        self.check_end(out);
        self.ledger.end(out);
    }

    fn begin(&mut self, kind: RunKind, out: &mut Collector<'a>) {
        self.check_end(out);
        self.ledger.begin(kind, out);
        self.run = Run::default();
        self.heading = None;
    }

    fn check_end(&mut self, out: &mut Collector<'a>) {
        if let Some(span) = self.run.awaits_summary.take() {
            let text = "The output that begins here ends before its `Resources:` counts, \
                        so more may change than it shows.";
            out.unread(span, text);
        }
    }

    /// Makes way for a diff. After the counts it starts a run, unless it details a preview's table.
    fn resume(&mut self, out: &mut Collector<'a>) {
        let is_table = self.run.steps.is_empty() && self.ledger.kind(out) == Some(RunKind::Preview);
        match self.run.phase {
            Phase::Ended if is_table => self.run.phase = Phase::Details,
            Phase::Ended => self.begin(RunKind::Preview, out),
            _ => {}
        }
        if self.run.phase != Phase::Details {
            self.run.phase = Phase::Steps;
        }
    }

    fn is_near(&self, line: Line<'a>, out: &Collector<'a>) -> bool {
        self.is_within(MAX_GAP, line, out)
    }

    fn is_within(&self, gap: usize, line: Line<'a>, out: &Collector<'a>) -> bool {
        let number = |span: Span| out.text.line_of(span.start);
        self.last_taken.is_some_and(|last| number(line.span) <= number(last) + gap + 1)
    }

    /// Whether Pulumi is the likely writer of a line that does not show it.
    fn is_under_way(&self, line: Line<'a>, out: &Collector<'a>) -> bool {
        match self.run.phase {
            _ if self.run.awaits_summary.is_some() => self.is_near(line, out),
            Phase::Titled | Phase::Steps => self.is_within(1, line, out),
            Phase::Untitled | Phase::Ended | Phase::Details => false,
        }
    }

    fn title(&mut self, line: Line<'a>, out: &mut Collector<'a>) -> Option<usize> {
        let title = Title::read(line.text)?;
        let previewed = Title { is_preview: true, ..title };
        if !title.is_preview && self.run.title == Some(previewed) && self.is_near(line, out) {
            self.ledger.set_kind(title.kind(), out);
            self.run = Run::default();
        } else {
            self.begin(title.kind(), out);
        }
        self.run.title = Some(title);
        self.run.phase = Phase::Titled;
        self.run.awaits_summary = Some(line.span);
        Some(1)
    }

    /// `Resources:` and the counts under it.
    fn summary(&mut self, lines: &[Line<'a>], out: &mut Collector<'a>) -> Option<usize> {
        if lines[0].text.trim() != "Resources:" {
            return None;
        }
        let (mut length, mut changed) = (1, 0_usize);
        for (index, line) in lines.iter().enumerate().skip(1) {
            match count(line.text) {
                Some(count) => (length, changed) = (index + 1, changed.saturating_add(count)),
                None if line::is_blank(line.text) && index == length => {}
                None => break,
            }
        }
        if length == 1 && self.run.awaits_summary.is_none() {
            return None;
        }
        if self.ledger.members().is_empty() {
            out.recognise("Pulumi summary");
        }
        if self.run.phase != Phase::Ended {
            self.ledger.check_count(changed, lines[0].span, out);
        }
        self.run.awaits_summary = None;
        self.run.phase = Phase::Ended;
        Some(length)
    }

    /// Lines that say nothing about a resource.
    fn filler(&mut self, line: Line<'a>, out: &mut Collector<'a>) -> Option<usize> {
        let text = line.text.trim();
        if text.trim_start_matches("? ").starts_with("Do you want to perform this ") {
            self.run.phase = Phase::Details;
            return Some(1);
        }
        let is_progress = text.starts_with("@ ") && text.ends_with("..");
        (is_progress || text == "Diagnostics:" && self.is_near(line, out)).then_some(1)
    }
}

/// Reads a line of the summary, and gives the number of changed resources that it adds.
fn count(line: &str) -> Option<usize> {
    let text = line.trim_start_matches([' ', '\t', '+', '-', '~', '=', '!', '<', '>']);
    let (number, words) = text.split_once(' ')?;
    let number = number.parse::<u32>().ok()? as usize;
    let verb = words.trim_start_matches("to ");
    let starts = |stems: &[&str]| stems.iter().any(|stem| verb.starts_with(stem));
    if starts(&["create", "update", "replace", "delete", "import"]) {
        return Some(number);
    }
    starts(&["unchanged", "change", "errored", "read", "discard", "refresh"]).then_some(0)
}
