//! The counts that end a run.

use super::{Console, Phase, line};
use crate::read::{Collector, Line};

impl<'a> Console<'a> {
    /// `Resources:` and the counts under it.
    pub(super) fn summary(&mut self, lines: &[Line<'a>], out: &mut Collector<'a>) -> Option<usize> {
        let text = lines[0].text.trim();
        let is_old_heading = text.starts_with("info: ") && text.contains(" change");
        if text != "Resources:" && !is_old_heading {
            return None;
        }
        let (mut length, mut changed) = (1, 0_usize);
        for (index, line) in lines.iter().enumerate().skip(1) {
            match count(line.text) {
                Some(count) => (length, changed) = (index + 1, changed.saturating_add(count)),
                None if line::is_blank(line.text) && index == length => {}
                None => break,
            }
        }
        if length == 1 && self.run.awaits_summary.is_none() {
            return None;
        }
        if self.ledger.members().is_empty() {
            out.recognise("Pulumi summary");
        }
        if !std::mem::replace(&mut self.run.is_counted, true) {
            self.ledger.check_count(changed, lines[0].span, out);
        }
        self.run.awaits_summary = None;
        self.run.phase = Phase::Ended;
        Some(length)
    }
}

/// Reads a line of the summary, and gives the number of changed resources that it adds.
pub fn count(line: &str) -> Option<usize> {
    let text = line.trim_start_matches([' ', '\t', '+', '-', '~', '=', '!', '<', '>']);
    let (number, words) = text.split_once(' ')?;
    let number = number.parse::<u32>().ok()? as usize;
    let verb = words.trim_start_matches("resources ").trim_start_matches("resource ");
    let verb = verb.trim_start_matches("to ");
    let starts = |stems: &[&str]| stems.iter().any(|stem| verb.starts_with(stem));
    if starts(&["create", "update", "replace", "delete", "import"]) {
        return Some(number);
    }
    starts(&["unchanged", "change", "errored", "read", "discard", "refresh"]).then_some(0)
}
