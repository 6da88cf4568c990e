//! One file a command. Each writes with `writeln!`, as `println!` panics on a closed pipe.

mod adjudicate;
mod backup;
mod completions;
mod diagnostic;
mod input;
mod map;
mod pair;
mod serve;
mod simulate;
mod standings;
mod user;

use std::process::ExitCode;

use messages::Language;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Serve(serve::Serve),
    User(user::User),
    Backup(backup::Backup),
    Restore(backup::Restore),
    Adjudicate(adjudicate::Adjudicate),
    Map(map::DrawMap),
    Simulate(simulate::Simulate),
    Standings(standings::Standings),
    Pair(pair::Pair),
    Completions(completions::Completions),
}

impl Command {
    /// An error is input that cannot be used: it goes to standard error, with exit status 2.
    pub(crate) fn run(self, language: Language) -> anyhow::Result<ExitCode> {
        match self {
            Self::Serve(command) => command.run(),
            Self::User(command) => command.run(language),
            Self::Adjudicate(command) => command.run(language),
            Self::Map(command) => command.run(language),
            Self::Simulate(command) => command.run(),
            Self::Standings(command) => command.run(language),
            Self::Pair(command) => command.run(language),
            Self::Backup(command) => command.run(),
            Self::Restore(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
