//! Ignore rules: the last resort, offered with their cost and only where they can work.

use super::{literal, plain, with_snippets};
use crate::align::Basis;
use crate::evidence::Resource;
use crate::facts::Shape;
use crate::mask::MASKED;
use crate::report::{Fix, Language, Tool};
use crate::rules::{Judged, Segment, is_bare};
use crate::value::print;

pub fn fix(tool: Tool, resource: &Resource<'_>, judged: &Judged<'_>) -> Option<Fix> {
    let location = &judged.location;
    if judged.basis == Basis::Drift || location.keys().any(|key| key.contains(MASKED)) {
        return None;
    }
    // No tool can address the inside of a string, or an element that is on one side only.
    let mut segments =
        &location.segments[..location.document_start.unwrap_or(location.segments.len())];
    if let [outer @ .., Segment::Element { on_both_sides: false, .. }] = segments {
        segments = outer;
    }
    let (&Segment::Key { key: first, is_free: false }, option) =
        (segments.first()?, option_name(tool))
    else {
        return None;
    };
    if tool != Tool::Kubernetes && segments.iter().any(may_be_in_set) {
        return Some(plain(format!(
            "{option} will not help: it cannot single out a field inside a set, and ignoring all of {first} hides your own edits too."
        )));
    }
    let path = pulumi_path(segments);
    let mut text = format!(
        "As a last resort, add {path} to {option}. Later edits and drift anywhere in it will then go unseen."
    );
    if resource.address.starts_with("module.") {
        text += " It has to go inside the module that declares the resource.";
    }
    Some(with_snippets(text, tool, |language| {
        let quoted = literal::string(language, tool, &path);
        Some(match language {
            Language::Hcl => {
                format!("lifecycle {{\n  ignore_changes = [{}]\n}}", terraform_path(segments))
            }
            Language::Yaml if tool == Tool::Kubernetes => {
                ignore_differences(resource.type_name, segments)?
            }
            Language::Yaml => format!("options:\n  ignoreChanges:\n    - {quoted}"),
            // The path keeps Pulumi's own spelling in every language, Python included.
            Language::Python => format!("opts=pulumi.ResourceOptions(ignore_changes=[{quoted}])"),
            Language::Go => format!("pulumi.IgnoreChanges([]string{{{quoted}}})"),
            Language::CSharp => {
                format!("new CustomResourceOptions {{ IgnoreChanges = {{ {quoted} }} }}")
            }
            _ => format!("{{ ignoreChanges: [{quoted}] }}"),
        })
    }))
}

fn option_name(tool: Tool) -> &'static str {
    match tool {
        Tool::Terraform => "ignore_changes",
        Tool::Kubernetes => "ignoreDifferences",
        Tool::Pulumi | Tool::Unknown => "ignoreChanges",
    }
}

/// Without a schema, no output tells a list from a set.
fn may_be_in_set(segment: &Segment<'_>) -> bool {
    matches!(segment, Segment::Element { shape: None | Some(Shape::Set), .. })
}

fn path_with(
    segments: &[Segment<'_>],
    quote: impl Fn(&str) -> String,
    always_quotes_free_keys: bool,
) -> String {
    let step = |(position, segment): (usize, &Segment<'_>)| match *segment {
        Segment::Key { key, .. } if position == 0 => key.to_owned(),
        Segment::Key { key, is_free } if !is_bare(key) || is_free && always_quotes_free_keys => {
            format!("[{}]", quote(key))
        }
        Segment::Key { key, .. } => format!(".{key}"),
        Segment::Element { index, .. } => format!("[{index}]"),
    };
    segments.iter().enumerate().map(step).collect()
}

fn terraform_path(segments: &[Segment<'_>]) -> String {
    path_with(segments, |key| literal::string(Language::Hcl, Tool::Terraform, key), true)
}

fn pulumi_path(segments: &[Segment<'_>]) -> String {
    path_with(segments, |key| format!("\"{}\"", key.replace('"', "\\\"")), false)
}

/// Argo CD's rule. It selects list elements by their name where they have one, as positions shift.
fn ignore_differences(type_name: &str, segments: &[Segment<'_>]) -> Option<String> {
    let (api, kind) = type_name.strip_prefix("kubernetes:")?.rsplit_once(':')?;
    let group = api
        .split_once('/')
        .map(|(group, _)| group)
        .filter(|group| *group != "core")
        .unwrap_or_default();
    let member = |key: &str| {
        if is_bare(key) { format!(".{key}") } else { format!(".{}", print::quoted(key)) }
    };
    let step = |segment: &Segment<'_>| match *segment {
        Segment::Key { key, .. } => member(key),
        Segment::Element { label: Some((key, value)), .. } => {
            format!("[] | select({} == {}) | ", member(key), print::quoted(value))
        }
        Segment::Element { index, .. } => format!("[{index}]"),
    };
    let expression: String = segments.iter().map(step).collect();
    let [group, kind, expression] = [group, kind, expression.trim_end_matches(" | ")]
        .map(|text| literal::string(Language::Yaml, Tool::Kubernetes, text));
    Some(format!(
        "ignoreDifferences:\n  - group: {group}\n    kind: {kind}\n    jqPathExpressions:\n      - {expression}"
    ))
}
