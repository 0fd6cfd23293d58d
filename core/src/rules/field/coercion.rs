use crate::meaning::document::Format;
use crate::rules::prelude::*;

pub static RULE: Rule = Rule {
    name: "type-coercion",
    title: "A string against a number or boolean",
    text: "`\"80\"` and `80`, or `\"true\"` and `true`, reach the provider as one value. A YAML \
        document is parsed by something else, for which `\"1.10\"` and `1.10` differ, so there a \
        fraction is unsure.",
    check: Check::Field(Stage::Leaf, check),
    examples: &[
        Pair(r#"{"port": "80"}"#, r#"{"port": 80}"#),
        Pair(r#"{"public": true}"#, r#"{"public": "true"}"#),
    ],
    look_alikes: &[Pair(r#"{"memory": "192"}"#, r#"{"memory": 384}"#)],
};

fn check(field: &Field<'_, '_>) -> Option<Judgement> {
    let has_boolean = field.pair.nodes().any(|node| matches!(node.data(), Data::Bool(_)));
    let is_same = |texts: &Sides<&str>| {
        texts.before == texts.after || has_boolean && texts.before.eq_ignore_ascii_case(texts.after)
    };
    let texts = field.spellings().filter(is_same)?;
    if field.after()?.data() == field.before()?.data() {
        return None;
    }
    let Sides { before, after } = field.shown();
    Some(
        if texts.before.contains('.')
            && matches!(field.document(), Some(Format::Yaml | Format::Decoded))
        {
            Judgement::perhaps_respelled(
                Cause::TypeCoercion,
                format!(
                    "{before} and {after} differ only in type, but as a number it may lose a final zero."
                ),
            )
        } else {
            Judgement::respelled(
                Cause::TypeCoercion,
                format!("{before} and {after} are one value, quoted on one side only."),
            )
        },
    )
}
