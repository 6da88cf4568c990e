mod report;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use engine::{Context, Game, Status};
use messages::Language;

use super::input::read_text;
use report::Report;

/// Judge game logs: every fault with its line and rule, and the score sheet
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starquest adjudicate examples/campaign/game-01.sqlog\n\n\
    The exit status is 0 if every log is legal, 1 if one breaks a rule, and 2 if one cannot be read.")]
pub(crate) struct Adjudicate {
    /// The logs; - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print each verdict as one line of JSON, as the API gives it
    #[arg(long)]
    json: bool,

    /// A .sqmap file that the logs name by its file's name, as in `map hangar` for hangar.sqmap
    #[arg(long = "map", value_name = "FILE")]
    maps: Vec<PathBuf>,
}

impl Adjudicate {
    pub(crate) fn run(self, language: Language) -> anyhow::Result<ExitCode> {
        let context = self.context()?;
        let mut worst = Status::Legal;
        for (index, path) in self.files.iter().enumerate() {
            let log = read_text(path)?;
            let verdict = Game::read(&log, &context).verdict();
            worst = worst.max(verdict.status);
            let text = if self.json {
                serde_json::to_string(&language.verdict(verdict))?
            } else {
                let gap = if index > 0 { "\n" } else { "" };
                gap.to_owned() + &Report { path, log: &log, context: &context, language }.text(verdict)
            };
            writeln!(io::stdout(), "{text}")?;
        }
        Ok(ExitCode::from(match worst {
            Status::Legal => 0,
            Status::Illegal => 1,
            Status::Unreadable => 2,
        }))
    }

    fn context(&self) -> anyhow::Result<Context> {
        let name = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.maps.iter().try_fold(Context::default(), |context, path| {
            Ok(context.with_map(&name(path), &read_text(path)?))
        })
    }
}
