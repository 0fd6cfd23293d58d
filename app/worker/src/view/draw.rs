//! Fills in one slot of the layout.

use std::ops::Range;

use whydiff_core::report::{self, Action, Finding, RowKind, RunKind, SideKind, Verdict};
use whydiff_protocol::{Cell, FindingRef, Fold, Header, Line, Note, Row, Tally};

use super::layout::{Part, Slot};
use super::pieces::{self, SHORT_VALUE, WHOLE_VALUE, shortened};
use super::{View, detail, fold};

/// The most bytes of an address, key or sentence that are drawn.
pub const SENTENCE: usize = 2000;

impl View {
    pub(super) fn draw(&self, slot: &Slot) -> Line {
        let resource = slot.resource;
        let at = |finding| FindingRef { resource, finding };
        match &slot.part {
            Part::Header => Line::Header(self.header(resource)),
            Part::Note(finding) => Line::Note(self.note(at(*finding))),
            Part::Row { row, explains } => Line::Row(self.row(resource, *row, explains.map(at))),
            Part::Fold(rows) => Line::Fold(self.fold(resource, rows.clone())),
            Part::Detail(finding) => Line::Detail(detail::of(&self.document, at(*finding))),
            Part::Unchanged => Line::Unchanged(self.matches.unchanged),
        }
    }

    fn header(&self, index: usize) -> Header {
        let resource = self.document.resource(index);
        let action = Some(resource.action).filter(|&action| action != Action::Unknown);
        Header {
            resource: index,
            address: shortened(&resource.address, SENTENCE),
            name: name_of(&resource.address),
            type_name: shortened(&resource.type_name, SENTENCE),
            action: action.map_or("", Action::name).to_owned(),
            remark: self.remark(index),
            destroyed: resource.destroyed,
            tallies: tallies(resource.findings.iter()),
            open: self.is_open(index),
            current: self.choices.current == Some(index),
        }
    }

    fn remark(&self, index: usize) -> String {
        let resource = self.document.resource(index);
        let runs = &self.document.report().runs;
        let mut parts = Vec::new();
        if let Some(run) = runs.get(resource.run).filter(|_| runs.len() > 1) {
            parts.push(format!("run {}: {}", resource.run + 1, run_name(run.kind)));
        }
        if let Some(post) = resource.findings.iter().find_map(|one| self.document.post_of(one)) {
            parts.push(format!("from {}", post.label));
        }
        if let Some(found) = self.matches.get(index).filter(|found| found.echo) {
            let field = &resource.findings[found.findings[0]].field;
            let more = if found.findings.len() > 1 { " and more" } else { "" };
            parts.push(format!("same cause as above: {}{more}", field_name(field)));
        }
        parts.join(" · ")
    }

    fn note(&self, at: FindingRef) -> Note {
        let finding = self.document.finding(at);
        Note {
            finding: at,
            verdict: finding.verdict.name().to_owned(),
            why: shortened(&finding.why, SENTENCE),
            forces_replacement: finding.forces_replacement == Some(true),
            open: self.choices.details.contains(&at),
            selected: self.choices.selected == Some(at),
        }
    }

    fn row(&self, resource: usize, index: usize, explains: Option<FindingRef>) -> Row {
        let row = &self.document.body(resource).rows[index];
        let findings = &self.document.resource(resource).findings;
        let whole = self.choices.whole_values.contains(&(resource, index));
        let budget = if whole { WHOLE_VALUE } else { SHORT_VALUE };
        let longest = pieces::length(&row.before.tokens).max(pieces::length(&row.after.tokens));
        let verdict = row.finding.map(|finding| findings[finding].verdict);
        // A field can be refused although both sides agree on it, and − and + would then mislead.
        let refused = verdict == Some(Verdict::Blocked) && row.before == row.after;
        Row {
            resource,
            index,
            depth: row.depth,
            kind: if refused { "refused" } else { row_kind(row.kind) }.to_owned(),
            before: cell(&row.before, budget),
            after: cell(&row.after, budget),
            verdict: verdict.map_or("", Verdict::name).to_owned(),
            note: explains.map(|finding| self.note(finding)),
            shortened: !whole && longest > budget,
        }
    }

    fn fold(&self, resource: usize, rows: Range<usize>) -> Fold {
        let body = self.document.body(resource);
        let findings = &self.document.resource(resource).findings;
        let hidden = rows.clone().filter_map(|row| body.explained_at(row));
        Fold {
            resource,
            label: fold::label(&body.rows[rows.clone()]),
            tallies: tallies(hidden.map(|finding| &findings[finding])),
            rows,
        }
    }
}

/// Gravest first, without the verdicts that no finding has.
pub fn tallies<'a>(findings: impl Iterator<Item = &'a Finding>) -> Vec<Tally> {
    use Verdict::{Blocked, Noise, Real, Stuck, Unsure};
    let verdicts: Vec<Verdict> = findings.map(|finding| finding.verdict).collect();
    let tally = |verdict: Verdict| {
        let count = verdicts.iter().filter(|&&found| found == verdict).count();
        (count > 0).then(|| Tally { verdict: verdict.name().into(), count })
    };
    [Blocked, Real, Stuck, Unsure, Noise].into_iter().filter_map(tally).collect()
}

/// A URN's last part, or any other address whole.
pub fn name_of(address: &str) -> String {
    let name = match address {
        "" => "Unnamed resource",
        _ if address.starts_with("urn:") => address.splitn(4, "::").last().unwrap_or(address),
        _ => address,
    };
    shortened(name, SENTENCE)
}

pub fn field_name(field: &str) -> String {
    if field.is_empty() { "the whole resource".to_owned() } else { shortened(field, SENTENCE) }
}

fn cell(cell: &report::Cell, budget: usize) -> Cell {
    let kind = match cell.kind {
        SideKind::Value => "value",
        SideKind::Absent => "absent",
        SideKind::NotShown => "not-shown",
        SideKind::Unknown => "unknown",
        SideKind::Masked => "masked",
    };
    Cell {
        label: shortened(&cell.label, SENTENCE),
        kind: kind.to_owned(),
        pieces: pieces::pieces(&cell.tokens, budget),
    }
}

fn row_kind(kind: RowKind) -> &'static str {
    match kind {
        RowKind::Same => "same",
        RowKind::Parent => "parent",
        RowKind::Changed => "changed",
        RowKind::Added => "added",
        RowKind::Removed => "removed",
        RowKind::Moved => "moved",
        RowKind::Aside => "aside",
    }
}

fn run_name(kind: RunKind) -> &'static str {
    match kind {
        RunKind::Preview => "preview",
        RunKind::Apply => "apply",
        RunKind::Refresh => "refresh",
        RunKind::Import => "import",
        RunKind::Pair => "pair",
    }
}
