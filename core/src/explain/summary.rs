//! The answer in a sentence or two.

use crate::report::{Action, Cause, Counts, Finding, Resource, Summary, Verdict};

/// Why a resource is destroyed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    ReplacedForNoise,
    ReplacedUnexplained,
    Replaced,
    Deleted,
}

impl Fate {
    const ALL: [Self; 4] =
        [Self::ReplacedForNoise, Self::ReplacedUnexplained, Self::Replaced, Self::Deleted];

    pub fn is_needless(self) -> bool {
        matches!(self, Self::ReplacedForNoise | Self::ReplacedUnexplained)
    }

    fn words(self) -> &'static str {
        match self {
            Self::ReplacedForNoise => "replaced over a difference that means nothing",
            Self::ReplacedUnexplained => "replaced for no visible reason",
            Self::Replaced => "replaced",
            Self::Deleted => "deleted",
        }
    }
}

pub fn fate(resource: &Resource) -> Option<Fate> {
    let forcing =
        || resource.findings.iter().filter(|finding| finding.forces_replacement != Some(false));
    let is_unexplained = |finding: &Finding| {
        finding.cause == Cause::HiddenReplacement && finding.verdict == Verdict::Unsure
    };
    resource.destroyed.then(|| match resource.action {
        Action::Delete => Fate::Deleted,
        _ if forcing().any(|finding| finding.path.is_empty() && is_unexplained(finding)) => {
            Fate::ReplacedUnexplained
        }
        _ if forcing().all(|finding| finding.verdict == Verdict::Noise) => Fate::ReplacedForNoise,
        _ => Fate::Replaced,
    })
}

pub fn of(resources: &[Resource], complete: bool) -> Summary {
    let with_verdict = |verdict| {
        resources
            .iter()
            .flat_map(|resource| &resource.findings)
            .filter(|finding| finding.verdict == verdict)
            .count()
    };
    let counts = Counts {
        blocked: with_verdict(Verdict::Blocked),
        real: with_verdict(Verdict::Real),
        stuck: with_verdict(Verdict::Stuck),
        unsure: with_verdict(Verdict::Unsure),
        noise: with_verdict(Verdict::Noise),
    };
    let is_harmless = |action| {
        matches!(
            action,
            Action::Same | Action::Read | Action::Move | Action::Update | Action::Unknown
        )
    };
    let safe = complete
        && counts == Counts { noise: counts.noise, ..Counts::default() }
        && resources.iter().all(|resource| is_harmless(resource.action));
    let warning =
        (!complete).then(|| "Part of the input was not read, so this may not be all.".into());
    let sentences: Vec<String> =
        [destruction(resources, complete), tally(resources, counts, complete), warning]
            .into_iter()
            .flatten()
            .collect();
    Summary {
        text: sentences.join(" "),
        destroyed: resources.iter().filter(|resource| resource.destroyed).count(),
        counts,
        safe,
    }
}

fn destruction(resources: &[Resource], complete: bool) -> Option<String> {
    let fates: Vec<_> = resources.iter().filter_map(fate).collect();
    let mut parts: Vec<String> = Vec::new();
    for kind in Fate::ALL {
        match fates.iter().filter(|&&fate| fate == kind).count() {
            0 => {}
            count if parts.is_empty() => {
                parts.push(format!("{} will be {}", counted(count, "resource"), kind.words()))
            }
            count => parts.push(format!("{count} {}", kind.words())),
        }
    }
    if !parts.is_empty() {
        return Some(parts.join(", ") + ".");
    }
    // A bare pair or a fragment does not say what the tool would do.
    let is_undecided =
        |resource: &Resource| resource.action == Action::Unknown && !resource.findings.is_empty();
    let has_action = resources.iter().any(|resource| resource.action != Action::Unknown);
    (complete && has_action && !resources.iter().any(is_undecided))
        .then(|| "Nothing is destroyed.".into())
}

fn tally(resources: &[Resource], counts: Counts, complete: bool) -> Option<String> {
    let with_action =
        |action| resources.iter().filter(|resource| resource.action == action).count();
    let labelled = |count, label| (count, format!("{count} {label}"));
    let parts = [
        labelled(counts.blocked, "blocked"),
        (counts.real, counted(counts.real, "real change")),
        labelled(counts.stuck, "stuck"),
        labelled(counts.unsure, "unsure"),
        labelled(counts.noise, "noise"),
        labelled(with_action(Action::Create), "to create"),
        labelled(with_action(Action::Import), "to import"),
        labelled(with_action(Action::Forget), "to forget"),
    ];
    let parts: Vec<_> =
        parts.into_iter().filter(|(count, _)| *count > 0).map(|(_, text)| text).collect();
    if parts.is_empty() {
        return (complete && with_action(Action::Delete) == 0).then(|| "No differences.".into());
    }
    Some(parts.join(", ") + ".")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
