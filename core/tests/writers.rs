mod support;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde_json::{Value, json};
use support::{change, explain, explain_sources, plan};
use whydiff_core::{Explanation, Role, Source};

const HOSTILE: &[&str] = &[
    "<script>alert(1)</script>",
    "\"><img src=x onerror=alert(1)>",
    "[click](javascript:alert(1))",
    "![x](https://example.com/x.png) www.example.com",
    "@octocat #12 GH-12 :smile: $x$",
    "` @octocat `` <b> ``` **bold** ~~x~~ _y_",
    "\n```\n# heading\n</details>\n| a |\n|---|",
    "\u{1b}[2J\u{1b}]0;title\u{7}\u{9b}1m\r",
    "\u{202e}gpj.exe\u{2066}\u{200b}\u{2028}",
];

/// A plan with the text as a key, a value, an address and a file name.
fn planted(text: &str) -> Explanation {
    let address = format!("thing.main[\"{text}\"]");
    let (before, after) = (json!({text: "old", "note": "old"}), json!({text: "new", "note": text}));
    let plan = plan([change(&address, &["update"], before, after)]);
    let explanation = explain_sources(vec![Source::new(text, Role::Any, plan.to_string())]);
    assert_eq!(explanation.report().summary.counts.real, 2);
    explanation
}

fn assert_nothing_unseen(written: &str) {
    let unseen =
        |letter: char| letter.is_control() || "\u{202e}\u{2066}\u{200b}\u{2028}".contains(letter);
    assert!(!written.replace('\n', "").contains(unseen), "{written:?}");
}

#[test]
fn pasted_text_cannot_steer_a_terminal() {
    for text in HOSTILE {
        let written = planted(text).to_text(false);
        assert_nothing_unseen(&written);
        assert!(written.contains(&*whydiff_core::visible(text)));
    }
}

#[test]
fn pasted_text_is_only_ever_code_in_markdown() {
    for text in HOSTILE {
        let written = planted(text).to_markdown();
        assert_nothing_unseen(&written);
        let mut in_block = false;
        for event in Parser::new_ext(&written, Options::all()) {
            match event {
                Event::Start(Tag::CodeBlock(_)) => in_block = true,
                Event::End(TagEnd::CodeBlock) => in_block = false,
                Event::Text(prose) if !in_block => {
                    let triggers = ["@", "#", "GH-", "www.", "://", ":smile", "<", "`", "$", "*"];
                    assert!(!triggers.iter().any(|trigger| prose.contains(trigger)), "{written}");
                }
                Event::Start(
                    Tag::Heading { .. } | Tag::Paragraph | Tag::List(_) | Tag::Item | Tag::Strong,
                )
                | Event::End(_)
                | Event::Text(_)
                | Event::Code(_) => {}
                other => panic!("{other:?} in {written}"),
            }
        }
    }
}

#[test]
fn pasted_text_adds_no_element_to_the_html() {
    let own = "!doctype html meta title style main header footer h1 p details summary b i code pre div span small mark ul li";
    for text in HOSTILE {
        let written = planted(text).to_html();
        assert_nothing_unseen(&written);
        for tag in written.split('<').skip(1) {
            let name = tag.trim_start_matches('/').split([' ', '>']).next().unwrap();
            assert!(own.split(' ').any(|own| own == name), "<{tag}");
        }
    }
}

#[test]
fn the_html_shows_unchanged_fields_beside_the_why() {
    let (before, after) =
        (json!({"zone": "north", "size": 1}), json!({"zone": "north", "size": 2}));
    let explanation =
        explain(&plan([change("thing.main", &["update"], before, after)]).to_string());
    let html = explanation.to_html();
    assert_eq!(html.matches("north").count(), 2);
    assert!(html.contains("class=\"why real\""));
}

fn noisy(index: usize, key: &str) -> Value {
    change(&format!("thing.n{index}"), &["update"], json!({key: null}), json!({key: []}))
}

fn resized(index: usize) -> Value {
    change(&format!("thing.r{index}"), &["update"], json!({"size": 0}), json!({"size": index + 1}))
}

#[test]
fn a_repeated_cause_is_written_once_and_different_values_are_not_merged() {
    let changes = (0..40).map(|index| noisy(index, "tags")).chain((0..4).map(resized));
    let explanation = explain(&plan(changes).to_string());
    for written in [explanation.to_text(false), explanation.to_markdown(), explanation.to_html()] {
        assert_eq!(written.matches("empty-vs-absent").count(), 1, "{written}");
        assert!(written.contains("Also in 39 other resources"));
        assert!((0..4).all(|index| written.contains(&format!("thing.r{index}"))));
    }
}

#[test]
fn the_answer_comes_first() {
    let explanation = explain(&plan([resized(1)]).to_string());
    let answer = &explanation.report().summary.text;
    assert!(explanation.to_text(false).starts_with(answer));
    assert!(explanation.to_markdown().starts_with(&format!("### {answer}")));
    assert!(explanation.to_text(true).starts_with(&format!("\u{1b}[1m{answer}")));
}

#[test]
fn long_markdown_loses_noise_first_and_says_so() {
    let noise = (0..1000).map(|index| noisy(index, &format!("list{index}")));
    let written = explain(&plan(noise.chain((0..20).map(resized))).to_string()).to_markdown();
    assert!(written.len() <= 60_000);
    assert_eq!(written.matches("```diff").count(), 20);
    let left_out = 1000 - written.matches("- **noise**").count();
    assert!(written.contains(&format!("**Left out for length:** {left_out} noise findings.")));
}

#[test]
fn markdown_keeps_what_is_destroyed_when_even_real_changes_do_not_fit() {
    let deleted = change("thing.last", &["delete"], json!({"size": 1}), Value::Null);
    let written = explain(&plan((0..1500).map(resized).chain([deleted])).to_string()).to_markdown();
    assert!(written.len() <= 60_000);
    assert!(written.contains("**delete (destroys it)** `thing.last`"));
    let left_out = 1500 - written.matches("- **real** `size`").count();
    assert!(
        written.contains(&format!("{left_out} real findings, some values, evidence and fixes"))
    );
}

#[test]
fn long_values_are_cut_where_they_differ() {
    let value = |end: &str| json!({"note": "x".repeat(5000) + end});
    let explanation =
        explain(&plan([change("thing.main", &["update"], value("old"), value("new"))]).to_string());
    let written = explanation.to_text(false);
    assert!(written.contains("xold\"") && written.contains("xnew\"") && written.len() < 2000);
}
