//! The parser compares each key of an object with all before it, so wide objects are refused first.

use crate::read::Line;
use crate::read::terraform::quoted::{split_name, split_raw};
use crate::source::Span;

pub const MAX_MEMBERS: usize = 5_000;

/// The line on which a pair of braces gets more than [`MAX_MEMBERS`] members.
pub fn find_excess(lines: &[Line<'_>]) -> Option<Span> {
    let mut counts: Vec<usize> = Vec::new();
    let mut terminator = None;
    for line in lines {
        if terminator.is_some() {
            terminator.take_if(|word| *word == line.text.trim_ascii());
            continue;
        }
        let mut rest = line.text;
        while let Some(index) = rest.find(['{', '}', '=', ':', '"', '#', '<']) {
            let (from, after) = (&rest[index..], &rest[index + 1..]);
            rest = after;
            match from.as_bytes()[0] {
                b'{' => counts.push(0),
                b'}' => _ = counts.pop(),
                b'"' => rest = split_raw(from).map_or("", |(_, rest)| rest),
                b'#' => break,
                b'<' => {
                    let opener = after.strip_prefix('<').map(|word| word.trim_start_matches('-'));
                    terminator = opener.map(|word| split_name(word).0).or(terminator);
                }
                _ => counts.last_mut().into_iter().for_each(|count| *count += 1),
            }
            if counts.last().is_some_and(|&count| count > MAX_MEMBERS) {
                return Some(line.span);
            }
        }
    }
    None
}
