use crate::read::pulumi::testing::{check, evidence_of};

const PREVIEW: &str = r#"Previewing update (dev):
  pulumi:pulumi:Stack: (same)
    [urn=urn:pulumi:dev::shop::pulumi:pulumi:Stack::shop-dev]
    ~ sky:net/gate:Gate: (update)
        [id=g-1]
        [urn=urn:pulumi:dev::shop::sky:net/gate:Gate::main]
      ~ banner: "Welcome, é: all of you who pass through this gate" => "Welcome, é: none of you"
      ~ policy: (json) {
          - Act: "read"
          + Act: [
          +     [0]: "read"
          +     [1]: "write"
            ]
        }
      ~ rules : [
          ~ [2]: {
                  ~ open: true => false
                    port: 443
                }
        ]
    + sky:db/log:Log: (create) 🔒
        [urn=urn:pulumi:dev::shop::sky:db/log:Log::audit]
        days: 30
Resources:
    + 1 to create
    ~ 1 to update"#;

#[test]
fn lost_indentation_double_spacing_and_comments_change_nothing() {
    let whole = evidence_of(PREVIEW);
    assert!(whole.contains("create <audit>") && !whole.contains("unread"), "{whole}");
    let flat: Vec<_> = PREVIEW.lines().map(str::trim).collect();
    assert_eq!(evidence_of(&flat.join("\n")), whole);
    assert_eq!(evidence_of(&PREVIEW.replace('\n', "\n\n")), whole);
    assert_eq!(
        evidence_of(&PREVIEW.replace("false", "false  # why?").replace(": [", ": [ // here")),
        whole
    );
}

#[test]
fn a_terminal_wrap_at_any_width_changes_nothing() {
    let whole = evidence_of(PREVIEW);
    for width in 24..100 {
        let wrap = |line: &str| {
            let letters: Vec<char> = line.chars().collect();
            letters.chunks(width).map(|row| row.iter().collect()).collect::<Vec<String>>()
        };
        let wrapped: Vec<_> = PREVIEW.lines().flat_map(wrap).collect();
        let found = evidence_of(&wrapped.join("\n"));
        assert!(found == whole || width < 42 && found.contains("unread"), "{width}:\n{found}");
    }
}

#[test]
fn a_cut_at_any_place_is_reported() {
    let steps = PREVIEW.find("[urn=").unwrap()..PREVIEW.find("Resources:").unwrap();
    for end in steps.filter(|&end| PREVIEW.is_char_boundary(end)) {
        assert!(evidence_of(&PREVIEW[..end]).contains("unread"), "{}", &PREVIEW[..end]);
    }
}

#[test]
fn a_resource_missing_from_the_counts_is_reported() {
    let found = evidence_of(&PREVIEW.replace("+ 1 to create", "+ 2 to create"));
    assert!(found.ends_with("unread at line 24\n"), "{found}");
}

#[test]
fn what_is_left_of_a_cut_value_does_not_pass_for_all_of_it() {
    check(
        "- act: \"read\"\n+ act: [\n+     [0]: \"read\"",
        "Preview 0: unknown <>\nplanned: ~{act: \"read\"} => ~{act: [\"read\", _]}\nunread at line 2",
    );
    check(
        "~ name: \"alpha\" => \"alp",
        "Preview 0: unknown <>\nplanned: ~{name: \"alpha\"} => ~{name: _}\nfields: name\nunread at line 1",
    );
}

#[test]
fn columns_stand_in_for_the_brackets_that_a_cut_took() {
    check(
        "  ~ spec: {\n      ~ size: 1 => 2\n      ...\n  ~ zone: 3 => 4",
        "Preview 0: unknown <>
        planned: ~{spec: ~{size: 1}, zone: 3} => ~{spec: ~{size: 2}, zone: 4}
        fields: spec/size, zone
        unread at line 3",
    );
}

#[test]
fn a_paste_may_begin_inside_a_list() {
    check(
        "~ [1]: {\n  ~ port: 1 => 2\n  }\n]",
        "Preview 0: unknown <>
        planned: ~{(list): [_, ~{port: 1}]} => ~{(list): [_, ~{port: 2}]}
        unread at line 4",
    );
}

#[test]
fn a_key_that_comes_again_is_another_resource() {
    check(
        "~ size: 1 => 2\n~ size: 3 => 4",
        "Preview 0: unknown <>\nplanned: ~{size: 1} => ~{size: 2}\nfields: size
        Preview 0: unknown <>\nplanned: ~{size: 3} => ~{size: 4}\nfields: size",
    );
}

#[test]
fn retyped_and_redacted_values_are_read() {
    check(
        "~ a: \"{\"k\":1}\" => \"{\"k\":2}\"\n~ b: <old> => <new>\n~ c: [1] => [2]\n~ d:\n\"x\"\n=>\n\"y\"",
        r#"Preview 0: unknown <>
        planned: ~{a: "{\"k\":1}", b: "<old>", c: [1], d: "x"} => ~{a: "{\"k\":2}", b: "<new>", c: [2], d: "y"}
        fields: a, b, c, d"#,
    );
}

#[test]
fn a_row_cut_by_the_terminal_loses_only_its_last_name() {
    check(
        " ~  sky:net:Gate  main  update  [diff: +a~b,unfini",
        "Preview 0: update <main>\nfields: a, b\nunread at line 1",
    );
}

#[test]
fn bullets_yaml_and_code_are_not_diffs() {
    let others = [
        "Versions:\n- Node: 18\n- Runs: true",
        "- note: this fails\n+ also: that one",
        "env:\n- name: \"A\"\n  value: \"1\"\n- name: \"B\"",
        "new Gate(\"main\", {\n  size: 1,\n  tags: {\n    a: \"b\"\n  },\n  map: (x) => x,\n});",
        "type: sky:net:Gate\nsee sky:net:Gate for more",
    ];
    for other in others {
        let found = evidence_of(&format!("{other}\n\nBut I get\n\n~ size: 1 => 2"));
        assert_eq!(found.matches("Preview").count(), 1, "{other}\n{found}");
        assert!(found.contains("planned: ~{size: 1} => ~{size: 2}"), "{other}\n{found}");
    }
}

#[test]
fn a_lone_removal_is_a_diff() {
    check(
        "I get this:\n\n- tier: \"hot\"",
        "Preview 0: unknown <>\nplanned: ~{tier: \"hot\"} => ~{}",
    );
}

#[test]
fn lost_line_ends_change_nothing() {
    let words: Vec<_> = PREVIEW.split_whitespace().collect();
    assert_eq!(evidence_of(&words.join(" ")), evidence_of(PREVIEW));
}

#[test]
fn a_line_may_stand_in_backticks_inside_a_sentence() {
    check(
        "After `pulumi up` it shows `~ zone: \"A\" => \"a\"` again.",
        "Preview 0: unknown <>\nplanned: ~{zone: \"A\"} => ~{zone: \"a\"}\nfields: zone",
    );
}

#[test]
fn signs_moved_to_the_margin_keep_a_line_diff_whole() {
    let found = evidence_of("!    init:\n         start\n-        old\n+        new\n+    size: 1");
    assert!(found.contains("old\"} => ~{init: ") && found.contains("new\", size: 1}"), "{found}");
}

#[test]
fn a_line_diff_cut_before_its_changes_is_not_a_change_of_layout() {
    check(
        "  ~ init:\n        start",
        "Preview 0: unknown <>\nplanned: ~{init: \"start\"} => ~{init: _}\nfields: init",
    );
}

#[test]
fn a_changed_line_that_cannot_be_read_is_reported() {
    for stray in ["+ half of a line", "* zone: 1"] {
        let found = evidence_of(&format!("~ size: 1 => 2\n{stray}"));
        assert!(found.contains("unread at line 2"), "{found}");
    }
}

#[test]
fn the_end_of_a_row_and_an_old_row_name_their_fields() {
    check("update  [diff: ~a,b]", "Preview 0: update <>\nfields: a, b");
    check(" ~ sky:net:Gate main update changes: + a ~ b", "Preview 0: update <main>\nfields: a, b");
}

#[test]
fn a_header_without_its_urn_joins_the_one_changed_row() {
    check(
        " ~ sky:net:Gate main update [diff: ~size]\n\n~ sky:net/gate:Gate: (update)\n  ~ size: 1 => 2",
        "Preview 0: update <main>\nplanned: ~{size: 1} => ~{size: 2}\nfields: size",
    );
}

#[test]
fn no_mix_of_pieces_panics_or_drops_the_change_after_it() {
    let mut random = fastrand::Rng::with_seed(7);
    let extras = [
        "\n",
        "é",
        "\"",
        "\\",
        "`",
        " => ",
        "...",
        "asset(text:1->2) {",
        "[diff: ",
        "error: ",
        "[4294967295]: ",
    ];
    let words: Vec<_> = PREVIEW.split_inclusive([' ', '\n', ':']).collect();
    for _ in 0..400 {
        let mut text = String::new();
        for _ in 0..8 {
            text.extend(
                words.iter().skip(random.usize(..words.len())).take(random.usize(..60)).copied(),
            );
            text.push_str(extras[random.usize(..extras.len())]);
        }
        let found = evidence_of(&format!("{text}\n\n~ last: 1 => 2"));
        assert!(
            ["last: 2", "=> 2", "unread"].iter().any(|sign| found.contains(sign)),
            "{text}\n{found}"
        );
    }
}
