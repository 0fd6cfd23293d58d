use crate::read::terraform::testing::*;
use crate::{Error, Role};

fn inputs(text: &str) -> Result<String, Error> {
    read_as(Role::Inputs, text, |evidence| {
        let resources = evidence.resources.iter();
        let shown =
            resources.map(|one| format!("{} {}", one.address, show(one.new_inputs.unwrap())));
        let lines = evidence.notices.iter().filter(|notice| notice.text.contains("HCL"));
        let faults = lines.map(|notice| format!("fault on line {}", notice.line.unwrap()));
        shown.chain(faults).collect::<Vec<_>>().join(" AND ")
    })
}

fn resource(body: &str) -> String {
    format!("resource \"acme_box\" \"a\" {{\n{body}\n}}\n")
}

#[test]
fn literals_are_values_and_the_rest_is_unknown() {
    let cases = [
        ("a = [-1.50, 9007199254740993, null]", "{a=[-1.50 9007199254740993 null]}"),
        ("a = \"$${kept}\\n\"\nb = \"${var.b}\"\nc = upper(\"c\")", "{a='${kept}|' b=? c=?}"),
        ("a = <<-EOT\n  one\n    two\n  EOT", "{a='one|  two|'}"),
        ("a = jsonencode({ k = [var.k], \"l m\" = true })", "{a={k=[?] l m=true}@}"),
        ("a = { (var.key) = 1 }\nb = sensitive(\"x\")", "{a=? b='x'$}"),
        ("b {\n count = 1\n}\nb {}\ndynamic \"c\" {}\nc {}", "{b=[{count=1} {}] c=?}"),
        ("count = 2\nprovider = acme.x\nlifecycle {}\nprovisioner \"p\" {}", "{}"),
    ];
    for (body, expected) in cases {
        assert_eq!(inputs(&resource(body)).unwrap(), format!("acme_box.a {expected}"));
    }
}

#[test]
fn bare_attributes_are_a_nameless_resource() {
    assert_eq!(inputs("```hcl\na = 1\n```").unwrap(), " {a=1}");
}

#[test]
fn a_broken_resource_leaves_the_others_readable() {
    let text = resource("a = = 1") + &resource("a = 1");
    assert_eq!(inputs(&text).unwrap(), "acme_box.a {a=1} AND fault on line 2");
}

#[test]
fn deep_nesting_is_refused() {
    for (open, close) in [("[", "]"), ("(", ")"), ("\"${", "}\""), ("!", "")] {
        let text = resource(&format!("a = {}1{}", open.repeat(5000), close.repeat(5000)));
        assert!(inputs(&text).unwrap_err().cause.contains("nest"), "{open}");
    }
}

#[test]
fn a_very_wide_object_is_refused_and_a_long_heredoc_is_not() {
    let members: String =
        (0..=super::width::MAX_MEMBERS).map(|key| format!("k{key} = 1\n")).collect();
    let refusal = inputs(&resource(&format!("a = {{\n{members}}}"))).unwrap_err();
    assert!(refusal.cause.contains("members"));
    assert!(inputs(&resource(&format!("a = <<-END\n{members}END"))).unwrap().contains("k9 = 1"));
}
