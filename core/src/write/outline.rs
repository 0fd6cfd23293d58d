//! What every writer shows, and in which order: a cause that repeats appears once, with its count.

use std::collections::BTreeMap;

use super::plain::{self, counted};
use crate::report::{Action, Cause, Citation, Finding, Notice, Report, Resource, Verdict};
use crate::sort::Sort;

/// A finding is shown once when at least this many resources have it.
const REPEATS: usize = 3;

/// One resource, with those of its findings that no earlier section stands for.
pub struct Section<'r> {
    /// The resource's position in the report.
    pub index: usize,
    pub resource: &'r Resource,
    pub items: Vec<Item<'r>>,
}

pub struct Item<'r> {
    /// The finding's position in its resource.
    pub index: usize,
    pub finding: &'r Finding,
    /// The other resources that have this finding.
    pub others: Vec<&'r Resource>,
}

/// Noise is alike whatever its values. Anything graver is alike only if all that it says is.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness<'r> {
    cause: Cause,
    verdict: Verdict,
    rule: &'r str,
    path: &'r str,
    forces_replacement: bool,
    wording: Option<(&'r str, [Option<&'r str>; 2])>,
}

impl<'r> Likeness<'r> {
    fn of(finding: &'r Finding) -> Self {
        let values = [&finding.before, &finding.after];
        let values = values.map(|side| side.as_ref().map(|value| value.as_str()));
        Self {
            cause: finding.cause,
            verdict: finding.verdict,
            rule: &finding.rule,
            path: &finding.path,
            forces_replacement: forces_replacement(finding),
            wording: (finding.verdict != Verdict::Noise).then_some((&finding.why, values)),
        }
    }
}

/// The sections in the report's order, which is gravest first.
pub fn sections(report: &Report) -> Vec<Section<'_>> {
    let mut holders: BTreeMap<Likeness<'_>, Vec<usize>> = BTreeMap::new();
    for (index, resource) in report.resources.iter().enumerate() {
        for finding in &resource.findings {
            let holders = holders.entry(Likeness::of(finding)).or_default();
            if holders.last() != Some(&index) {
                holders.push(index);
            }
        }
    }
    (0..report.resources.len()).filter_map(|index| section(report, index, &holders)).collect()
}

fn section<'r>(
    report: &'r Report,
    index: usize,
    holders: &BTreeMap<Likeness<'r>, Vec<usize>>,
) -> Option<Section<'r>> {
    let resource = &report.resources[index];
    let mut items = Vec::new();
    for (position, finding) in resource.findings.iter().enumerate() {
        let holders = &holders[&Likeness::of(finding)];
        if holders.len() < REPEATS {
            items.push(Item { index: position, finding, others: Vec::new() });
        } else if holders[0] == index {
            let others = holders[1..].iter().map(|&other| &report.resources[other]).collect();
            items.push(Item { index: position, finding, others });
        }
    }
    items.order_by_key(|item| std::cmp::Reverse((item.is_loud(), item.finding.verdict)));
    let section = Section { index, resource, items };
    (!section.items.is_empty() || section.has_notable_action()).then_some(section)
}

fn forces_replacement(finding: &Finding) -> bool {
    finding.forces_replacement == Some(true)
}

impl Section<'_> {
    /// Whether the action is worth a line even with no finding.
    pub fn has_notable_action(&self) -> bool {
        !matches!(self.resource.action, Action::Same | Action::Update | Action::Unknown)
    }

    /// The action, and a warning where it loses the resource.
    pub fn action(&self) -> String {
        let action = match self.resource.action {
            Action::Unknown => "differs",
            action => action.name(),
        };
        if self.resource.destroyed { format!("{action} (destroys it)") } else { action.into() }
    }
}

impl Item<'_> {
    /// Noise that forces a replacement is as loud as a real change.
    pub fn is_loud(&self) -> bool {
        self.finding.verdict != Verdict::Noise || forces_replacement(self.finding)
    }

    pub fn path(&self) -> &str {
        if self.finding.path.is_empty() { "(whole resource)" } else { &self.finding.path }
    }

    /// The cause, and what applying does.
    pub fn labels(&self) -> String {
        let forces = forces_replacement(self.finding).then_some("forces replacement");
        let recurs = (self.finding.recurs == Some(true)).then_some("returns after apply");
        let labels = [Some(self.finding.cause.name()), forces, recurs];
        labels.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// None where neither side has anything to show.
    pub fn sides(&self, most: usize) -> Option<[String; 2]> {
        let finding = self.finding;
        let before = (finding.before_kind, finding.before.as_ref());
        let after = (finding.after_kind, finding.after.as_ref());
        let says_something = before.1.is_some() || after.1.is_some() || before.0 != after.0;
        says_something.then(|| plain::sides([before, after], most))
    }

    /// The words that lead the list of [`Self::others`].
    pub fn also(&self) -> String {
        format!("Also in {}", counted(self.others.len(), "other resource"))
    }
}

pub fn title(resource: &Resource) -> &str {
    let names = [&resource.address, &resource.type_name];
    names.into_iter().find(|name| !name.is_empty()).map_or("(unnamed resource)", |name| name)
}

/// Where a citation comes from: its place in the input, or else its address.
pub fn origin(citation: &Citation) -> Option<String> {
    let place = citation.source.as_ref().map(|source| place(source, citation.line));
    place.or_else(|| citation.url.clone())
}

pub fn notice_line(notice: &Notice) -> String {
    match notice.source.as_str() {
        "" => notice.text.clone(),
        source => format!("{}: {}", place(source, notice.line), notice.text),
    }
}

fn place(source: &str, line: Option<usize>) -> String {
    line.map_or_else(|| source.into(), |line| format!("{source}, line {line}"))
}
