//! Steps through the findings in the order in which they are drawn.

use whydiff_protocol::{FindingRef, Selection};

use super::document::Document;
use super::filter::{Match, Matches};
use super::layout::Choices;

#[derive(Clone, Copy)]
pub enum Direction {
    Next,
    Previous,
}

/// The finding beside the selected one, or else the nearest to the current resource. It wraps round.
pub fn step(
    document: &Document,
    matches: &Matches,
    choices: &Choices,
    direction: Direction,
) -> Option<FindingRef> {
    let count = matches.finding_count();
    let selected = choices.selected.and_then(|finding| rank(document, matches, finding));
    let here = selected.unwrap_or_else(|| findings_before(matches, choices.current.unwrap_or(0)));
    let wanted = match direction {
        Direction::Next => here + usize::from(selected.is_some()),
        Direction::Previous => (here + count).saturating_sub(1),
    };
    nth(document, matches, wanted.checked_rem(count)?)
}

pub fn selection(document: &Document, matches: &Matches, choices: &Choices) -> Option<Selection> {
    let finding = choices.selected?;
    let position = rank(document, matches, finding)? + 1;
    Some(Selection { finding, path: document.finding(finding).path.clone(), position })
}

fn rank(document: &Document, matches: &Matches, at: FindingRef) -> Option<usize> {
    let drawn = in_drawn_order(document, matches.get(at.resource)?);
    let within = drawn.iter().position(|&finding| finding == at.finding)?;
    Some(findings_before(matches, at.resource) + within)
}

fn nth(document: &Document, matches: &Matches, mut rank: usize) -> Option<FindingRef> {
    for found in &matches.listed {
        if rank < found.findings.len() {
            let finding = in_drawn_order(document, found)[rank];
            return Some(FindingRef { resource: found.resource, finding });
        }
        rank -= found.findings.len();
    }
    None
}

fn findings_before(matches: &Matches, resource: usize) -> usize {
    let before = matches.listed.iter().take_while(|found| found.resource < resource);
    before.map(|found| found.findings.len()).sum()
}

fn in_drawn_order(document: &Document, found: &Match) -> Vec<usize> {
    let body = document.body(found.resource);
    let without_rows = found.findings.iter().copied().filter(|&at| body.first_rows[at].is_none());
    let beside_rows = (0..body.rows.len()).filter_map(|row| body.explained_at(row));
    without_rows.chain(beside_rows.filter(|at| found.findings.binary_search(at).is_ok())).collect()
}
