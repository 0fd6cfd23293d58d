use crate::read::terraform::testing::*;

fn update(fields: &str) -> String {
    format!(
        "  ~ acme_box.a\n{}",
        fields.lines().map(|line| format!("      {line}\n")).collect::<String>()
    )
}

#[test]
fn a_set_element_that_a_side_lacks_is_absent_there() {
    let text = update(
        r#"rule.#:                  "2" => "2"
rule.1203984.cidrs.#:    "1" => "0"
rule.1203984.cidrs.0:    "10.0.0.0/8" => ""
rule.1203984.port:       "22" => "0"
rule.~2887311.cidrs.#:   "" => <computed>
rule.~2887311.port:      "" => "23""#,
    );
    let expected =
        "{rule=[{cidrs=['10.0.0.0/8'] port='22'} _]}+ => {rule=[{cidrs=? port='23'} _]}+";
    assert_eq!(planned(&text), expected);
}

#[test]
fn a_list_element_that_turns_false_is_still_there() {
    let text = update("logs.0.enabled: \"true\" => \"false\"\nzones.2: \"a\" => \"b\"");
    let expected =
        "{logs=[{enabled='true'}] zones=[_ 'a']}+ => {logs=[{enabled='false'}] zones=[_ 'b']}+";
    assert_eq!(planned(&text), expected);
}

#[test]
fn a_map_key_may_hold_dots_and_colons() {
    let text =
        update("tags.%: \"1\" => \"1\"\ntags.a.io/b:c: \"1\" => \"\"\ntags.d: \"\" => \"2\"");
    assert_eq!(planned(&text), "{tags={a.io/b:c='1'}+}+ => {tags={d='2'}+}+");
}

#[test]
fn the_marker_on_the_id_is_ignored() {
    let text = r#"-/+ module.m.acme_box.a[0] (tainted) (new resource required)
      id:   "b-1" => <computed> (forces new resource)
      key:  <sensitive> => <sensitive> (attribute changed)
      zone: "a" =>
"${var.zone}" (forces new resource)
"#;
    assert_eq!(outline(text), ["0 replace module.m.acme_box.a[0]"]);
    assert_eq!(planned(text), "{id='b-1' key=*old zone='a'}+ => {id=? key=*new zone=?!}+");
    assert_eq!(claimed(text), "zone!");
}

#[test]
fn creates_and_deletes_are_told_from_a_markdown_list() {
    let text =
        "+ acme_box.a\n    n: \"1\"\n\n- acme_box.b\n\nPlan: 1 to add, 0 to change, 1 to destroy.";
    assert_eq!(outline(text), ["0 create acme_box.a", "0 delete acme_box.b"]);
    let list = format!(
        "Affected:\n- acme_box.b\n- acme_box.c\n\nOutput:\n{}",
        update("n: \"1\" => \"2\"")
    );
    assert_eq!(outline(&list), ["0 update acme_box.a"]);
}

#[test]
fn a_fragment_in_snake_case_needs_no_header() {
    assert_eq!(planned("max_age: \"60\" => \"1m\""), "{max_age='60'}+ => {max_age='1m'}+");
}

#[test]
fn a_cut_line_makes_the_plan_incomplete() {
    assert!(!is_complete(&update("a: \"1\" => \"2\"\nb: \"1\" => \"")));
    assert!(!is_complete(&update("a: \"1\" => \"2\"\nb: \"1\"")));
}
