//! Tells YAML from a diff, which is often valid YAML too.

use super::Splitter;
use super::documents::Document;
use crate::read::clean::outside_values;
use crate::read::{Line, manifests, pair, signs};
use crate::source::Span;
use crate::syntax::{Origin, yaml};
use crate::value::Node;
use crate::{Error, facts};

impl<'a> Splitter<'a, '_> {
    /// Reads a block of lines if it is YAML, and returns the span that it took. Outside the
    /// fences of a text that has any, only a manifest counts.
    pub(super) fn yaml(
        &mut self,
        block: &[Line<'a>],
        is_amid_prose: bool,
    ) -> Result<Option<Span>, Error> {
        let part = yaml_part(block).filter(|&(_, is_manifest)| is_manifest || !is_amid_prose);
        let Some((block, is_manifest)) = part else { return Ok(None) };
        let span = block[0].span.to(block[block.len() - 1].span);
        let text = &self.text_from(span.start)[..(span.end - span.start) as usize];
        let is_expected = is_manifest || self.is_paired;
        if is_cut_from_json(text)
            || outside_values(text).any(|line| is_tool_output(line, is_expected))
        {
            return Ok(None);
        }
        let mut documents = match yaml::parse(self.out.arena, text, Origin::At(span.start), 0) {
            Ok(documents) => documents,
            Err(error) => {
                self.check_limits(span.start, &error)?;
                // Unless YAML is expected, the lines may be a diff that only removes.
                let is_broken = is_expected || !outside_values(text).any(signs::is_part_of_diff);
                if is_broken && (is_expected || is_mostly_members(block)) {
                    self.faults.push((span.start + error.offset as u32, error.cause));
                }
                return Ok(is_expected.then_some(span));
            }
        };
        documents.retain(|document| !document.root.is_null());
        let is_data = |root: Node<'_>| match root.is_map() {
            true => true,
            false => {
                root.is_list()
                    && (self.is_paired || pair::is_named(root) || facts::recognise(root).is_some())
            }
        };
        if documents.is_empty() || !documents.iter().all(|document| is_data(document.root)) {
            return Ok(None);
        }
        documents.into_iter().for_each(|parsed| self.offer(Document::new(parsed, "YAML")));
        Ok(Some(span))
    }
}

/// The lines that may be YAML, and whether they hold a manifest. A prompt or title may come first.
fn yaml_part<'b, 'a>(block: &'b [Line<'a>]) -> Option<(&'b [Line<'a>], bool)> {
    let is_version =
        |line: &Line<'_>| line.text.trim_start_matches([' ', '-']).starts_with("apiVersion: ");
    let is_content =
        |line: &Line<'_>| !line.text.trim().is_empty() && !line.text.trim_start().starts_with('#');
    let first = block.iter().position(is_content)?;
    if opens_yaml(block[first].text) {
        return Some((block, block.iter().any(is_version)));
    }
    let second = first + 1 + block[first + 1..].iter().position(is_content)?;
    let is_prompt = block[first].text.starts_with("$ ") && opens_yaml(block[second].text);
    let has_title = is_version(&block[second])
        && !signs::is_part_of_diff(block[first].text)
        && !manifests::is_heading(block[first].text)
        && !block[first].text.ends_with('{');
    (is_prompt || has_title).then(|| (&block[first + 1..], block.iter().any(is_version)))
}

fn opens_yaml(line: &str) -> bool {
    let line = line.trim();
    line == "---"
        || line == "-"
        || ["--- #", "%YAML", "- "].iter().any(|opening| line.starts_with(opening))
        || is_member(line)
}

/// `key:` or `key: value`, where the key is quoted or one word.
fn is_member(line: &str) -> bool {
    let line = line.trim();
    let key = line.split_once(": ").map(|(key, _)| key).or(line.strip_suffix(':'));
    key.is_some_and(|key| {
        !key.starts_with(['{', '['])
            && (key.starts_with(['"', '\'']) || !key.trim_end().contains(' '))
    })
}

fn is_mostly_members(block: &[Line<'_>]) -> bool {
    let filled = block.iter().filter(|line| !line.text.trim().is_empty());
    filled.clone().filter(|line| is_member(line.text.trim_start_matches([' ', '-']))).count() * 2
        > filled.count()
}

/// Members without their braces can pass for YAML, with each comma as part of a value.
fn is_cut_from_json(text: &str) -> bool {
    text.trim_start().starts_with('"')
        && text.lines().any(|line| line.trim_end().ends_with([',', '{', '}']))
}

/// Where YAML is expected, only what could not be a value counts.
fn is_tool_output(line: &str, is_yaml_expected: bool) -> bool {
    let marker = signs::marked(line).map(|(marker, _)| marker);

    let is_log = signs::is_diagnostic(line) && !line.starts_with(' ');
    let is_heading = signs::is_heading(line)
        && (!line.trim_start().starts_with('#')
            || signs::is_part_of_diff(line) && line.starts_with(' '));
    if is_heading
        || manifests::is_heading(line)
        || marker.is_some_and(|marker| marker != "-") && signs::is_marked_field(line)
    {
        return true;
    }
    let is_doubtful = is_log
        || signs::has_arrow(line)
        || line.contains("[diff: ")
        || line.contains("has a problem: ")
        || line.starts_with("Resources:")
        || line.trim_end().ends_with(": (delete)");
    !is_yaml_expected && is_doubtful
}
