//! Carriage returns. Those on every line are the file's; those on a few belong to a value.

use crate::read::signs;

pub fn mend(text: &str) -> Option<String> {
    memchr::memchr(b'\r', text.as_bytes())?;
    let Some((body, last)) = text.rsplit_once('\n').filter(|(body, _)| !body.is_empty()) else {
        return Some(text.replace("\r\n", "\n").replace('\r', "\n"));
    };
    let lines: Vec<_> = body.split('\n').collect();
    let is_uniform = lines.iter().all(|line| line.ends_with('\r') || line.is_empty());
    let mut mended = String::with_capacity(text.len());
    for run in lines.chunk_by(|left, right| left.ends_with('\r') == right.ends_with('\r')) {
        let is_damaged = is_uniform || run.iter().any(|line| is_structure(line));
        let shared = run.iter().map(|line| returns(line)).min().filter(|_| is_damaged);
        for line in run {
            mended.push_str(&line[..line.len() - shared.unwrap_or(0)]);
            mended.push('\n');
        }
    }
    mended.push_str(if is_uniform { last.trim_end_matches('\r') } else { last });
    Some(mended)
}

fn returns(line: &str) -> usize {
    line.len() - line.trim_end_matches('\r').len()
}

/// A line that is no part of a multi-line value, so that its return is not either.
fn is_structure(line: &str) -> bool {
    signs::is_heading(line) && !line.trim_start().starts_with('#')
        || line.starts_with("```")
        || signs::marked(line)
            .is_some_and(|(marker, rest)| marker == "~" && signs::begins_with_field(rest))
}
