//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

const EXAMPLES: &str = "\
Examples:
  pulumi preview --diff | whydiff explain
  terraform show -json plan.tfplan | whydiff explain --exit-code
  whydiff explain --state state.json --inputs inputs.json";

/// Explains why a Pulumi preview or Terraform plan shows a difference.
///
/// For each differing field it says why it differs, whether that matters, and the fix. It reads
/// only what you give it, and makes no network request.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Say why each field differs, whether it matters, and the fix
    #[command(after_help = EXAMPLES)]
    Explain {
        #[command(flatten)]
        input: Input,
        /// How to write the report
        #[arg(long, value_enum, default_value_t = Format::Text)]
        format: Format,
        /// Exit 1 unless all the input was read, every finding is noise, and nothing is created,
        /// imported, forgotten or destroyed
        #[arg(long)]
        exit_code: bool,
    },
}

#[derive(Args)]
pub struct Input {
    /// A preview, plan, log, state, provider schema or whydiff link; the form is detected. "-" or
    /// no input at all reads standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The left side of a pair: what the tool has recorded
    #[arg(long, value_name = "FILE")]
    pub state: Option<PathBuf>,
    /// The right side of a pair: what will be sent
    #[arg(long, value_name = "FILE")]
    pub inputs: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// For a terminal
    Text,
    /// For a pull request; it fits in one GitHub comment
    Markdown,
    /// For programs
    Json,
    /// One self-contained page, with both sides aligned
    Html,
}
