use super::defaults::known_default;
use crate::rules::prelude::*;

pub static RULE: Rule = Rule {
    name: "changed",
    title: "The values plainly differ",
    text: "No other rule explains the difference, so applying changes the value. Where the old \
        inputs are known, the finding says whether the program changed; where they are \
        unchanged, the stored value moved instead.",
    check: Check::Field(Stage::Leaf, check),
    examples: &[
        Pair(r#"{"size": 1}"#, r#"{"size": 2}"#),
        Pair(
            r#"{"urn": "urn:pulumi:dev::app::demo:index:Thing::one", "type": "demo:index:Thing",
 "inputs": {"size": 1}, "outputs": {"size": 1}}"#,
            r#"{"size": 2}"#,
        ),
    ],
    look_alikes: &[Pair(r#"{"size": 1}"#, r#"{"size": "1"}"#)],
};

fn check(field: &Field<'_, '_>) -> Option<Judgement> {
    let (name, Sides { before, after }) = (field.name(), field.shown());
    let is_secret = field.setting.all_secret;
    let effect = match () {
        () if field.is_element() && field.after().is_none() => format!(
            "removes {} from {}",
            field.label().map_or(before.clone(), |(_, label)| label.into()),
            field.shown_key()
        ),
        () if field.is_element() && field.before().is_none() => format!(
            "adds {} to {}",
            field.label().map_or(after.clone(), |(_, label)| label.into()),
            field.shown_key()
        ),
        () if field.is_added() => format!("sets {name}, which was {before}, to {after}"),
        () if field.is_removed() => match known_default(field).filter(|_| !is_secret) {
            Some(default) => {
                format!("resets {name} from {before} to its default, {}", default.value)
            }
            None => format!("removes {name}, which is {before} now"),
        },
        () if is_secret => format!("gives {name} another secret value"),
        () => format!("changes {name} from {before} to {after}"),
    };
    let exact = field.quirk(Behaviour::Exact);
    let why = match field.input_changed() {
        Some(true) => format!("The program changed, so applying {effect}."),
        Some(false) => format!(
            "The program did not change but the stored value differs from it, so applying {effect}."
        ),
        None if exact.is_some() => {
            format!("Applying {effect}, and every character counts in this field.")
        }
        None if field.policy().is_some() => {
            format!("Applying {effect}, which changes what the policy allows.")
        }
        None => format!("Applying {effect}, and no other spelling or default explains that."),
    };
    let judgement = Judgement::real(field.change_cause(), why).citing(exact);
    Some(match field.input_changed() {
        Some(true) => judgement.owned_by(Owner::Program).recurring(false),
        _ => match field.likely_quirk(Behaviour::ManagedElsewhere) {
            Some(quirk) => judgement.remedy(Remedy::Ignore).citing(quirk),
            None => judgement.remedy(Remedy::WriteStored),
        },
    })
}
