//! The edit that makes the program agree with what is stored.

use super::{literal, plain, with_snippets};
use crate::align::Basis;
use crate::mask::MASKED;
use crate::meaning::emptiness::is_unset;
use crate::report::{Cause, Fix, Language, Tool, Verdict};
use crate::rules::{Judged, Segment};
use crate::value::{Data, Marks, Node, print};

pub fn fix(tool: Tool, judged: &Judged<'_>) -> Option<Fix> {
    if matches!(judged.basis, Basis::Drift | Basis::Alone) {
        return None;
    }
    let (location, stored) = (&judged.location, judged.sides.before);
    let last = *location.segments.last()?;
    let path = location.path();
    let purpose = match judged.judgement.verdict {
        Verdict::Real => "If you did not mean this",
        Verdict::Unsure => "To be safe either way",
        _ => "To end the diff",
    };
    let is_withheld = |node: Node<'_>| {
        matches!(node.data(), Data::Masked(_) | Data::NotShown | Data::Unknown)
            || node.as_str().is_some_and(|text| text.contains(MASKED))
    };
    let edit = match stored {
        _ if is_unset(stored) => {
            return Some(plain(format!("{purpose}, leave {path} out of the program.")));
        }
        Some(list) if list.is_list() && judged.judgement.cause == Cause::Reordered => {
            format!("write {path} in the order that the state has")
        }
        Some(node)
            if node.any(&is_withheld)
                || node.has(Marks::DOCUMENT)
                || location.document_start == Some(location.segments.len()) =>
        {
            format!("write {path} exactly as the state has it")
        }
        _ => format!("set {path} to {}", print::brief(stored, judged.sides.after)),
    };
    let is_in_document =
        location.document_start.is_some_and(|start| start < location.segments.len());
    let value = stored
        .filter(|node| !is_in_document && !node.any(&is_withheld) && !node.has(Marks::DOCUMENT));
    Some(with_snippets(format!("{purpose}, {edit}."), tool, |language| {
        assignment(language, tool, last, value?)
    }))
}

/// The line that sets one field, to be put where the field is now.
fn assignment(
    language: Language,
    tool: Tool,
    field: Segment<'_>,
    value: Node<'_>,
) -> Option<String> {
    let value = literal::value(language, tool, value)?;
    let Segment::Key { key, is_free } = field else { return Some(value) };
    let name = if is_free {
        literal::string(language, tool, key)
    } else {
        literal::property(language, key)
    };
    Some(match language {
        Language::Hcl => format!("{name} = {value}"),
        Language::Python if !is_free => format!("{name}={value},"),
        Language::CSharp if is_free => format!("{{ {name}, {value} }},"),
        Language::CSharp => format!("{name} = {value},"),
        Language::Yaml => format!("{name}: {value}"),
        _ => format!("{name}: {value},"),
    })
}
