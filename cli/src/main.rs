//! The `whydiff` binary.

use whydiff_core::{Role, Source};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut sources = Vec::new();
    let mut role = Role::Any;
    for argument in std::env::args().skip(4) {
        match argument.as_str() {
            "--state" => role = Role::State,
            "--inputs" => role = Role::Inputs,
            name => {
                let path = if name == "-" { "/dev/stdin" } else { name };
                sources.push(Source::new(name, role, std::fs::read(path)?));
                role = Role::Any;
            }
        }
    }
    let explanation = whydiff_core::read(sources)?.explain(Vec::new());
    println!("{}", serde_json::to_string_pretty(explanation.report())?);
    Ok(())
}
