//! What must hold of every game that the engine plays against itself.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use starquest_engine::{
    Context, Effect, Equipment, Event, Game, Kind, Order, Replay, Side, Simulation, Status, adjudicate,
    simulate,
};

const SEEDS: u64 = 24;

static GAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let seeds = crate::setting("SEEDS", SEEDS);
    let squads = |seed: u64| [3, 2, 3, 1, 3][seed as usize % 5];
    (0..seeds)
        .map(|seed| simulate(&Simulation::new(seed).squads(squads(seed)).mission(seed as u8 % 12 + 1)))
        .collect()
});

fn read(log: &str) -> Game {
    Game::read(log, &Context::default())
}

/// One moment of each game, as the log up to it.
fn moments() -> impl Iterator<Item = &'static str> {
    GAMES.iter().zip(0..).map(|(log, seed)| {
        let start = log.find("\nturn").expect("a turn");
        let ends: Vec<_> = log
            .match_indices('\n')
            .map(|(at, _)| at + 1)
            .filter(|&end| end > start && end < log.len())
            .collect();
        &log[..ends[fastrand::Rng::with_seed(seed).usize(..ends.len())]]
    })
}

#[test]
fn every_game_is_legal_and_finished() {
    for log in GAMES.iter() {
        let verdict = adjudicate(log);
        assert_eq!((verdict.status, verdict.finished), (Status::Legal, true), "{:?}\n{log}", verdict.faults);
    }
}

#[test]
fn a_seed_always_gives_the_same_game() {
    assert_eq!(simulate(&Simulation::new(3).squads(1).mission(4)), GAMES[3]);
    assert_ne!(simulate(&Simulation::new(4).squads(1).mission(4)), GAMES[3]);
}

#[test]
fn reading_what_was_printed_gives_the_same_game() {
    for log in GAMES.iter() {
        let game = read(log);
        let again = read(&game.strict().unwrap());
        assert_eq!(again.stored(), game.stored());
        assert_eq!(
            (again.verdict().scores, again.verdict().figures),
            (game.verdict().scores, game.verdict().figures)
        );
    }
}

#[test]
fn every_card_and_every_kind_of_statement_occurs() {
    let words = |start: &'static str| -> BTreeSet<&str> {
        let lines = GAMES.iter().flat_map(|log| log.lines()).filter(move |line| line.starts_with(start));
        lines.flat_map(|line| line.split([' ', ':'])).collect()
    };
    let events: Vec<_> = Event::ALL.iter().map(|event| event.id()).chain(["held"]).collect();
    let statements = "turn order use event move dock consent open fire with melee melta-bomb scan explode reveal at \
        dreadnought loses reinforce primary secondary end by-lot over";
    let wanted = [
        ("event ", events),
        ("order ", Order::ALL.iter().map(|order| order.id()).collect()),
        ("equipment ", Equipment::ALL.iter().map(|card| card.id()).collect()),
        ("use ", vec!["medi-kit", "blind-grenades", "bio-scanner"]),
        ("", statements.split(' ').collect()),
    ];
    for (start, wanted) in wanted {
        let found = words(start);
        let missing: Vec<_> = wanted.iter().filter(|word| !found.contains(**word)).collect();
        assert!(missing.is_empty(), "no `{start}` line has {missing:?}");
    }
}

#[test]
fn sight_is_the_same_both_ways() {
    for log in moments() {
        let game = read(log);
        let figures = game.position().unwrap().figures;
        let small = figures
            .iter()
            .filter(|figure| !matches!(figure.kind, Kind::Dreadnought | Kind::Blip))
            .map(|figure| figure.square);
        let taken =
            |square| figures.iter().any(|figure| figure.kind == Kind::Dreadnought || figure.square == square);
        let empty = game.map().unwrap().squares().filter(|&square| !taken(square)).step_by(23);
        for squares in [small.collect::<Vec<_>>(), empty.collect()] {
            let seen: Vec<_> = squares.iter().map(|&square| (square, game.sight(square))).collect();
            for ((one, from_one), (other, from_other)) in
                seen.iter().flat_map(|one| seen.iter().map(move |other| (one, other)))
            {
                assert_eq!(
                    from_one.contains(other),
                    from_other.contains(one),
                    "{one} and {other} after\n{log}"
                );
            }
        }
    }
}

#[test]
fn tokens_and_points_are_conserved() {
    for log in GAMES.iter() {
        let (verdict, position) = (adjudicate(log), read(log).position().unwrap());
        let frames = Replay::of(log, &Context::default()).unwrap().frames;
        let lines = |start: &'static str| log.lines().filter(move |line| line.starts_with(start));
        let effects =
            || frames.iter().flat_map(|frame| frame.effects.iter().map(move |effect| (frame, effect)));
        let crushed = effects().filter(|(frame, effect)| {
            let revealed =
                |square: &dyn ToString| frame.text.starts_with(&format!("reveal {} ", square.to_string()));
            matches!(effect, Effect::Removed { kind: Kind::Blip, square, .. } if !revealed(square))
        });
        let face_down = verdict.figures.iter().filter(|figure| figure.kind == Kind::Blip).count();
        assert_eq!(
            usize::from(position.blips_left) + face_down + lines("reveal").count() + crushed.count(),
            32,
            "{log}"
        );
        for &kind in Kind::ALIENS {
            let shown =
                |start| lines(start).filter(|line| line.split(' ').any(|word| word == kind.id())).count();
            assert!(shown("reveal").max(shown("reinforce")) <= kind.tokens().into(), "{kind}\n{log}");
            let scored = verdict
                .sides
                .iter()
                .flat_map(|tally| &tally.kills)
                .filter(|kill| kill.kind == kind && kill.points > 0);
            assert!(scored.count() <= shown("reveal") + shown("reinforce"), "{kind}\n{log}");
            let most = frames
                .iter()
                .map(|frame| frame.figures.iter().filter(|figure| figure.kind == kind).count())
                .max();
            assert!(most <= Some(kind.miniatures().into()), "{kind}\n{log}");
        }
        let alien = verdict.side(Side::Alien).unwrap();
        let lost_to_alien =
            verdict.sides.iter().flat_map(|tally| &tally.losses).filter(|loss| loss.by.is_alien());
        let objectives: i32 = alien.objectives.iter().map(|objective| objective.points()).sum();
        assert_eq!(alien.total, lost_to_alien.map(|loss| loss.points).sum::<i32>() + objectives, "{log}");
        assert_eq!(frames.last().unwrap().scores, verdict.scores);
        for squad in &position.squads {
            let lost = verdict.side(squad.side).unwrap().losses.len();
            assert_eq!(squad.waiting.len() + squad.returned.len() + lost, 5, "{log}");
        }
    }
}
