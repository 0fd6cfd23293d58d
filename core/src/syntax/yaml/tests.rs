use super::*;
use crate::syntax::json;

fn assert_reads_as(yaml: &str, expected: &str) {
    let arena = Arena::default();
    let documents = parse(&arena, yaml, Origin::At(0), 0).unwrap();
    assert_eq!(documents[0].root, json::parse(&arena, expected, Origin::At(0), 0).unwrap().root);
}

fn fault(yaml: &str) -> Fault {
    parse(&Arena::default(), yaml, Origin::At(0), 0).unwrap_err().kind
}

#[test]
fn scalars_follow_the_core_schema() {
    assert_reads_as("[~, True, no, '1', 1.2.3, 1e]", r#"[null, true, "no", "1", "1.2.3", "1e"]"#);
    assert_reads_as(
        "[1.10, +1, .5, 0x1F, 9007199254740993]",
        "[1.10, 1, 0.5, 31, 9007199254740993]",
    );
    assert_reads_as("a:\nb: |\n  x\nc: ''", r#"{"a": null, "b": "x\n", "c": ""}"#);
}

#[test]
fn a_leading_zero_equals_neither_the_number_nor_the_string() {
    assert_reads_as("[0755, '0755', 755]", r#"["!!int 0755", "0755", 755]"#);
}

#[test]
fn tags_are_kept() {
    assert_reads_as("[!Ref a, !Join [b], !!str 1]", r#"[{"!Ref": "a"}, {"!Join": ["b"]}, "1"]"#);
}

#[test]
fn own_keys_win_over_merged_ones_and_earlier_merges_over_later() {
    assert_reads_as(
        "- &a {x: 1, y: 1}\n- &b {x: 2, z: 2}\n- {y: 3, <<: [*a, *b]}",
        r#"[{"x": 1, "y": 1}, {"x": 2, "z": 2}, {"x": 1, "y": 3, "z": 2}]"#,
    );
}

#[test]
fn each_document_has_its_own_spans_and_repeats() {
    let (arena, text) = (Arena::default(), "é: ü # ñ\nb: [1]\n---\nc: 1\nc: two\n");
    let documents = parse(&arena, text, Origin::At(0), 0).unwrap();
    let slice = |node: Node| &text[node.span.start as usize..node.span.end as usize];
    assert_eq!(slice(documents[0].root), "é: ü # ñ\nb: [1]");
    assert_eq!(slice(documents[1].root.get("c").unwrap()), "two");
    assert_eq!((documents[0].repeats.len(), documents[1].repeats.len()), (0, 1));
}

#[test]
fn depth_and_aliases_are_limited() {
    assert_eq!(fault(&"[".repeat(5000)), Fault::TooLarge);
    assert_eq!(fault(&"- ".repeat(5000)), Fault::TooLarge);
    let chain = |body: &str, count| -> String {
        let link = |n| format!("- &a{n} {}\n", body.replace('#', &format!("*a{}", n - 1)));
        format!("- &a0 x\n{}", (1..count).map(link).collect::<String>())
    };
    assert_eq!(fault(&chain("[#, #, #, #]", 30)), Fault::TooLarge);
    assert_eq!(fault(&chain("[#]", 200)), Fault::TooLarge);
    assert_eq!(fault("&a [*a]"), Fault::Malformed);
}
