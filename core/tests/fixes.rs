//! The snippets that a user copies.

mod common;

use common::{explain_pair, explain_paste};
use whydiff_core::Explanation;
use whydiff_core::report::{Fix, Language};

fn fixes(explanation: &Explanation) -> &[Fix] {
    &explanation.report().resources[0].findings[0].fixes
}

fn snippets(fix: &Fix) -> Vec<&str> {
    fix.snippets.values().map(String::as_str).collect()
}

fn update(type_name: &str, body: &str) -> Explanation {
    explain_paste(&format!(
        "  # {type_name}.one will be updated in-place\n  ~ resource \"{type_name}\" \"one\" {{\n{body}\n    }}\n"
    ))
}

#[test]
fn the_stored_value_is_written_in_each_pulumi_language() {
    let explanation =
        explain_paste("~ demo:index:Thing: (update)\n  ~ retryAfter: \"90s\" => \"1m30s\"\n");
    let [value, ignore] = fixes(&explanation) else { panic!() };
    let expected = [
        r#"retryAfter: "90s","#,
        r#"retry_after="90s","#,
        r#"RetryAfter: pulumi.String("90s"),"#,
        r#"RetryAfter = "90s","#,
        r#"retryAfter: "90s""#,
    ];
    assert_eq!(snippets(value), expected);
    assert_eq!(
        ignore.snippets[&Language::Python],
        r#"opts=pulumi.ResourceOptions(ignore_changes=["retryAfter"])"#
    );
    assert!(ignore.text.contains("go unseen"));
}

#[test]
fn a_map_key_is_quoted_and_a_value_cannot_interpolate() {
    let explanation = update(
        "demo_thing",
        "      ~ tags = {\n          ~ \"a.b\" = \"${x}\" -> \"y\"\n        }",
    );
    assert_eq!(snippets(&fixes(&explanation)[0]), [r#""a.b" = "$${x}""#]);
}

#[test]
fn an_ignore_rule_is_not_offered_inside_a_set() {
    let block = |sign, value| {
        format!(
            "      {sign} parameter {{\n          {sign} name = \"rate\"\n          {sign} value = \"{value}\"\n        }}"
        )
    };
    let explanation =
        update("aws_db_parameter_group", &format!("{}\n{}", block('-', "1.0"), block('+', "1")));
    let last = fixes(&explanation).last().unwrap();
    assert!(last.text.starts_with("ignore_changes will not help") && last.snippets.is_empty());
}

#[test]
fn an_ignore_rule_stops_at_the_string_that_holds_a_document() {
    let explanation = update(
        "demo_thing",
        "      ~ settings = jsonencode(\n          ~ {\n              ~ wait = \"60s\" -> \"1m\"\n            }\n        )",
    );
    assert_eq!(
        snippets(fixes(&explanation).last().unwrap()),
        ["lifecycle {\n  ignore_changes = [settings]\n}"]
    );
}

#[test]
fn a_kubernetes_pair_gets_ignore_differences_by_element_name() {
    let manifest = |cpu| {
        format!(
            "apiVersion: apps/v1\nkind: Deployment\nmetadata: {{name: web}}\nspec:\n  containers:\n  - {{name: app, cpu: '{cpu}'}}\n"
        )
    };
    let explanation = explain_pair(&manifest("500m"), &manifest("0.5"));
    let expected = "ignoreDifferences:\n  - group: \"apps\"\n    kind: \"Deployment\"\n    jqPathExpressions:\n      - \".spec.containers[] | select(.name == \\\"app\\\") | .cpu\"";
    assert_eq!(snippets(fixes(&explanation).last().unwrap()), [expected]);
}

#[test]
fn noise_that_forces_a_replacement_warns_first() {
    let explanation = explain_paste("+-demo:index:Thing: (replace)\n  ~ wait: \"60s\" => \"1m\"\n");
    assert!(fixes(&explanation)[0].text.starts_with("Do not apply"));
    assert!(
        explanation
            .report()
            .summary
            .text
            .starts_with("1 resource will be replaced over a difference that means nothing.")
    );
    assert!(!explanation.report().summary.safe);
}
