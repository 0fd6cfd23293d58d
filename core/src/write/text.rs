//! The report for a terminal.

use super::outline::{self, Item, Section};
use super::plain::{snippet, visible};
use crate::Explanation;
use crate::report::{Fix, Report, Verdict};

const VALUE_WIDTH: usize = 200;
const INDENT: &str = "           ";

/// How many resources that share a piece of noise are named.
const NAMED_FOR_NOISE: usize = 3;

// Select Graphic Rendition parameters.
const PLAIN: &str = "";
const BOLD: &str = "1";
const DIM: &str = "2";
const RED: &str = "31";
const GREEN: &str = "32";
const BOLD_RED: &str = "1;31";
const BOLD_YELLOW: &str = "1;33";
const BOLD_MAGENTA: &str = "1;35";
const BOLD_CYAN: &str = "1;36";

impl Explanation {
    /// The report for a terminal, with ANSI colours if `colour` is set.
    pub fn to_text(&self, colour: bool) -> String {
        write(self.report(), colour)
    }
}

pub(super) fn write(report: &Report, colour: bool) -> String {
    let mut out = Terminal { text: String::new(), colour };
    let answer = if report.summary.destroyed > 0 { BOLD_RED } else { BOLD };
    out.line("", &[(answer, &report.summary.text)]);
    for notice in &report.notices {
        out.line("", &[(BOLD_YELLOW, "note: "), (PLAIN, &outline::notice_line(notice))]);
    }
    outline::sections(report).iter().for_each(|section| out.section(section));
    out.text
}

struct Terminal {
    text: String,
    colour: bool,
}

impl Terminal {
    fn line(&mut self, indent: &str, parts: &[(&str, &str)]) {
        self.text.push_str(indent);
        for &(style, part) in parts {
            if self.colour && style != PLAIN {
                self.text.extend(["\x1b[", style, "m", &visible(part), "\x1b[0m"]);
            } else {
                self.text.push_str(&visible(part));
            }
        }
        self.text.push('\n');
    }

    fn section(&mut self, section: &Section<'_>) {
        let style = if section.resource.destroyed { BOLD_RED } else { BOLD_CYAN };
        let title = outline::title(section.resource);
        self.text.push('\n');
        self.line("", &[(style, &section.action()), (PLAIN, "  "), (BOLD, title)]);
        section.items.iter().for_each(|item| self.item(item));
    }

    fn item(&mut self, item: &Item<'_>) {
        let finding = item.finding;
        let verdict = format!("{:<9}", finding.verdict.name());
        let labels = format!("  [{}]", item.labels());
        let path = if item.is_loud() { BOLD } else { PLAIN };
        self.line(
            "  ",
            &[(style_of(finding.verdict), &verdict), (path, item.path()), (DIM, &labels)],
        );
        if let Some([before, after]) = item.sides(VALUE_WIDTH).filter(|_| item.is_loud()) {
            self.line(INDENT, &[(RED, "- "), (RED, &before)]);
            self.line(INDENT, &[(GREEN, "+ "), (GREEN, &after)]);
        }
        self.line(INDENT, &[(PLAIN, &finding.why)]);
        self.others(item);
        if item.is_loud() {
            for citation in &finding.evidence {
                let origin = outline::origin(citation).map(|origin| format!(" ({origin})"));
                let origin = origin.unwrap_or_default();
                self.line(INDENT, &[(DIM, "evidence: "), (PLAIN, &citation.text), (DIM, &origin)]);
            }
        }
        let fixes = if item.is_loud() { finding.fixes.len() } else { 1 };
        finding.fixes.iter().take(fixes).for_each(|fix| self.fix(fix, item.is_loud()));
    }

    fn others(&mut self, item: &Item<'_>) {
        if item.others.is_empty() {
            return;
        }
        self.line(INDENT, &[(BOLD, &item.also()), (PLAIN, ":")]);
        let named = if item.is_loud() { item.others.len() } else { NAMED_FOR_NOISE };
        for other in item.others.iter().take(named) {
            self.line(INDENT, &[(PLAIN, "  "), (PLAIN, outline::title(other))]);
        }
        if item.others.len() > named {
            self.line(INDENT, &[(DIM, &format!("  and {} more", item.others.len() - named))]);
        }
    }

    fn fix(&mut self, fix: &Fix, with_snippet: bool) {
        self.line(INDENT, &[(BOLD_CYAN, "fix: "), (PLAIN, &fix.text)]);
        for line in snippet(fix).filter(|_| with_snippet).into_iter().flat_map(|(_, lines)| lines) {
            self.line(INDENT, &[(PLAIN, "       "), (PLAIN, &line)]);
        }
    }
}

fn style_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Blocked | Verdict::Real => BOLD_RED,
        Verdict::Stuck => BOLD_MAGENTA,
        Verdict::Unsure => BOLD_YELLOW,
        Verdict::Noise => DIM,
    }
}
