//! Input at and past each limit, through the binary, under caps on memory and time.
//!
//! The browser tests share `cases.json`. A case's text is in pieces, each a string or a string with
//! how often it repeats. A text with `@` in it is a pair, with 1 there in the state and 2 in the inputs.
// Other systems do not enforce a cap on address space.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

/// 1 GB, and a watchdog that only a hang can reach.
const CAPPED: &str = r#"ulimit -v 1048576 && exec timeout 120 "$@""#;

fn explain(folder: &Path, arguments: &[&str], stdin: Stdio) -> Output {
    let mut command = Command::new("sh");
    command.args(["-c", CAPPED, "sh", env!("CARGO_BIN_EXE_whydiff"), "explain", "--format=html"]);
    command.args(arguments).current_dir(folder).stdin(stdin).output().unwrap()
}

fn explain_text(text: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let is_pair = text.contains('@');
    for (name, leaf) in [("old", "1"), ("new", "2")] {
        fs::write(folder.path().join(name), text.replace('@', leaf)).unwrap();
    }
    let arguments: &[&str] = if is_pair { &["--state=old", "--inputs=new"] } else { &["old"] };
    explain(folder.path(), arguments, Stdio::null())
}

/// The name, the text and the expected words of each case that has this outcome.
fn cases(outcome: &str) -> Vec<[String; 3]> {
    let piece = |piece: &Value| match piece.as_str() {
        Some(text) => text.to_owned(),
        None => piece[0].as_str().unwrap().repeat(piece[1].as_u64().unwrap() as usize),
    };
    let case = |case: &Value| {
        let words = case[outcome].as_str()?.to_owned();
        let text = case["text"].as_array().unwrap().iter().map(piece).collect();
        Some([case["name"].to_string(), text, words])
    };
    let all: Vec<Value> = serde_json::from_str(include_str!("cases.json")).unwrap();
    all.iter().filter_map(case).collect()
}

#[track_caller]
fn assert_refused(name: &str, output: &Output, words: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{name}: {message}");
    assert!(message.contains(words) && message.len() < 300, "{name}: {message}");
    assert!(output.stdout.is_empty(), "{name}");
}

#[test]
fn input_past_a_limit_is_refused() {
    for [name, text, words] in cases("refusal") {
        assert_refused(&name, &explain_text(&text), &words);
    }
}

#[test]
fn input_that_can_be_read_within_the_limits_is_answered() {
    for [name, text, words] in cases("answer") {
        let output = explain_text(&text);
        assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
        assert!(String::from_utf8_lossy(&output.stdout).contains(&words), "{name}");
    }
}

#[test]
fn an_oversize_file_or_stream_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge");
    File::create(&path).unwrap().set_len(4 << 30).unwrap();
    let as_file = explain(folder.path(), &["huge"], Stdio::null());
    assert_refused("file", &as_file, "huge: the input is over the limit of 256 MB");
    let as_stream = explain(folder.path(), &["-"], File::open(&path).unwrap().into());
    assert_refused("stream", &as_stream, "stdin: the input is over the limit of 256 MB");
}
