//! How fast whole games are judged on one core, and how the time grows with a log's length.
//!
//! `cargo bench -p starquest-engine`

use std::hint::black_box;
use std::time::{Duration, Instant};

use starquest_engine::{Context, Game, Simulation, Status, adjudicate, simulate};

fn main() -> std::io::Result<()> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/games");
    let games = (1..=7).map(|number| std::fs::read_to_string(format!("{folder}/game-0{number}.sqlog")));
    let games = games.collect::<Result<Vec<_>, _>>()?;
    let each = fastest(|| games.iter().for_each(|log| judge(log))) / games.len() as u32;
    println!("example games: {:.0} a second ({each:.0?} each)", 1.0 / each.as_secs_f64());

    println!("one game, lengthened with legal lines:");
    for times in [1, 4, 16, 64] {
        let log = lengthened(&games[0], times);
        let (time, lines) = (fastest(|| judge(&log)), log.lines().count() as u32);
        println!("{lines:>8} lines: {time:>8.1?}, {:.0?} a line", time / lines);
    }

    let (before, _) = games[0].split_once("k5 move").unwrap_or_default();
    let game = Game::read(before, &Context::default());
    println!("all choices in a crowded alien turn: {:.1?}", fastest(|| drop(black_box(game.choices()))));
    println!("one game of self-play: {:.1?}", fastest(|| drop(black_box(simulate(&Simulation::new(1))))));
    Ok(())
}

fn judge(log: &str) {
    assert_eq!(adjudicate(black_box(log)).status, Status::Legal);
}

/// Before each marine's move, adds lines in which he stays where he is.
fn lengthened(log: &str, times: usize) -> String {
    let mut long = String::new();
    let mut read = String::new();
    for line in log.lines() {
        let name = line.split_once(" move ").map(|(name, _)| name);
        let figures = adjudicate(&read).figures;
        let mover =
            figures.iter().find(|figure| figure.name.is_some_and(|own| Some(&*own.to_string()) == name));
        if let Some((name, figure)) = name.zip(mover) {
            long += &format!("{name} move {}\n", figure.square).repeat(5 * (times - 1));
        }
        [&mut long, &mut read].into_iter().for_each(|text| *text += &format!("{line}\n"));
    }
    long
}

/// The best of a second's runs, which is the one least disturbed by other work.
fn fastest(mut run: impl FnMut()) -> Duration {
    let start = Instant::now();
    let mut best = Duration::MAX;
    while start.elapsed() < Duration::from_secs(1) {
        let lap = Instant::now();
        run();
        best = best.min(lap.elapsed());
    }
    best
}
