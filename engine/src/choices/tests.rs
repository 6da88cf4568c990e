use fastrand::Rng;

use crate::notation::read_draft;
use crate::{Context, Game, Simulation, simulate};

fn offered(game: &Game) -> Vec<String> {
    let choices = game.choices();
    let figures = choices.figures.into_iter().flat_map(|can| {
        let (moves, doors) =
            (can.moves.into_iter().map(|to| to.line), can.doors.into_iter().map(|door| door.line));
        moves.chain(doors).chain(can.attacks.into_iter().map(|attack| attack.line))
    });
    let plays = choices.plays.into_iter().map(|play| {
        play.squares[..play.least].iter().fold(play.line, |line, square| format!("{line} {square}"))
    });
    figures.chain(plays).collect()
}

/// At moments of self-play, each offered line is read back from its text, given dice, and judged.
#[test]
fn every_listed_action_is_accepted_and_what_was_played_had_been_listed() {
    for seed in 0..6 {
        let (log, mut rng) = (simulate(&Simulation::new(seed)), Rng::with_seed(seed));
        let lines: Vec<_> = log.lines().filter(|line| !line.is_empty()).collect();
        let first_turn = lines.iter().position(|line| line.starts_with("turn")).unwrap();
        for next in (first_turn..lines.len()).step_by(23) {
            let before = lines[..next].join("\n");
            let game = Game::read(&before, &Context::default());
            let (table, offered) = (game.table.as_ref().unwrap(), offered(&game));
            for line in &offered {
                let mut statement = read_draft(line, &game.names).unwrap();
                if !statement.rolls_mut().is_empty() {
                    table.roll_for(&mut statement, &mut rng).unwrap();
                }
                assert_eq!(table.trial(&mut statement).err(), None, "`{statement}` after\n{before}");
            }
            let gist = |line: &str| line.split([' ', ':']).take(2).collect::<Vec<_>>().join(" ");
            assert!(
                offered.iter().any(|line| gist(line) == gist(lines[next])),
                "`{}` after\n{before}",
                lines[next]
            );
        }
    }
}
