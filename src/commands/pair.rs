use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::RangedU64ValueParser;
use domain::seating::{Compromise, MAX_PLAYERS, MAX_ROUNDS, Mixed, Round, compromises};
use messages::Language;
use serde_json::json;

/// Plan the tables of a whole event, with as few repeated opponents as possible
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starquest pair --players 16 --rounds 5")]
pub(crate) struct Pair {
    /// How many play; they are numbered from 1
    #[arg(long, value_name = "N", value_parser = between(2, MAX_PLAYERS))]
    players: usize,

    /// How many rounds to plan
    #[arg(long, value_name = "N", value_parser = between(1, MAX_ROUNDS))]
    rounds: usize,

    /// The most tables that can be laid; those left over have a bye in turn
    #[arg(long, value_name = "N", value_parser = between(1, MAX_PLAYERS))]
    boxes: Option<usize>,

    /// The same seed gives the same plan
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Print the plan as JSON
    #[arg(long)]
    json: bool,
}

fn between(least: usize, most: usize) -> RangedU64ValueParser<usize> {
    (least as u64..=most as u64).into()
}

impl Pair {
    pub(crate) fn run(self, language: Language) -> anyhow::Result<ExitCode> {
        let players: Vec<usize> = (1..=self.players).collect();
        let plan =
            Mixed { players: &players, rounds: self.rounds, boxes: self.boxes, seed: self.seed }.plan();
        let mut out = io::BufWriter::new(io::stdout().lock());
        if self.json {
            writeln!(out, "{}", json!({ "rounds": plan }))?;
        } else {
            write_plan(&mut out, &plan, language)?;
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}

fn write_plan(out: &mut impl Write, plan: &[Round<usize>], language: Language) -> io::Result<()> {
    let mut repeats = 0;
    for (index, round) in plan.iter().enumerate() {
        writeln!(out, "{}", language.text_with("seating-round", &json!({ "number": index + 1 })))?;
        write_tables(out, round, language)?;
        let unavoided = compromises(round, &plan[..index]);
        if !unavoided.is_empty() {
            writeln!(out, "  {}:", language.text("seating-unavoided"))?;
        }
        for note in unavoided {
            repeats += usize::from(matches!(note.compromise, Compromise::Rematch { .. }));
            writeln!(out, "    {}: {}", listed(&note.players), language.say("compromise", &note.compromise))?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{}", language.text_with("seating-repeats", &json!({ "count": repeats })))
}

fn write_tables(out: &mut impl Write, round: &Round<usize>, language: Language) -> io::Result<()> {
    for (number, table) in (1..).zip(&round.tables) {
        write!(out, "  {:<10}", language.text_with("seating-table", &json!({ "number": number })))?;
        for seat in &table.seats {
            write!(out, " {:>3} {}", seat.player, language.name(&seat.side))?;
        }
        writeln!(out)?;
    }
    if !round.byes.is_empty() {
        writeln!(out, "  {:<10} {}", language.text("seating-byes"), listed(&round.byes))?;
    }
    Ok(())
}

fn listed(players: &[usize]) -> String {
    let mut players = players.to_vec();
    players.sort_unstable();
    players.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}
