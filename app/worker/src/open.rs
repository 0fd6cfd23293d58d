//! Unpacks the links among the sources, for the page to put in its panes.

use whydiff_core::report::Verdict;
use whydiff_core::share::{Link, find_links};
use whydiff_core::{Error, Role, Source};
use whydiff_protocol::{Filter, Opened, Side, SourceName};

const VERDICTS: [Verdict; 5] =
    [Verdict::Blocked, Verdict::Real, Verdict::Stuck, Verdict::Unsure, Verdict::Noise];

/// What links hold, and the bytes of each text.
type Contents = (Opened, Vec<Vec<u8>>);

/// None if there is no link.
pub fn links(names: &[SourceName], sources: &[Source]) -> Result<Option<Contents>, Error> {
    let found = find_links(sources)?;
    let all: Vec<&Link> = found.iter().flatten().collect();
    let Some(first) = all.first() else { return Ok(None) };
    let holders = names.iter().zip(&found).filter(|(_, links)| !links.is_empty());
    let panes: Vec<Side> = holders.map(|(name, _)| name.side).collect();

    let mut texts = Vec::new();
    for ((name, source), links) in names.iter().zip(sources).zip(&found) {
        if links.is_empty() && panes.contains(&name.side) {
            texts.push(source.clone());
        }
        texts.extend(links.iter().flat_map(Link::sources));
    }
    let opened = Opened {
        panes,
        texts: texts.iter().map(name_of).collect(),
        redacted: all.iter().any(|link| link.redacted),
        left_out: all.iter().fold(0, |sum, link| link.left_out.saturating_add(sum)),
        selected: first.selected.clone(),
        // One sender's filter must not hide the findings of another.
        filter: if all.len() == 1 { filter_hiding(&first.view.hidden) } else { Filter::default() },
        unified: first.view.unified,
    };
    Ok(Some((opened, texts.into_iter().map(|text| text.bytes).collect())))
}

fn name_of(source: &Source) -> SourceName {
    let side = if source.role == Role::Inputs { Side::Inputs } else { Side::State };
    SourceName { name: source.name.clone(), side, sideless: source.role == Role::Any }
}

fn filter_hiding(hidden: &[Verdict]) -> Filter {
    let shown = VERDICTS.iter().filter(|verdict| !hidden.contains(verdict));
    match hidden {
        [] => Filter::default(),
        [Verdict::Noise] => Filter { hide_noise: true, ..Filter::default() },
        _ => {
            Filter { verdicts: shown.map(|kept| kept.name().into()).collect(), ..Filter::default() }
        }
    }
}

/// The reverse of `filter_hiding`. A search is left out, because it is not redacted.
pub fn hidden_by(filter: &Filter) -> Vec<Verdict> {
    let is_hidden = |verdict: &Verdict| match filter.verdicts.is_empty() {
        true => filter.hide_noise && *verdict == Verdict::Noise,
        false => !filter.verdicts.iter().any(|name| name == verdict.name()),
    };
    VERDICTS.into_iter().filter(is_hidden).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_filter_survives_a_link() {
        let picked = Filter { verdicts: vec!["real".into(), "noise".into()], ..Filter::default() };
        for filter in [Filter::default(), Filter { hide_noise: true, ..Filter::default() }, picked]
        {
            assert!(filter_hiding(&hidden_by(&filter)) == filter);
        }
    }

    #[test]
    fn a_link_that_hides_every_verdict_hides_none() {
        assert!(filter_hiding(&VERDICTS) == Filter::default());
    }
}
