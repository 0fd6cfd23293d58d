//! Evidence as short text, so that tests go from what is pasted to what was understood.

use std::fmt::Write;

use crate::evidence::{Evidence, Problem, Resource, Sides};
use crate::report::Action;
use crate::value::{Arena, Data, Marks, Node, Step};
use crate::{Role, Source};

/// One line for each resource that has something to say, each of its parts, and each notice.
pub fn evidence_of(text: &str) -> String {
    let arena = Arena::default();
    let texts = crate::read::clean(vec![Source::new("paste", Role::Any, text)]).unwrap();
    match crate::read::gather(&texts, &arena) {
        Ok(evidence) => describe(&evidence),
        Err(error) => format!("refused: {}", error.cause),
    }
}

#[track_caller]
pub fn check(text: &str, expected: &str) {
    let expected: Vec<_> = expected.trim().lines().map(str::trim).collect();
    let found = evidence_of(text);
    assert!(found.lines().eq(expected), "the evidence was:\n{found}");
}

fn describe(evidence: &Evidence<'_>) -> String {
    let mut text = String::new();
    for resource in &evidence.resources {
        let parts = parts(resource);
        if !parts.is_empty() || resource.action != Action::Same {
            let name = resource.address.rsplit("::").next().unwrap();
            let (run, kind) = (resource.run, evidence.runs[resource.run].kind);
            writeln!(text, "{kind:?} {run}: {} <{name}>", resource.action.name()).unwrap();
            parts.iter().for_each(|part| writeln!(text, "{part}").unwrap());
        }
    }
    let word = if evidence.incomplete { "unread" } else { "notice" };
    for notice in &evidence.notices {
        writeln!(text, "{word} at line {}", notice.line.unwrap_or(0)).unwrap();
    }
    text
}

fn parts(resource: &Resource<'_>) -> Vec<String> {
    let claims = &resource.claims;
    let pair = |sides: Sides<Node<'_>>| format!("{} => {}", tree(sides.before), tree(sides.after));
    let fields = claims.fields.iter().map(|claim| {
        format!("{}{}", path(&claim.path), if claim.forces_replacement { "!" } else { "" })
    });
    let diagnostics = claims.diagnostics.iter().map(|diagnostic| match &diagnostic.problem {
        Problem::Conflict(partners) => {
            let partners = joined(partners.iter().map(|partner| path(partner)));
            format!("{} conflicts with {partners}", path(&diagnostic.path))
        }
        problem => format!("{} {problem:?}", path(&diagnostic.path)).trim().into(),
    });
    let flag = |is_set: bool| is_set.then(|| "yes".into());
    let parts = [
        ("planned", resource.planned.map(pair)),
        ("drift", resource.drift.map(pair)),
        ("state", resource.state.map(tree)),
        ("old", resource.old_inputs.map(tree)),
        ("new", resource.new_inputs.map(tree)),
        ("written", resource.written.map(tree)),
        ("result", resource.result.map(tree)),
        ("fields", Some(joined(fields))),
        ("problems", Some(joined(diagnostics))),
        ("provider", claims.provider.map(|versions| versions.both().join(" => "))),
        ("reason", claims.reason.map(|reason| format!("{reason:?}"))),
        ("drifted", flag(claims.drifted && resource.drift.is_none())),
        ("vanished", flag(claims.vanished)),
    ];
    let filled = parts.into_iter().filter_map(|(name, part)| Some((name, part?)));
    filled.filter(|part| !part.1.is_empty()).map(|(name, part)| format!("{name}: {part}")).collect()
}

fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn path(steps: &[Step<'_>]) -> String {
    let step = |step: &Step<'_>| match step {
        Step::Key(key) => key.to_string(),
        Step::Index(index) => index.to_string(),
    };
    steps.iter().map(step).collect::<Vec<_>>().join("/")
}

/// `_` is not shown and `?` is unknown. Marks come first: `~` is a partial map.
fn tree(node: Node<'_>) -> String {
    let marks = [
        (Marks::SECRET, "secret "),
        (Marks::RESPACED, "respaced "),
        (Marks::DOCUMENT, "doc"),
        (Marks::PARTIAL, "~"),
    ];
    let marks: String = marks.iter().filter(|mark| node.has(mark.0)).map(|mark| mark.1).collect();
    let entry = |entry: &crate::value::Entry<'_>| format!("{}: {}", entry.key, tree(entry.value));
    match node.data() {
        Data::Null => marks + "null",
        Data::Bool(flag) => format!("{marks}{flag}"),
        Data::Number(digits) => marks + digits,
        Data::Text(text) => format!("{marks}{text:?}"),
        Data::List(items) => format!("{marks}[{}]", joined(items.iter().copied().map(tree))),
        Data::Map(entries) => format!("{marks}{{{}}}", joined(entries.iter().map(entry))),
        Data::Unknown => marks + "?",
        Data::Masked(token) => format!("masked({token})"),
        Data::NotShown => "_".into(),
    }
}
