//! The `whydiff` binary: arguments, files and the terminal. The work is done by `whydiff-core`.

mod arguments;
mod input;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use whydiff_core::{Explanation, visible};

use arguments::{Arguments, Command, Format, Input};

const NOT_SAFE: u8 = 1;
const FAILED: u8 = 2;

fn main() -> ExitCode {
    run(Arguments::parse().command).unwrap_or_else(|error| {
        tell("error", &error.to_string());
        ExitCode::from(FAILED)
    })
}

fn run(command: Command) -> Result<ExitCode, Box<dyn Error>> {
    match command {
        Command::Explain { input, format, exit_code } => {
            let explanation = explain(&input)?;
            print(&match format {
                Format::Text => explanation.to_text(wants_colour()),
                Format::Markdown => explanation.to_markdown(),
                Format::Html => explanation.to_html(),
                Format::Json => serde_json::to_string_pretty(explanation.report())? + "\n",
            })?;
            let fails = exit_code && !explanation.report().summary.safe;
            Ok(if fails { ExitCode::from(NOT_SAFE) } else { ExitCode::SUCCESS })
        }
    }
}

fn explain(input: &Input) -> Result<Explanation, whydiff_core::Error> {
    Ok(whydiff_core::read(input::sources(input)?)?.explain(Vec::new()))
}

fn wants_colour() -> bool {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    io::stdout().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb"
}

/// A reader that stops early, as `head` does, is no error.
fn print(text: &str) -> Result<(), String> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(()),
    }
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
fn tell(level: &str, message: &str) {
    _ = writeln!(io::stderr(), "whydiff: {level}: {}", visible(message));
}
