use crate::report::RunKind;
use crate::rules::prelude::*;

pub static RULE: Rule = Rule {
    name: "drift",
    title: "The live resource moved",
    text: "A refresh found the field changed outside the tool. Applying undoes that change, so make \
        it in the program if it should stay.",
    check: Check::Field(Stage::Leaf, check),
    examples: &[Paste(
        r#"Note: Objects have changed outside of Terraform

  # demo_thing.one has changed
  ~ resource "demo_thing" "one" {
      ~ size = 2 -> 9
    }

Terraform will perform the following actions:

  # demo_thing.one will be updated in-place
  ~ resource "demo_thing" "one" {
      ~ size = 9 -> 2
    }"#,
    )],
    look_alikes: &[Update("demo_thing", "~ size = 9 -> 2")],
};

fn check(field: &Field<'_, '_>) -> Option<Judgement> {
    let (name, Sides { before, after }) = (field.name(), field.shown());
    let quirk = field.likely_quirk(Behaviour::ManagedElsewhere);
    if field.basis() == Basis::Drift {
        let what = format!("{name} was changed from {before} to {after} outside the tool");
        return Some(if field.scene.run_kind == RunKind::Refresh {
            let advice = "Make the same change in the program to keep it; otherwise the next apply undoes it.";
            Judgement::real(Cause::Drift, format!("{what}.")).advice(advice).citing(quirk)
        } else {
            Judgement::unsure(
                Cause::Drift,
                format!("{what}, and this run does not appear to undo it."),
                Probe::Refresh,
            )
        });
    }
    field.pair.history.drifted().then(|| {
        let saved = field.show(field.pair.history.saved.node());
        let why = format!("{name} was changed from {saved} to {before} outside the tool, and applying makes it {after}.");
        Judgement::real(Cause::Drift, why).or_else_ignore().citing(quirk)
    })
}
