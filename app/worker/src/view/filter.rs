//! Which resources and findings pass the filter and the search.

use whydiff_core::report::{Action, Cell, Finding, Resource, Row, Verdict};
use whydiff_protocol::{Filter, FindingRef};

use super::document::Document;

/// Past this many, resources start closed, so that the first answer lays out few rows.
const MOST_OPEN_AT_FIRST: usize = 200;
/// Up to this many, even a resource with no finding starts open.
const FEW_RESOURCES: usize = 5;

/// One resource that is listed.
pub struct Match {
    pub resource: usize,
    /// In ascending order.
    pub findings: Vec<usize>,
    /// The rows that hold the searched text.
    pub rows: Vec<usize>,
    /// Every finding repeats one that an earlier resource shows.
    pub echo: bool,
    pub starts_open: bool,
}

#[derive(Default)]
pub struct Matches {
    /// In the report's order.
    pub listed: Vec<Match>,
    /// How many resources without a difference are left out.
    pub unchanged: usize,
    pub filtered: bool,
}

impl Matches {
    pub fn of(document: &Document, filter: &Filter, show_unchanged: bool) -> Self {
        let resources = &document.report().resources;
        let few = resources.len() <= FEW_RESOURCES;
        let needle = filter.search.trim().to_lowercase();
        let mut matches = Self { filtered: *filter != Filter::default(), ..Self::default() };
        let mut open = 0;
        for (index, resource) in resources.iter().enumerate() {
            if is_unchanged(resource) && resources.len() > 1 && needle.is_empty() && !show_unchanged
            {
                matches.unchanged += usize::from(!matches.filtered);
                continue;
            }
            let Some(mut found) = matching(document, index, filter, &needle) else { continue };
            let has_news = !found.findings.is_empty() || !found.rows.is_empty();
            found.starts_open = open < MOST_OPEN_AT_FIRST && !found.echo && (has_news || few);
            open += usize::from(found.starts_open);
            matches.listed.push(found);
        }
        matches
    }

    pub fn resources(&self) -> impl Iterator<Item = usize> {
        self.listed.iter().map(|found| found.resource)
    }

    fn search(&self, resource: usize) -> Result<usize, usize> {
        self.listed.binary_search_by_key(&resource, |found| found.resource)
    }

    pub fn position(&self, resource: usize) -> Option<usize> {
        self.search(resource).ok()
    }

    pub fn get(&self, resource: usize) -> Option<&Match> {
        self.position(resource).map(|position| &self.listed[position])
    }

    pub fn finding_count(&self) -> usize {
        self.listed.iter().map(|found| found.findings.len()).sum()
    }

    /// Lists a resource whatever the filter says.
    pub fn admit(&mut self, document: &Document, resource: usize) {
        if let Err(position) = self.search(resource)
            && let Some(found) = matching(document, resource, &Filter::default(), "")
        {
            self.listed.insert(position, found);
        }
    }
}

pub fn is_unchanged(resource: &Resource) -> bool {
    resource.findings.is_empty() && matches!(resource.action, Action::Same | Action::Unknown)
}

fn matching(document: &Document, index: usize, filter: &Filter, needle: &str) -> Option<Match> {
    let resource = document.resource(index);
    if filter.only_destroyed && !resource.destroyed {
        return None;
    }
    let at = |finding| FindingRef { resource: index, finding };
    let mut findings: Vec<usize> = (0..resource.findings.len()).collect();
    findings.retain(|&finding| passes(document, at(finding), filter));
    let picks_findings = !filter.verdicts.is_empty() || filter.repeat.is_some();
    let only_noise = !resource.findings.is_empty() && changes_in_place(resource);
    if findings.is_empty() && (picks_findings || only_noise) {
        return None;
    }

    let mut rows = Vec::new();
    if !needle.is_empty() && !holds(&resource.address, needle) {
        rows = rows_holding(document, index, needle);
        let mut in_rows = vec![false; resource.findings.len()];
        for finding in rows.iter().filter_map(|&row| document.body(index).rows[row].finding) {
            in_rows[finding] = true;
        }
        findings.retain(|&found| in_rows[found] || mentions(&resource.findings[found], needle));
        if findings.is_empty() && (picks_findings || rows.is_empty()) {
            return None;
        }
    }

    let sought = filter.repeat.is_some() || !needle.is_empty();
    let resources = &document.report().resources;
    let all_echo = findings.iter().all(|&finding| document.repeats.is_echo(resources, at(finding)));
    let echo = !sought && !findings.is_empty() && all_echo && !resource.destroyed;
    Some(Match { resource: index, findings, rows, echo, starts_open: false })
}

/// Hiding noise must not hide a resource that is created or destroyed because of it.
fn changes_in_place(resource: &Resource) -> bool {
    !resource.destroyed
        && matches!(resource.action, Action::Same | Action::Update | Action::Unknown)
}

fn passes(document: &Document, at: FindingRef, filter: &Filter) -> bool {
    let finding = document.finding(at);
    let harmless = finding.verdict == Verdict::Noise && finding.forces_replacement != Some(true);
    let picked = filter.verdicts.iter().any(|verdict| verdict == finding.verdict.name());
    (picked || filter.verdicts.is_empty() && !(filter.hide_noise && harmless))
        && (filter.repeat.is_none() || filter.repeat == document.repeats.group_of(at))
}

/// Unchanged resources are left out: in a large stack, their rows are nearly all the input.
fn rows_holding(document: &Document, resource: usize, needle: &str) -> Vec<usize> {
    if is_unchanged(document.resource(resource)) && document.report().resources.len() > 1 {
        return Vec::new();
    }
    let cell_holds = |cell: &Cell| {
        let value: String = cell.tokens.iter().map(|token| token.text.as_str()).collect();
        holds(&cell.label, needle) || holds(&value, needle)
    };
    let row_holds = |row: &Row| cell_holds(&row.before) || cell_holds(&row.after);
    let rows = &document.body(resource).rows;
    (0..rows.len()).filter(|&row| row_holds(&rows[row])).collect()
}

fn mentions(finding: &Finding, needle: &str) -> bool {
    [&finding.path, &finding.field, &finding.why].into_iter().any(|text| holds(text, needle))
}

fn holds(text: &str, needle: &str) -> bool {
    text.to_lowercase().contains(needle)
}
