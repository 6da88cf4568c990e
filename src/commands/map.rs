use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail};
use drawing::Scene;
use engine::Map;
use messages::Language;
use serde_json::json;

use super::diagnostic::diagnostic;
use super::input::read_text;

/// Draw a map with its coordinates, doors, docks and entry squares
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starquest map crossroads --svg > crossroads.svg")]
pub(crate) struct DrawMap {
    /// A built-in map's name, or a .sqmap file; - for standard input
    #[arg(value_name = "NAME|FILE")]
    map: PathBuf,

    /// Print an SVG picture, to put on paper
    #[arg(long)]
    svg: bool,
}

impl DrawMap {
    pub(crate) fn run(self, language: Language) -> anyhow::Result<ExitCode> {
        let built_in = self.map.to_str().and_then(Map::built_in);
        let notice = built_in.is_some().then(|| language.text("drawing-unofficial"));
        let map = built_in.map_or_else(|| self.read(language), Ok)?;
        let scene = Scene::of_map(&map).on_paper();
        let drawn = if self.svg {
            drawing::svg(&scene, language)
        } else {
            format!("{}\n{}\n", drawing::text(&scene), drawing::legend(&scene, language).join("\n"))
        };
        io::stdout().write_all(drawn.as_bytes())?;
        for remark in notice.into_iter().chain(drawing::warnings(&map, language)) {
            writeln!(io::stderr(), "{remark}")?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn read(&self, language: Language) -> anyhow::Result<Map> {
        let unknown = || language.text_with("drawing-unknown-map", &json!({"names": Map::BUILT_IN}));
        let text = read_text(&self.map).with_context(unknown)?;
        let faults = match Map::parse(&text) {
            Ok(map) => return Ok(map),
            Err(faults) => faults,
        };
        for fault in &faults {
            writeln!(io::stderr(), "{}\n", diagnostic(fault, &self.map, &text, language))?;
        }
        let facts = json!({"status": "unreadable", "faults": faults.len(), "finished": false});
        bail!("{}: {}", self.map.display(), language.text_with("verdict-summary", &facts))
    }
}
