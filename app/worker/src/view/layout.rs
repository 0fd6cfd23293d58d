//! Flattens the listed resources into one list of slots, each of which is one line on the page.

use std::ops::Range;

use whydiff_core::report::{Cause, Finding, Row, SideKind, Verdict};
use whydiff_protocol::{FindingRef, Key};

use super::document::{Body, Document};
use super::filter::{Match, Matches};
use super::fold::{self, Allowance};

const FOR_NOISE: Allowance = Allowance { rows: 8, moves: 1 };
const FOR_THE_REST: Allowance = Allowance { rows: 200, moves: 4 };
/// Past so many, the fields that only a bare pair's state has are folded. An unsure one may be a
/// real removal, so it takes more of those.
const MOST_STATE_ONLY_NOISE: usize = 3;
const MOST_STATE_ONLY_UNSURE: usize = 8;
/// A detail goes below its finding's rows, unless that is further than this from the why.
const FURTHEST_DETAIL: usize = 12;
/// With no more findings to act on than this, the first one starts open.
const FEW_FINDINGS: usize = 6;

/// What the user has opened, closed and selected.
#[derive(Default)]
pub struct Choices {
    pub show_unchanged: bool,
    pub all_unfolded: bool,
    pub whole_values: Vec<(usize, usize)>,
    pub details: Vec<FindingRef>,
    pub selected: Option<FindingRef>,
    /// The resource that was last selected or gone to.
    pub current: Option<usize>,
    /// For each resource, whether the user has opened or closed it.
    open: Vec<Option<bool>>,
    open_folds: Vec<(usize, Range<usize>)>,
}

impl Choices {
    pub fn at_first(document: &Document) -> Self {
        let resources = document.report().resources.iter().enumerate();
        let grave: Vec<FindingRef> = resources
            .flat_map(|(resource, found)| {
                (0..found.findings.len()).map(move |finding| FindingRef { resource, finding })
            })
            .filter(|&at| document.finding(at).verdict != Verdict::Noise)
            .collect();
        let first = grave.first().copied().filter(|_| grave.len() <= FEW_FINDINGS);
        Self {
            details: first.into_iter().collect(),
            open: vec![None; document.report().resources.len()],
            ..Self::default()
        }
    }

    pub fn is_open(&self, found: &Match) -> bool {
        self.open[found.resource].unwrap_or(self.all_unfolded || found.starts_open)
    }

    pub fn set_open(&mut self, resource: usize, open: bool) {
        if let Some(choice) = self.open.get_mut(resource) {
            *choice = Some(open);
        }
    }

    pub fn open_fold(&mut self, resource: usize, rows: Range<usize>) {
        self.open_folds.push((resource, rows));
    }

    pub fn unfold_all(&mut self, unfold: bool) {
        self.all_unfolded = unfold;
        self.show_unchanged = unfold;
        self.open.fill(None);
        self.open_folds.clear();
    }

    pub fn select(&mut self, finding: FindingRef) {
        self.selected = Some(finding);
        self.current = Some(finding.resource);
    }

    pub fn toggle_detail(&mut self, finding: FindingRef) {
        self.select(finding);
        let was_open = self.details.contains(&finding);
        self.details.retain(|&open| open != finding);
        self.details.extend((!was_open).then_some(finding));
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Slot {
    pub resource: usize,
    pub part: Part,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Part {
    Header,
    Note(usize),
    Row { row: usize, explains: Option<usize> },
    Fold(Range<usize>),
    Detail(usize),
    Unchanged,
}

impl Slot {
    pub fn header(resource: usize) -> Self {
        Self { resource, part: Part::Header }
    }

    /// The finding whose why is on this line.
    pub fn explains(&self) -> Option<FindingRef> {
        match self.part {
            Part::Note(finding) | Part::Row { explains: Some(finding), .. } => {
                Some(FindingRef { resource: self.resource, finding })
            }
            _ => None,
        }
    }

    /// A fold shares its key with its first row, which takes its place when it opens.
    pub fn key(&self) -> Key {
        let (kind, index) = match &self.part {
            Part::Header => (0, 0),
            Part::Note(finding) => (1, *finding),
            Part::Row { row, .. } | Part::Fold(Range { start: row, .. }) => (2, *row),
            Part::Detail(finding) => (3, *finding),
            Part::Unchanged => (4, 0),
        };
        (self.resource as Key) << 35 | (index as Key) << 3 | kind
    }
}

pub fn lay_out(document: &Document, matches: &Matches, choices: &Choices) -> Vec<Slot> {
    let mut slots = Vec::new();
    for found in &matches.listed {
        slots.push(Slot::header(found.resource));
        if choices.is_open(found) {
            let section = Section { document, found, choices, filtered: matches.filtered };
            let parts = section.parts().into_iter();
            slots.extend(parts.map(|part| Slot { resource: found.resource, part }));
        }
    }
    if matches.unchanged > 0 {
        slots.push(Slot { resource: 0, part: Part::Unchanged });
    }
    slots
}

/// One open resource.
struct Section<'a> {
    document: &'a Document,
    found: &'a Match,
    choices: &'a Choices,
    filtered: bool,
}

impl Section<'_> {
    fn body(&self) -> &Body {
        self.document.body(self.found.resource)
    }

    fn at(&self, finding: usize) -> FindingRef {
        FindingRef { resource: self.found.resource, finding }
    }

    fn has_detail(&self, finding: usize) -> bool {
        self.choices.details.contains(&self.at(finding))
    }

    fn parts(&self) -> Vec<Part> {
        let resource = self.found.resource;
        if self.choices.all_unfolded && self.document.resource(resource).findings.is_empty() {
            let rows = 0..self.document.row_count(resource);
            return rows.map(|row| Part::Row { row, explains: None }).collect();
        }

        let mut parts = Vec::new();
        for &finding in &self.found.findings {
            if self.body().first_rows[finding].is_none() {
                parts.push(Part::Note(finding));
                parts.extend(self.has_detail(finding).then_some(Part::Detail(finding)));
            }
        }
        self.add_rows(&mut parts);
        parts
    }

    fn add_rows(&self, parts: &mut Vec<Part>) {
        let shown = self.shown_rows();
        let mut due: Option<(usize, usize)> = None;
        for (row, &is_shown) in shown.iter().enumerate() {
            if !is_shown {
                match parts.last_mut() {
                    Some(Part::Fold(rows)) => rows.end += 1,
                    _ => parts.push(Part::Fold(row..row + 1)),
                }
                continue;
            }
            let explains = self.body().explained_at(row);
            parts.push(Part::Row { row, explains });
            if let Some(finding) = explains.filter(|&finding| self.has_detail(finding)) {
                due = Some((finding, self.row_before_detail(row, &shown)));
            }
            if let Some((finding, _)) = due.take_if(|(_, after)| *after == row) {
                parts.push(Part::Detail(finding));
            }
        }
    }

    fn row_before_detail(&self, first: usize, shown: &[bool]) -> usize {
        let rows = &self.body().rows;
        let Row { finding, depth, .. } = rows[first];
        // The rest of a nested block comes first, as it often holds the element's name.
        let belongs = |row: &Row| {
            row.finding == finding || row.finding.is_none() && depth > 0 && row.depth >= depth
        };
        let run = (first..rows.len())
            .take_while(|&row| shown[row] && belongs(&rows[row]))
            .take(FURTHEST_DETAIL + 1)
            .count();
        if run > FURTHEST_DETAIL { first } else { first + run - 1 }
    }

    fn shown_rows(&self) -> Vec<bool> {
        let rows = &self.body().rows;
        if self.choices.all_unfolded {
            return vec![true; rows.len()];
        }
        let opened = self.choices.open_folds.iter().filter(|fold| fold.0 == self.found.resource);
        let pinned = opened.flat_map(|fold| fold.1.clone()).chain(self.found.rows.iter().copied());
        fold::shown_rows(rows, &self.allowances(), pinned.filter(|&row| row < rows.len()))
    }

    fn allowances(&self) -> Vec<Allowance> {
        let findings = &self.document.resource(self.found.resource).findings;
        let too_many = |verdict, most| {
            let alike =
                findings.iter().filter(|found| found.verdict == verdict && is_state_only(found));
            !self.filtered && alike.count() > most
        };
        let folds_noise = too_many(Verdict::Noise, MOST_STATE_ONLY_NOISE);
        let folds_unsure = too_many(Verdict::Unsure, MOST_STATE_ONLY_UNSURE);
        let mut allowances = vec![Allowance::default(); findings.len()];
        for &index in &self.found.findings {
            let finding = &findings[index];
            let in_use = self.has_detail(index) || self.choices.selected == Some(self.at(index));
            let foldable = is_state_only(finding) && !in_use;
            allowances[index] = match finding.verdict {
                Verdict::Noise if foldable && folds_noise => continue,
                Verdict::Unsure if foldable && folds_unsure => continue,
                Verdict::Noise => FOR_NOISE,
                _ => FOR_THE_REST,
            };
        }
        allowances
    }
}

fn is_state_only(finding: &Finding) -> bool {
    let is_empty = finding.cause == Cause::EmptyVsAbsent && finding.verdict == Verdict::Noise;
    finding.after_kind == SideKind::Absent
        && (is_empty || matches!(finding.cause, Cause::ServerPopulated | Cause::ProviderInternal))
        && finding.forces_replacement != Some(true)
}
