use crate::evidence::Resource;
use crate::meaning::emptiness::{DEFAULTS_KEY, is_empty};
use crate::rules::neighbours::{leading_texts, new_side, old_side};
use crate::rules::prelude::*;

pub static RULE: Rule = Rule {
    name: "renamed-resource",
    title: "The same resource at another address",
    text: "One resource is deleted and another of the same type is created with the same values: it \
        was renamed in the program, and the tool was not told. That destroys the real thing; a \
        `moved` block or an alias keeps it. A move that the tool knows of is noise.",
    check: Check::Resource(check),
    examples: &[
        Paste(
            r#"  # demo_thing.old will be destroyed
  - resource "demo_thing" "old" {
      - id   = "t-1" -> null
      - name = "orders" -> null
    }

  # demo_thing.new will be created
  + resource "demo_thing" "new" {
      + id   = (known after apply)
      + name = "orders"
    }"#,
        ),
        Paste(
            r#"  # demo_thing.old will be destroyed
  - resource "demo_thing" "old" {
      - metadata {
          - name = "orders" -> null
          - team = "sales" -> null
          - uid  = "t-1" -> null
        }
    }

  # demo_thing.new will be created
  + resource "demo_thing" "new" {
      + metadata {
          + name = "orders"
          + team = "sales"
          + uid  = (known after apply)
        }
    }"#,
        ),
    ],
    look_alikes: &[
        Paste(
            r#"  # demo_thing.old will be destroyed
  - resource "demo_thing" "old" {
      - id   = "t-1" -> null
      - name = "orders" -> null
    }

  # demo_thing.new will be created
  + resource "demo_thing" "new" {
      + id   = (known after apply)
      + name = "invoices"
    }"#,
        ),
        Paste(
            r#"  # demo_thing.old will be destroyed
  - resource "demo_thing" "old" {
      - metadata {
          - name = "orders" -> null
          - team = "sales" -> null
          - uid  = "t-1" -> null
        }
    }

  # demo_thing.new will be created
  + resource "demo_thing" "new" {
      + metadata {
          + name = "invoices"
          + team = "sales"
          + uid  = (known after apply)
        }
    }"#,
        ),
    ],
};

fn check(scene: &Scene<'_, '_>, _: &[Judged<'_>]) -> Option<Judgement> {
    let resource = scene.resource;
    if resource.action == Action::Move {
        let why = format!(
            "The resource only moves here from {}; nothing changes in the cloud.",
            resource.claims.moved_from.unwrap_or("another address")
        );
        return Some(Judgement::noise(Cause::Renamed, why).recurring(false));
    }
    let old = old_side(resource).filter(|_| resource.action == Action::Delete)?;
    let mut candidates = leading_texts(Some(old))
        .into_iter()
        .filter_map(|text| scene.neighbours.created_with(resource.run, text));
    let twin = &scene.neighbours.all
        [candidates.find(|&index| is_twin(resource, old, &scene.neighbours.all[index]))?];
    let why = format!(
        "This resource is destroyed while {} is created with the same values, so it was probably only renamed in the program.",
        twin.address
    );
    Some(
        Judgement::real(Cause::Renamed, why)
            .owned_by(Owner::Program)
            .recurring(false)
            .remedy(Remedy::MoveTo(twin.address.into())),
    )
}

/// Whether all that the new resource sets is as the old one has it, apart from an automatic name.
fn is_twin(deleted: &Resource<'_>, old: Node<'_>, created: &Resource<'_>) -> bool {
    let logical_name = created.address.rsplit_once("::").map(|(_, name)| name);
    let is_automatic = |value: Node<'_>| {
        value.as_str().zip(logical_name).is_some_and(|(text, name)| text.starts_with(name))
    };
    deleted.type_name == created.type_name
        && new_side(created).is_some_and(|new| agrees(Some(old), new, &is_automatic))
}

/// At any depth, the old resource may hold more: what the service filled in.
fn agrees(old: Option<Node<'_>>, new: Node<'_>, is_automatic: &impl Fn(Node<'_>) -> bool) -> bool {
    if old == Some(new) || new.data() == Data::Unknown || is_empty(Some(new)) || is_automatic(new) {
        return true;
    }
    match (old.map(|old| old.data()), new.data()) {
        (Some(Data::List(old)), Data::List(new)) => {
            old.len() == new.len()
                && old.iter().zip(new).all(|(&old, &new)| agrees(Some(old), new, is_automatic))
        }
        (_, Data::Map(entries)) => entries.iter().all(|entry| {
            let old = old.and_then(|old| old.get(entry.key));
            entry.key == DEFAULTS_KEY || agrees(old, entry.value, is_automatic)
        }),
        _ => new.any(&|node| node.data() == Data::Unknown),
    }
}
