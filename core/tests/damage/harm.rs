//! What terminals, loggers, chat and people do to a text.

use fastrand::Rng;

/// `#` stands for a number that changes from line to line.
const PREFIXES: [&str; 6] = [
    "2031-03-11T08:14:#.1031007Z ",
    "[2031-03-11T08:#:20.103Z] ",
    "09:52:17.# STDOUT [prod/store] tofu: ",
    "deploy\tRun the preview\t2031-03-11T08:14:#Z ",
    "infra-1  | ",
    "(runner #) ",
];

fn each_line(text: &str, mut change: impl FnMut(&str) -> String) -> String {
    text.split_terminator('\n').map(|line| change(line) + "\n").collect()
}

fn indentation(line: &str) -> (&str, &str) {
    line.split_at(line.len() - line.trim_start_matches(' ').len())
}

/// Any of several kinds of damage, in the order in which a text meets them.
pub fn lossless(text: &str, rng: &mut Rng) -> String {
    let mut text = text.to_owned();
    if rng.bool() {
        let escape = rng.choice(["\x1b", "^[", ""]).unwrap();
        text = each_line(&text, |line| match indentation(line) {
            (margin, rest) if rest.starts_with(['~', '+', '-']) => {
                format!("{margin}{escape}[33m{}{escape}[0m{}", &rest[..1], &rest[1..])
            }
            _ => line.into(),
        });
    }
    if rng.u8(..4) == 0 {
        text = each_line(&text, |line| {
            let (margin, rest) = indentation(line);
            margin.replace(' ', "\u{a0}") + rest
        });
    }
    if rng.bool() {
        let prefix = rng.choice(PREFIXES).unwrap();
        text = each_line(&text, |line| prefix.replace('#', &rng.u8(..60).to_string()) + line);
    }
    text = wrapped(&text, rng);
    if rng.bool() { text.replace('\n', "\r\n") } else { text }
}

fn wrapped(text: &str, rng: &mut Rng) -> String {
    let escaped = || {
        text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
    };
    match rng.u8(..5) {
        0 => format!("It shows this:\n\n```console\n{text}```\n\n- Is it safe?\n"),
        1 => format!(
            "<details><summary>Output</summary>\n\n<pre>\n{}</pre>\n</details>\n",
            escaped()
        ),
        2 => each_line(&format!("```\n{text}```\n"), |line| format!("> {line}")),
        _ => text.into(),
    }
}

pub fn encode(text: &str, rng: &mut Rng) -> Vec<u8> {
    let text = if rng.bool() { format!("\u{feff}{text}") } else { text.into() };
    match rng.u8(..4) {
        0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}

/// One kind of damage that cannot be undone for certain.
pub fn lossy(text: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<_> = text.split('\n').collect();
    let start = rng.usize(..lines.len());
    match rng.u8(..5) {
        0 => each_line(text, |line| line.trim_start().into()),
        1 => {
            let width = rng.usize(50..120);
            each_line(text, |line| {
                let letters: Vec<_> = line.chars().collect();
                letters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\n")
            })
        }
        2 => {
            lines.splice(start..lines.len().min(start + rng.usize(1..6)), ["..."]);
            lines.join("\n")
        }
        3 => lines[start / 2..].join("\n"),
        _ => lines[..start].join("\n"),
    }
}
