//! The sentences around a plan's resources, which tell where a run begins and ends.

use super::address;
use super::ledger::{Counts, Ledger};
use crate::read::{Collector, Line};

#[derive(Clone, Copy)]
pub enum Landmark {
    Drift,
    Actions,
    Summary(Counts),
    NoChanges,
    RefreshOnly,
    Applied,
    /// Says nothing, but another reader could take it for part of a diff.
    Filler,
}

const SENTENCES: [(&str, Landmark); 11] = [
    ("Note: Objects have changed outside of", Landmark::Drift),
    ("Terraform will perform the following actions", Landmark::Actions),
    ("OpenTofu will perform the following actions", Landmark::Actions),
    ("Terraform planned the following actions", Landmark::Actions),
    ("OpenTofu planned the following actions", Landmark::Actions),
    ("No changes. Your infrastructure", Landmark::NoChanges),
    ("No changes. Infrastructure is up-to-date", Landmark::NoChanges),
    ("No changes. No objects need to be destroyed", Landmark::NoChanges),
    ("This is a refresh-only plan", Landmark::RefreshOnly),
    ("Apply complete! Resources:", Landmark::Applied),
    ("Destroy complete! Resources:", Landmark::Applied),
];

const LEGEND: [(&str, &str); 9] = [
    ("+", "create"),
    ("-", "destroy"),
    ("~", "update in-place"),
    ("!", "update in-place"),
    ("~", "update in-place (current -> planned)"),
    ("!", "update in-place (current -> planned)"),
    ("-/+", "destroy and then create replacement"),
    ("+/-", "create replacement and then destroy"),
    ("<=", "read (data resources)"),
];

const PROGRESS: [&str; 11] = [
    "Refreshing state...",
    "Preparing import...",
    "Reading...",
    "Read complete",
    "Creating...",
    "Creation complete",
    "Modifying...",
    "Modifications complete",
    "Destroying...",
    "Destruction complete",
    "Still ",
];

pub fn read<'a>(line: Line<'a>, ledger: &mut Ledger<'a>, out: &mut Collector<'a>) -> Option<usize> {
    let landmark = parse(line.text)?;
    match landmark {
        Landmark::Drift => ledger.open_drift(out),
        Landmark::Actions => ledger.open_actions(line.span, out),
        Landmark::Summary(counts) => ledger.summarise(counts, line.span),
        Landmark::NoChanges => ledger.end_without_changes(out),
        Landmark::RefreshOnly => ledger.end_as_refresh(out),
        Landmark::Applied => ledger.mark_applied(out),
        Landmark::Filler => {}
    }
    if !matches!(landmark, Landmark::Filler | Landmark::Applied) {
        out.recognise(super::text::PLAN_FORM);
    }
    Some(1)
}

pub fn parse(text: &str) -> Option<Landmark> {
    let text = text.trim_ascii();
    let sentence = SENTENCES.iter().find(|(start, _)| text.starts_with(start));
    sentence
        .map(|&(_, landmark)| landmark)
        .or_else(|| counts(text).map(Landmark::Summary))
        .or_else(|| (is_legend(text) || is_progress(text)).then_some(Landmark::Filler))
}

fn counts(text: &str) -> Option<Counts> {
    let figures = text.strip_prefix("Plan:")?;
    let figure = |label: &str| {
        let (head, _) = figures.split_once(label)?;
        head.rsplit(' ').next()?.parse::<u64>().ok()
    };
    Some(Counts {
        add: figure(" to add")?,
        change: figure(" to change")?,
        destroy: figure(" to destroy")?,
    })
}

fn is_legend(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(symbol, words)| LEGEND.contains(&(symbol, words.trim())))
}

fn is_progress(text: &str) -> bool {
    let news = address::split(text).and_then(|(_, rest)| rest.strip_prefix(": "));
    news.is_some_and(|news| PROGRESS.iter().any(|start| news.starts_with(start)))
}
