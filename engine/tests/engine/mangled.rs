//! No text makes the engine panic, and whatever it can read it can store and read again.

use fastrand::Rng;
use starquest_engine::{Context, Game, Map, Replay, Status, adjudicate, limits};

const ROUNDS: u64 = 1_500;

const ODD_WORDS: &[&str] = &[
    "az99",
    "a1",
    "ay98",
    "dreadnought",
    "blip",
    "255",
    "0",
    "999999999999",
    "-",
    ">",
    "\"",
    "“",
    "dock",
    "held",
    "as",
    "over",
    "none",
    "total",
    "miss",
    "UMC",
    "BA4",
    "é",
    "\u{200b}",
    "[b",
    "\r",
    "#",
    "commander",
    "door",
];

fn mangle(log: &str, donor: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<String> = log.lines().take(150).map(str::to_owned).collect();
    let donor: Vec<_> = donor.lines().filter(|line| !line.starts_with('#')).collect();
    let words: Vec<_> = donor.iter().flat_map(|line| line.split(' ')).collect();
    let play = lines.iter().position(|line| line.starts_with("turn")).unwrap_or(0);
    for _ in 0..rng.usize(1..6) {
        let from = if rng.u8(..8) == 0 { 0 } else { play };
        let (at, other) = (rng.usize(from..lines.len()), rng.usize(from..lines.len()));
        let mut own: Vec<_> = lines[at].split(' ').collect();
        let place = rng.usize(..own.len());
        let is_square = |word: &&str| word.parse::<starquest_engine::Square>().is_ok();
        match rng.u8(..9) {
            0 => own.clear(),
            1 => own = vec![&lines[other]],
            2 | 3 => own = vec![&lines[at], "\n", donor[donor.len() - 1 - rng.usize(..donor.len().min(6))]],
            4 => own[place] = words[rng.usize(..words.len())],
            5 => own.insert(place, ODD_WORDS[rng.usize(..ODD_WORDS.len())]),
            _ => {
                let squares: Vec<_> = words.iter().chain(ODD_WORDS).copied().filter(is_square).collect();
                for word in own.iter_mut().filter(|word| is_square(word)).skip(place % 2).take(1) {
                    *word = squares[rng.usize(..squares.len())];
                }
            }
        }
        lines[at] = own.join(" ");
    }
    lines.join("\n")
}

#[test]
fn mangled_logs_are_judged_without_a_panic() {
    let games = crate::games::all().into_iter().map(|(_, log)| log);
    let logs: Vec<_> = crate::cases::all().into_iter().map(|case| case.log).chain(games).collect();
    for seed in 0..crate::setting("ROUNDS", ROUNDS) {
        let mut rng = Rng::with_seed(seed);
        let log = mangle(&logs[rng.usize(..logs.len())], &logs[rng.usize(..logs.len())], &mut rng);
        let survived = std::panic::catch_unwind(|| examine(&log, seed));
        assert!(survived.is_ok(), "seed {seed}:\n{log}");
    }
}

fn examine(log: &str, seed: u64) {
    let game = Game::read(log, &Context::default());
    let verdict = game.verdict();
    assert!(verdict.faults.is_sorted_by(|one, next| one.line < next.line));
    if let Some(stored) = game.stored() {
        let again = adjudicate(&stored);
        assert_eq!(again.status, verdict.status, "{:?}\n{stored}", again.faults);
        assert!(
            verdict.status != Status::Legal
                || (again.scores, again.figures) == (verdict.scores, verdict.figures)
        );
    }
    if seed.is_multiple_of(16) {
        let last = log.lines().last().unwrap_or_default();
        let _ = (game.choices(), game.position(), game.odds(last), game.roll(last, seed), Map::parse(log));
        assert_eq!(Replay::of(log, &Context::default()).is_some(), verdict.status != Status::Unreadable);
    }
}

#[test]
fn past_a_limit_comes_a_refusal() {
    let long_line = format!("entry{}", " a1".repeat(limits::LINE_WORDS));
    let cases = [
        ("#".repeat(limits::LOG_BYTES + 1), 1),
        (long_line, 1),
        ("?\n".repeat(2 * limits::FAULTS), limits::FAULTS),
    ];
    for (log, faults) in cases {
        let verdict = adjudicate(&log);
        assert_eq!((verdict.status, verdict.faults.len()), (Status::Unreadable, faults));
    }
}
