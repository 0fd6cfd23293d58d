use super::*;

const FRAGMENT: &str = "~ size: 1 => 2\n";

fn entry(name: &str) -> String {
    format!(
        "{{\n \"urn\": \"urn:pulumi:dev::shop::demo:index:Box::{name}\",\n \"type\": \"demo:index:Box\",\n \"inputs\": {{\"a\": 1}},\n \"outputs\": {{\"a\": 2}}\n}}"
    )
}

#[test]
fn records_are_found_however_they_are_laid_out() {
    let (first, second) = (entry("a"), entry("b"));
    for text in [
        format!("{first}\n{second}").replace("\n ", " "),
        format!("[{first}, {second}]"),
        format!("...\n{first},\n{second},\n..."),
        format!("We have {first} and\n```json\n{second}\n```"),
    ] {
        let reading = read(&[(Any, &text)]);
        assert_eq!(reading.evidence().resources.len(), 2, "{text}");
        assert!(!reading.evidence().incomplete, "{text}");
    }
}

#[test]
fn whole_records_are_saved_from_json_that_is_cut_off() {
    let text =
        format!("{{\"deployment\": {{\"resources\": [\n{},\n{}", entry("a"), &entry("b")[..70]);
    assert_eq!(read(&[(Any, &text)]).evidence().resources.len(), 1);
    assert_eq!(assert_incomplete(&[(Any, &text)], "ends before"), 10);
}

#[test]
fn prose_lists_and_code_beside_a_diff_leave_it_complete() {
    let thread = format!(
        "Steps:\n- run it: twice\n- [docs](https://example.com)\n\nconst box = new Box(\"a\", {{\n  ids: list.map(id => id),\n  \"Name\": \"a\",\n  rules: [\n    {{ port: 1 }},\n    {{ port: 2 }}\n  ],\n}});\n\n{FRAGMENT}"
    );
    assert_complete(&[(Any, &thread)], &["unknown planned"]);
}

#[test]
fn a_line_like_a_diff_that_nobody_reads_is_told() {
    let text = format!("{FRAGMENT}\nAnd then:\n@@ -1 +1 @@\n");
    assert_eq!(assert_incomplete(&[(Any, &text)], "not understood"), 4);
}

#[test]
fn thin_text_names_the_command_that_prints_more() {
    for (text, words) in
        [("import * as demo from \"demo\";", "a program"), ("It differs!", "holds no")]
    {
        let cause = try_read(&[(Any, text)]).err().unwrap().cause;
        assert!(cause.contains(words) && cause.contains("`pulumi preview --diff`"), "{cause}");
    }
    assert_incomplete(&[(Any, FRAGMENT), (Any, "It differs!")], "holds no");
    assert_incomplete(&[(Any, "resource \"demo_box\" \"a\" {\n  size = 1\n}")], "terraform plan");
}

#[test]
fn no_changes_is_a_complete_answer() {
    assert_complete(&[(Any, "No changes. Your infrastructure matches the configuration.")], &[]);
    assert_complete(&[(Any, "Resources:\n    4 unchanged\n")], &[]);
}

#[test]
fn an_unread_removal_that_touches_a_diff_gets_a_notice() {
    let removal = "    - mode: on demand\n";
    let text = format!("{removal}    {FRAGMENT}");
    assert_eq!(assert_incomplete(&[(Any, &text)], "was not understood"), 1);
    assert_complete(&[(Any, &format!("{removal}\n{FRAGMENT}"))], &["unknown planned"]);
}
