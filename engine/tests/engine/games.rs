//! Whole games.

use serde_json::Value;
use starquest_engine::{Context, Game, Status, adjudicate};

pub(crate) fn all() -> Vec<(String, String)> {
    crate::files("games", "sqlog")
}

#[test]
fn the_example_games_get_their_scores() {
    let expected: Value = serde_json::from_str(include_str!("../games/verdicts.json")).unwrap();
    for (name, log) in all() {
        let verdict = serde_json::to_value(adjudicate(&log)).unwrap();
        assert_eq!(verdict["faults"], serde_json::json!([]), "{name}");
        for field in ["status", "finished", "scores", "winners"] {
            assert_eq!(verdict[field], expected[&name][field], "{name}: {field}");
        }
    }
}

#[test]
fn a_stored_game_has_no_names_and_keeps_its_scores_and_lines() {
    for (name, log) in all() {
        let game = Game::read(&log, &Context::default());
        let (verdict, stored, strict) = (game.verdict(), game.stored().unwrap(), game.strict().unwrap());
        assert!(verdict.sides.iter().all(|tally| !stored.contains(&tally.player)), "{name}");
        assert_eq!(stored.lines().count(), strict.lines().count());
        let named = Game::read(&strict, &Context::default());
        assert_eq!(named.stored(), Some(stored), "{name}");
        let again = named.verdict();
        assert_eq!((again.status, &again.scores), (Status::Legal, &verdict.scores), "{name}");
        assert_eq!((again.title, again.date), (verdict.title, verdict.date));
        assert_eq!(again.sides[0].player, verdict.sides[0].player);
    }
}
