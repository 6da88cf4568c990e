use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;

/// Print the completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starquest completions fish > ~/.config/fish/completions/starquest.fish")]
pub(crate) struct Completions {
    /// The shell that will load it
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        // The generator panics when it cannot write, so it is given memory to write to.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "starquest", &mut script);
        io::stdout().write_all(&script)?;
        Ok(ExitCode::SUCCESS)
    }
}
