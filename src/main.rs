//! The `starquest` command: arguments and wiring only.

mod commands;
mod database;
mod progress;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use messages::Language;

use crate::commands::Command;

/// The exit status for input that cannot be used, as clap gives for bad arguments.
const UNUSABLE_INPUT: u8 = 2;

#[derive(Parser)]
#[command(version, about, after_help = "Example:\n  starquest serve --demo")]
struct Cli {
    /// The language of verdicts, standings and other reports, such as en or it
    #[arg(long, global = true, env = "STARQUEST_LANGUAGE", value_name = "CODE", default_value_t)]
    language: Language,

    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    match cli.command.run(cli.language) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed too, the exit status is all that is left to say it.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(UNUSABLE_INPUT)
        }
    }
}

/// The reader has seen enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind = match error.downcast_ref::<serde_json::Error>() {
        Some(error) => error.io_error_kind(),
        None => error.downcast_ref::<io::Error>().map(io::Error::kind),
    };
    kind == Some(io::ErrorKind::BrokenPipe)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_has_an_example() {
        Cli::command().debug_assert();
        for command in Cli::command().get_subcommands() {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(help.contains(&format!("starquest {}", command.get_name())), "{command}");
        }
    }
}
