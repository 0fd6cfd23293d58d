use super::*;
use crate::Role;

const PLAN: &str = r#"  # demo_box.a will be updated in-place
  ~ resource "demo_box" "a" {
        id   = "a - b: c"
      ~ size = 1 -> 2

    }
Plan: 0 to add, 1 to change, 0 to destroy."#;

fn cleaned(bytes: impl Into<Vec<u8>>) -> Result<String, String> {
    let texts = clean(vec![Source::new("paste", Role::Any, bytes)]).map_err(|error| error.cause)?;
    Ok(texts.all()[0].content.clone())
}

fn assert_mends(damaged: &str, expected: &str) {
    assert_eq!(cleaned(damaged).unwrap(), expected, "from {damaged}");
}

#[test]
fn every_encoding_gives_the_same_text() {
    let text = "name: café €\n";
    let units = || text.encode_utf16();
    let little: Vec<_> = units().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = units().flat_map(u16::to_be_bytes).collect();
    let marked = [[&[0xff, 0xfe], &little[..]].concat(), [&[0xfe, 0xff], &big[..]].concat()];
    let others = [little, big, format!("\u{feff}{text}").into(), b"name: caf\xe9 \x80\n".into()];
    for bytes in marked.into_iter().chain(others) {
        assert_eq!(cleaned(bytes).unwrap(), text);
    }
}

#[test]
fn binary_files_are_refused() {
    assert!(cleaned((0..=255).collect::<Vec<u8>>()).unwrap_err().contains("binary"));
    assert!(cleaned(*b"PK\x03\x04").unwrap_err().contains("terraform show -json"));
}

#[test]
fn any_repeated_prefix_goes() {
    for prefix in [
        "2031-03-11T08:14:#.1031007Z ",
        "[2031-03-11T08:14:#.103Z] ",
        "09:52:#.301 STDOUT [prod/store] tofu: ",
        "2031-03-11T08:14:#Z 09:52:17.301 STDOUT [a] terraform: ",
        "plan the stack\tRun plan\t2031-03-11T08:14:#Z ",
        "infra-1  | ",
        "2031-03-11 10:00:#,123 - deploy - INFO - ",
        "Mar 11 10:00:# host runner[77]: ",
        "worker(#) says ",
        "job|",
        "    10:00:# ",
        "> > ",
    ] {
        let stamp = |(index, line)| prefix.replace('#', &format!("{}", index + 8)) + line;
        assert_mends(&PLAN.lines().enumerate().map(stamp).collect::<Vec<_>>().join("\n"), PLAN);
    }
}

#[test]
fn colour_goes_however_its_escape_is_spelled() {
    for escape in ["\x1b", "^[", "\\u001b", "←", ""] {
        assert_mends(&PLAN.replace('~', &format!("{escape}[33m~{escape}[0m")), PLAN);
    }
}

#[test]
fn line_ends_and_no_break_spaces_are_mended() {
    for (from, to) in
        [("\n", "\r\n"), ("\n", "\r\r\n"), ("\n", "\r"), (" ", "\u{a0}"), ("  ", "\u{a0} ")]
    {
        assert_mends(&PLAN.replace(from, to), PLAN);
    }
    assert_mends("a = <<EOT\r\nb\r\r\nEOT\r\n", "a = <<EOT\nb\r\nEOT\n");
}

#[test]
fn markup_goes() {
    let line = r#"~ size: "1" => "2""#;
    for wrapped in ["**#**", "`#`", "```#```", "<pre><code>#</code></pre>"] {
        assert_mends(&wrapped.replace('#', line), line);
    }
    assert_mends("```diff\n~ a: 1 => 2```", "\x0c\n~ a: 1 => 2");
    assert_mends(
        "<pre>\n~ a: &quot;&amp;lt;&quot; =&gt; 2\n</pre>",
        "\x0c\n~ a: \"&lt;\" => 2\n\x0c",
    );
}

#[test]
fn what_looks_like_damage_inside_a_value_stays() {
    for text in [
        "  ~ a = <<-EOT\n      - run\r\n      + run\n    EOT\n",
        "  ~ a = <<-EOT\n      - \x1b[31mhi\x1b[0m\n      + hi\n    EOT\n",
        "  ~ a: \"x\u{a0} y **z** &quot; [0m\" => \"x\"\n",
        "a: |\n  ```\n  \u{a0}b\n  <pre>\n  ```\nc: x\u{a0}y\nd:\n- e: '**/f/**'\n",
        "a = <<EOT\n> b\n10:00:01 c\n10:00:02 d\n```\nEOT\n",
        "key1: {\"a\": 1}\nkey2: {\"a\": 2}\nkey3: {\"a\": 3}\n",
        "> demo:index:Box: (read)\n",
        "  ~ a: \n      - \u{a0}b = \"**c**\" **d**\n      + b\n",
    ] {
        assert_mends(text, text);
    }
}
