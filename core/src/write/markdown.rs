//! The report as a GitHub comment. What does not fit is left out, least grave first, and counted.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::markup::{block, code, prose};
use super::outline::{self, Item, Section};
use super::plain::{clipped, counted, snippet, visible};
use crate::Explanation;
use crate::report::{Citation, Fix, Language, Report, Verdict};
use crate::sort::Sort;

/// GitHub takes 65,536 characters in a comment. The rest is for a link beside the report.
const MOST_BYTES: usize = 60_000;

/// Kept for the lines that fold the noise and count what is left out.
const CLOSING_BYTES: usize = 2_000;

const MOST_IN_DIGEST: usize = 5;
const MOST_NOTICES: usize = 8;
const MOST_NAMED: usize = 5;
const NAME_WIDTH: usize = 300;
const SENTENCE_WIDTH: usize = 500;

impl Explanation {
    /// The report in GitHub's Markdown, short enough for one comment.
    pub fn to_markdown(&self) -> String {
        write(self.report(), MOST_BYTES)
    }
}

/// The answer and the gravest few findings, a line each, and then a blank line.
pub fn digest(report: &Report) -> String {
    let sections = outline::sections(report);
    let mut entries = entries(&sections);
    let mut ranked: Vec<_> = entries.iter_mut().collect();
    ranked.order_by_key(|entry| Reverse(entry.gravity));
    let more = ranked.len().saturating_sub(MOST_IN_DIGEST);
    for entry in ranked.into_iter().take(MOST_IN_DIGEST) {
        entry.text = Some(entry.item.map(brief).unwrap_or_default());
    }
    let lines = list(&sections, &entries.iter().collect::<Vec<_>>());
    let more = if more > 0 { format!("\n…and {more} more.\n") } else { String::new() };
    format!("### {}\n{lines}{more}\n", sentence(&report.summary.text))
}

/// A finding, or a resource's action, that competes for room.
struct Entry<'s> {
    section: usize,
    /// None for the action.
    item: Option<&'s Item<'s>>,
    gravity: Gravity,
    /// None if it is left out.
    text: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gravity {
    Noise,
    Action,
    Finding(Verdict),
    ForcesReplacement,
    Blocked,
    Destroyed,
}

/// The opening always goes in; the rest keeps the whole within `most` bytes.
pub(super) fn write(report: &Report, most: usize) -> String {
    let mut out = opening(report);
    let sections = outline::sections(report);
    let mut entries = entries(&sections);
    let in_full = fit(&sections, &mut entries, most.saturating_sub(out.len() + CLOSING_BYTES));

    let (noise, loud): (Vec<_>, Vec<_>) =
        entries.iter().partition(|entry| entry.gravity == Gravity::Noise);
    out += &list(&sections, &loud);
    let folded = list(&sections, &noise);
    if !folded.is_empty() {
        let count = noise.iter().filter(|entry| entry.text.is_some()).map(|entry| entry.count());
        let label = counted(count.sum(), "difference");
        out += &format!("\n<details><summary>Noise: {label}</summary>\n{folded}\n</details>\n");
    }
    out + &left_out(&entries, in_full)
}

fn opening(report: &Report) -> String {
    let mut out = format!("### {}\n", sentence(&report.summary.text));
    if !report.notices.is_empty() {
        out.push('\n');
    }
    for notice in report.notices.iter().take(MOST_NOTICES) {
        out += &format!(
            "> - {}\n",
            prose(&clipped(&visible(&outline::notice_line(notice)), NAME_WIDTH))
        );
    }
    if report.notices.len() > MOST_NOTICES {
        out +=
            &format!("> - and {}\n", counted(report.notices.len() - MOST_NOTICES, "more notice"));
    }
    out
}

fn entries<'s>(sections: &'s [Section<'s>]) -> Vec<Entry<'s>> {
    let mut entries = Vec::new();
    for (index, section) in sections.iter().enumerate() {
        let entry = |item, gravity| Entry { section: index, item, gravity, text: None };
        if section.resource.destroyed {
            entries.push(entry(None, Gravity::Destroyed));
        } else if section.has_notable_action() {
            entries.push(entry(None, Gravity::Action));
        }
        entries.extend(section.items.iter().map(|item| entry(Some(item), gravity_of(item))));
    }
    entries
}

fn gravity_of(item: &Item<'_>) -> Gravity {
    match item.finding.verdict {
        Verdict::Blocked => Gravity::Blocked,
        _ if item.finding.forces_replacement == Some(true) => Gravity::ForcesReplacement,
        Verdict::Noise => Gravity::Noise,
        verdict => Gravity::Finding(verdict),
    }
}

/// Spends `room` on a line for all that matters, then on its details, then on noise. Returns
/// whether all the details went in.
fn fit(sections: &[Section<'_>], entries: &mut [Entry<'_>], mut room: usize) -> bool {
    let mut ranked: Vec<_> = entries.iter_mut().collect();
    ranked.order_by_key(|entry| Reverse(entry.gravity));
    let first_noise = ranked.partition_point(|entry| entry.gravity > Gravity::Noise);
    let (loud, noise) = ranked.split_at_mut(first_noise);

    let mut spend = |entries: &mut [&mut Entry<'_>], write: fn(&Item<'_>) -> String| {
        let mut is_headed = vec![false; sections.len()];
        entries.iter_mut().all(|entry| {
            let text = entry.item.map(write).unwrap_or_default();
            let needs_heading = entry.text.is_none() && !is_headed[entry.section];
            let heading = if needs_heading { heading(&sections[entry.section]).len() } else { 0 };
            let refund = entry.text.as_ref().map_or(0, String::len);
            let Some(rest) = (room + refund).checked_sub(heading + text.len()) else {
                return false;
            };
            (room, entry.text, is_headed[entry.section]) = (rest, Some(text), true);
            true
        })
    };
    let in_full = spend(loud, brief) && spend(loud, full);
    if in_full {
        spend(noise, brief);
    }
    in_full
}

fn list(sections: &[Section<'_>], entries: &[&Entry<'_>]) -> String {
    let mut out = String::new();
    let mut headed = None;
    for entry in entries {
        let Some(text) = &entry.text else { continue };
        if headed.replace(entry.section) != Some(entry.section) {
            out += &heading(&sections[entry.section]);
        }
        out += text;
    }
    out
}

impl Entry<'_> {
    fn count(&self) -> usize {
        1 + self.item.map_or(0, |item| item.others.len())
    }
}

fn left_out(entries: &[Entry<'_>], in_full: bool) -> String {
    let mut counts: BTreeMap<_, usize> = BTreeMap::new();
    for entry in entries.iter().filter(|entry| entry.text.is_none()) {
        let noun = match (entry.gravity, entry.item) {
            (Gravity::ForcesReplacement, _) => "replacement-forcing finding".into(),
            (_, Some(item)) => format!("{} finding", item.finding.verdict.name()),
            (Gravity::Destroyed, None) => "destroyed resource".into(),
            (_, None) => "other resource action".into(),
        };
        *counts.entry((Reverse(entry.gravity), noun)).or_default() += entry.count();
    }
    let mut parts: Vec<_> = counts.iter().map(|((_, noun), &count)| counted(count, noun)).collect();
    if !in_full {
        parts.push("some values, evidence and fixes".into());
    }
    if parts.is_empty() {
        return String::new();
    }
    format!(
        "\n**Left out for length:** {}. `whydiff explain` shows everything.\n",
        parts.join(", ")
    )
}

fn heading(section: &Section<'_>) -> String {
    format!("\n**{}** {}\n", section.action(), name(outline::title(section.resource)))
}

fn brief(item: &Item<'_>) -> String {
    let (verdict, why) = (item.finding.verdict.name(), sentence(&item.finding.why));
    let mut out = format!("- **{verdict}** {} ({}): {why}", name(item.path()), item.labels());
    if !item.others.is_empty() {
        out += &format!(" **{}.**", item.also());
    }
    out + "\n"
}

fn full(item: &Item<'_>) -> String {
    let mut out = brief(item);
    if let Some([before, after]) = item.sides(NAME_WIDTH) {
        let lines = [format!("- {}", visible(&before)), format!("+ {}", visible(&after))];
        out += &block("  ", "diff", &lines);
    }
    if !item.others.is_empty() {
        let named = item.others.iter().take(MOST_NAMED).map(|other| name(outline::title(other)));
        let more = if item.others.len() > MOST_NAMED { ", …" } else { "" };
        out += &format!("  - Also in: {}{more}\n", named.collect::<Vec<_>>().join(", "));
    }
    out.extend(item.finding.evidence.iter().map(citation));
    out.extend(item.finding.fixes.iter().map(fix));
    out
}

/// An address is not made a link: it may come from a supplied quirk file.
fn citation(citation: &Citation) -> String {
    let origin = outline::origin(citation).map(|origin| format!(" ({})", name(&origin)));
    format!("  - Evidence: {}{}\n", sentence(&citation.text), origin.unwrap_or_default())
}

fn fix(fix: &Fix) -> String {
    let mut out = format!("  - Fix: {}\n", sentence(&fix.text));
    if let Some((language, lines)) = snippet(fix) {
        out += &block("    ", fence_label(language), &lines);
    }
    out
}

fn fence_label(language: Language) -> &'static str {
    match language {
        Language::Hcl => "hcl",
        Language::TypeScript => "typescript",
        Language::Python => "python",
        Language::Go => "go",
        Language::CSharp => "csharp",
        Language::Yaml => "yaml",
        Language::Shell => "sh",
    }
}

fn name(text: &str) -> String {
    code(&clipped(text, NAME_WIDTH))
}

fn sentence(text: &str) -> String {
    prose(&clipped(text, SENTENCE_WIDTH))
}
