//! The rules engine, on one core and with no server.

use std::hint::black_box;

use engine::{Status, adjudicate};

use crate::load::{milliseconds, percentile};
use crate::report;

pub(crate) fn run() {
    let read = |number| std::fs::read_to_string(format!("examples/campaign/game-0{number}.sqlog")).unwrap();
    let games: Vec<String> = (1..=7).map(read).collect();

    let whole = milliseconds_each(&games);
    report(
        "Example games judged on one core",
        format!("{:.0} a second", 1e3 / whole),
        "",
        Some(("1,000", whole <= 1.0)),
    );

    let [(few, short), (many, long)] = [16, 64].map(|times| {
        let log = lengthened(&games[0], times);
        let lines = log.lines().count();
        (lines, 1e3 * milliseconds_each(&[log]) / lines as f64)
    });
    let linear = Some(("linear", long < 1.5 * short));
    report(
        &format!("A log of {many} lines"),
        format!("{long:.2} µs a line"),
        format!("{few} lines: {short:.2} µs"),
        linear,
    );
}

fn milliseconds_each(logs: &[String]) -> f64 {
    let round = |_| {
        milliseconds(|| {
            logs.iter().for_each(|log| assert_eq!(adjudicate(black_box(log)).status, Status::Legal))
        })
    };
    percentile((0..100).map(round).collect(), 50) / logs.len() as f64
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
