use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use crate::database::DatabaseOption;
use crate::progress::while_spinning;

/// Copy the whole database to a new file, even while it is being served
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starquest backup backups/starquest-$(date +%F).db")]
pub(crate) struct Backup {
    /// The file to make. It is a SQLite database, whichever backend it is a copy of
    file: PathBuf,
    #[command(flatten)]
    store: DatabaseOption,
}

/// Check a backup, and replace the whole database with it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starquest restore backups/starquest-2026-03-14.db")]
pub(crate) struct Restore {
    /// A file that `starquest backup` made, on either backend
    file: PathBuf,
    #[command(flatten)]
    store: DatabaseOption,
}

impl Backup {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let file = self.file.display();
        while_spinning("Backing up", || self.store.database.back_up(&self.file))
            .with_context(|| format!("cannot back up to {file}"))?;
        writeln!(io::stdout(), "Backed up to {file}, and checked it.")?;
        Ok(ExitCode::SUCCESS)
    }
}

impl Restore {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let file = self.file.display();
        let kept = while_spinning("Restoring", || self.store.database.restore(&self.file))
            .with_context(|| format!("cannot restore {file}"))?;
        writeln!(io::stdout(), "Restored {file}.")?;
        if let Some(kept) = kept {
            writeln!(io::stdout(), "What it replaced is kept in {}.", kept.display())?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
