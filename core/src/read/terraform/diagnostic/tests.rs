use crate::evidence::Problem;
use crate::read::terraform::testing::*;

fn boxed(text: &str) -> String {
    format!("╷\n{}╵\n", text.lines().map(|line| format!("│ {line}\n")).collect::<String>())
}

fn error(code: &str, detail: &str) -> String {
    format!(
        "Error: Refused\n\n  with module.m.acme_box.a,\n  on main.tf line 4, in resource \"acme_box\" \"a\":\n   4:   {code}\n\n{detail}\n"
    )
}

fn problems(text: &str) -> String {
    let described = each(text, |resource| {
        let problems = resource.claims.diagnostics.iter().map(|diagnostic| {
            let problem = match &diagnostic.problem {
                Problem::Conflict(partners) => partners
                    .iter()
                    .fold("against".into(), |text: String, path| text + " " + &show_path(path)),
                other => format!("{other:?}"),
            };
            format!(" [{}] {problem}", show_path(&diagnostic.path))
        });
        format!("{}{}", resource.address, problems.collect::<String>())
    });
    described.join(" AND ")
}

#[test]
fn an_error_names_its_field_with_or_without_the_box() {
    let cases = [
        ("\"a.0.b\": conflicts with\nc", "[a.0.b] against c"),
        ("\"a\": only one of `a,b,c` can be specified, but `a,c` were specified.", "[a] against c"),
        ("Attribute \"a\" cannot be specified when \"b\" is specified", "[a] against b"),
        ("\"a\": all of `a,b` must\nbe specified", "[a] Invalid"),
        ("The argument \"a\" is required, but no definition was found.", "[a] Invalid"),
        ("expected a.0.b to be one of [\"x\"], got y", "[a.0.b] Invalid"),
        ("That size is not on offer.", "[size] Invalid"),
    ];
    for (detail, expected) in cases {
        let text = error("size = 3", detail);
        for text in [boxed(&text), text] {
            assert_eq!(problems(&text), format!("module.m.acme_box.a {expected}"));
            assert!(is_complete(&text));
        }
    }
}

#[test]
fn older_versions_put_it_all_on_one_line() {
    for start in ["Error: ", "* "] {
        let text = format!("{start}acme_box.a: \"a\": conflicts with b (\"x\")\n");
        assert_eq!(problems(&text), "acme_box.a [a] against b");
    }
}

#[test]
fn prevent_destroy_is_about_the_instance_that_it_names() {
    let detail =
        "Resource acme_box.a[1] has lifecycle.prevent_destroy set, but the plan\ncalls for";
    assert_eq!(problems(&boxed(&error("resource {", detail))), "acme_box.a[1] [] Protected");
}

#[test]
fn an_error_without_a_field_makes_the_input_incomplete_and_a_warning_does_not() {
    let text = boxed(&error("resource \"acme_box\" \"a\" {", "The service is down."));
    assert!(!is_complete(&text));
    let warning = text.replace("Error:", "Warning:");
    assert!(is_complete(&format!("~ n = 1 -> 2\n{warning}")));
}

fn inconsistent(complaint: &str) -> String {
    boxed(&format!(
        "Error: Provider produced inconsistent result after apply\n\nWhen applying changes to acme_box.a, provider\n\"provider[\\\"acme\\\"]\" produced an unexpected new\nvalue: {complaint}.\n\nThis is a bug in the provider."
    ))
}

#[test]
fn inconsistent_results_of_one_resource_make_two_trees() {
    let text = inconsistent(".a[1][\"k.x\"]: was cty.StringVal(\"one\ntwo\"), but now null")
        + &inconsistent(
            ".b: was cty.MapValEmpty(cty.List(cty.String)), but now cty.NumberIntVal(-3)",
        )
        + &inconsistent(".c: inconsistent values for sensitive attribute");
    let expected = "{a=[_ {k.x=null}+] b=-3 c=*old}+ => {a=[_ {k.x='one two'}+] b={} c=*new}+";
    assert_eq!(planned(&text), expected);
    assert_eq!(
        problems(&text),
        "acme_box.a [a.1.k.x] Inconsistent [b] Inconsistent [c] Inconsistent"
    );
}

#[test]
fn nested_values_keep_their_marks() {
    let was = r#"cty.ObjectVal(map[string]cty.Value{"k":cty.SetVal([]cty.Value{cty.True, cty.StringVal(")").Mark(marks.Sensitive)}), "u":cty.UnknownVal(cty.String).RefineNotNull()})"#;
    let text = inconsistent(&format!(".a: was {was}, but now cty.EmptyObjectVal"));
    assert_eq!(planned(&text), "{a={}}+ => {a={k=[true ')'$] u=?}}+");
}

#[test]
fn an_inconsistent_final_plan_needs_no_summary() {
    let text = "When expanding the plan for acme_box.a to include new values learned so far during apply, provider \"acme\" produced an invalid new value for .n: was cty.False, but now cty.True.";
    assert_eq!(planned(text), "{n=true}+ => {n=false}+");
}

#[test]
fn a_value_that_is_cut_off_makes_the_input_incomplete() {
    assert!(!is_complete(&inconsistent(".a: was cty.ListVal([]cty.Value{cty.True, ...")));
}

#[test]
fn a_long_value_needs_no_box() {
    let items = "cty.True,\n".repeat(200);
    let text = inconsistent(&format!(".a: was null, but now cty.ListVal([]cty.Value{{{items}}})"));
    assert_eq!(planned(&text.replace("│ ", "")), planned(&text));
    assert_eq!(planned(&text).matches("true").count(), 200);
}
