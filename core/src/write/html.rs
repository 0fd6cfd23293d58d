//! The report as one page that needs no script and no other file.

use super::html_rows;
use super::outline::{self, Item, Section};
use super::plain::{snippet, visible};
use crate::Explanation;
use crate::report::{Citation, Fix, Report, Row, Verdict};

const HEAD: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="referrer" content="no-referrer">
<title>whydiff report</title>
"#;

impl Explanation {
    /// The report as one self-contained HTML page, with the side-by-side rows.
    pub fn to_html(&self) -> String {
        write(self.report(), |resource| self.rows(resource))
    }
}

pub(super) fn write(report: &Report, rows: impl Fn(usize) -> Vec<Row>) -> String {
    let mut out = format!("{HEAD}<style>\n{}</style>\n<main>\n", include_str!("report.css"));
    out += &opening(report);
    for section in outline::sections(report) {
        out += &resource(&section, &rows(section.index));
    }
    out + "<footer>Written by whydiff "
        + env!("CARGO_PKG_VERSION")
        + "</footer>\n</main>\n</html>\n"
}

/// Text for an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    let text = visible(text).replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn opening(report: &Report) -> String {
    let summary = &report.summary;
    let mood = match (summary.destroyed, summary.safe) {
        (1.., _) => "destroyed",
        (0, true) => "safe",
        (0, false) => "open",
    };
    let mut out = format!("<header class=\"{mood}\"><h1>{}</h1>", escape(&summary.text));
    for input in report.inputs.iter().filter(|input| !input.forms.is_empty()) {
        out += &format!("<p>{}: {}</p>", escape(&input.source), escape(&input.forms.join(", ")));
    }
    out += "</header>\n";
    for notice in &report.notices {
        out += &format!("<p class=\"notice\">{}</p>\n", escape(&outline::notice_line(notice)));
    }
    out
}

fn resource(section: &Section<'_>, rows: &[Row]) -> String {
    let is_loud = section.resource.destroyed || section.items.iter().any(Item::is_loud);
    let open = if is_loud { " open" } else { "" };
    let danger = if section.resource.destroyed { " destroyed" } else { "" };
    let verdicts = section.items.iter().map(|item| item.finding.verdict);
    let gravest = verdicts.max().map(badge).unwrap_or_default();
    let (action, title) = (section.action(), escape(outline::title(section.resource)));
    format!(
        "<details class=\"resource{danger}\"{open}><summary><b>{action}</b> <code>{title}</code> \
         {gravest}</summary>\n{}</details>\n",
        html_rows::write(rows, &section.items, why)
    )
}

fn badge(verdict: Verdict) -> String {
    format!("<span class=\"badge {0}\">{0}</span>", verdict.name())
}

fn why(item: &Item<'_>) -> String {
    let finding = item.finding;
    let mut out = format!(
        "<div class=\"why {}\"><p>{} <code>{}</code> <small>{}</small></p><p>{}</p>",
        finding.verdict.name(),
        badge(finding.verdict),
        escape(item.path()),
        item.labels(),
        escape(&finding.why)
    );
    let (shown, folded) = finding.fixes.split_at(finding.fixes.len().min(item.is_loud().into()));
    out.extend(shown.iter().map(fix));
    if !folded.is_empty() || !finding.evidence.is_empty() {
        let label = if folded.is_empty() { "Evidence" } else { "Evidence and fixes" };
        out += &folded_list(
            label,
            finding.evidence.iter().map(citation).chain(folded.iter().map(fix)),
        );
    }
    if !item.others.is_empty() {
        let titles = item.others.iter().map(|other| escape(outline::title(other)));
        out += &folded_list(&item.also(), titles.map(|title| format!("<code>{title}</code>")));
    }
    out + "</div>\n"
}

fn folded_list(label: &str, entries: impl Iterator<Item = String>) -> String {
    let entries: String = entries.map(|entry| format!("<li>{entry}</li>")).collect();
    format!("<details><summary>{label}</summary><ul>{entries}</ul></details>")
}

fn citation(citation: &Citation) -> String {
    let text = escape(&citation.text);
    match (&citation.url, outline::origin(citation)) {
        (Some(url), _) if url.starts_with("https://") => {
            format!("{text} <a href=\"{0}\">{0}</a>", escape(url))
        }
        (_, Some(origin)) => format!("{text} <small>{}</small>", escape(&origin)),
        (_, None) => text,
    }
}

fn fix(fix: &Fix) -> String {
    let snippet = snippet(fix).map(|(_, lines)| {
        let lines: Vec<_> = lines.iter().map(|line| escape(line)).collect();
        format!("<pre>{}</pre>", lines.join("\n"))
    });
    format!("<p><b>Fix:</b> {}</p>{}", escape(&fix.text), snippet.unwrap_or_default())
}
