//! The summary above the diff.

use whydiff_core::report;
use whydiff_protocol::{Notice, Overview, Repeat, counted, visible};

use super::document::Document;
use super::draw::{SENTENCE, field_name, tallies};
use super::filter::is_unchanged;
use super::pieces::shortened;
use super::repeats::Group;

const MOST_REPEATS: usize = 50;
const MOST_NOTICES: usize = 50;

pub fn of(document: &Document) -> Overview {
    let report = document.report();
    let groups = document.repeats.groups.iter().take(MOST_REPEATS);
    let inputs = report.inputs.iter();
    Overview {
        summary: visible(&report.summary.text),
        destroyed: report.summary.destroyed,
        safe: report.summary.safe,
        complete: report.complete,
        tallies: tallies(report.resources.iter().flat_map(|resource| &resource.findings)),
        resources: report.resources.len(),
        differing: report.resources.iter().filter(|resource| !is_unchanged(resource)).count(),
        recognised: inputs.map(|input| (input.source.clone(), input.forms.join(", "))).collect(),
        repeats: groups.map(|group| repeat(document, group)).collect(),
        notices: notices(document),
    }
}

fn repeat(document: &Document, group: &Group) -> Repeat {
    let finding = document.finding(group.first);
    Repeat {
        verdict: finding.verdict.name().to_owned(),
        field: field_name(&finding.field),
        cause: finding.cause.name().to_owned(),
        resources: group.resources,
    }
}

fn notices(document: &Document) -> Vec<Notice> {
    let all = &document.report().notices;
    let notice = |notice: &report::Notice| Notice {
        text: match notice.line {
            None if !notice.source.is_empty() => {
                shortened(&format!("{}: {}", notice.source, notice.text), SENTENCE)
            }
            _ => shortened(&notice.text, SENTENCE),
        },
        place: document.place(&notice.source, notice.line),
    };
    let mut notices: Vec<Notice> = all.iter().take(MOST_NOTICES).map(notice).collect();
    if all.len() > MOST_NOTICES {
        let rest = counted(all.len() - MOST_NOTICES, "more notice");
        notices.push(Notice { text: format!("The JSON report has {rest}."), place: None });
    }
    notices
}
