//! Whole games.

use serde_json::Value;
use starquest_engine::{Context, Event, Game, Rule, Status, Verdict, adjudicate, decode};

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

#[test]
fn a_log_that_is_cut_short_is_never_finished() {
    let (_, log) = &all()[0];
    for (at, _) in log.trim_end().match_indices('\n').step_by(9) {
        let verdict = adjudicate(&log[..at]);
        assert_eq!((verdict.status, verdict.finished), (Status::Legal, false), "at {at}");
    }
}

#[test]
fn a_file_as_people_save_it_reads_the_same() {
    let (_, log) = &all()[0];
    let pasted = log.replace(" \"", " “").replace('"', "”").replace(' ', "\u{a0}").replace('\n', " \r\n");
    let utf_16: Vec<u8> =
        [0xfeff].into_iter().chain(pasted.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let windows = encoding_rs::WINDOWS_1252.encode(&pasted).0;
    for bytes in [pasted.as_bytes(), &utf_16, &windows, log.replace('\n', "\r").as_bytes()] {
        assert_eq!(adjudicate(&decode(bytes)), adjudicate(log));
    }
}

/// One marine stays aboard while the alien plays his whole deck, and then come these lines.
fn after_the_last_card(lines: &str) -> Verdict {
    let events = Event::ALL.iter().flat_map(|event| std::iter::repeat_n(event, event.copies().into()));
    let terms = |event: &Event| if *event == Event::NewOrders { " UM fire" } else { "" };
    let rounds: String =
        events.map(|event| format!("turn UM\nturn alien\nevent {event}{}\n", terms(event))).collect();
    let squad = "squad UM Ada commander heavy-bolter marines bolter bolter bolter plasma-gun";
    adjudicate(&format!("map crossroads\nalien Dana\n{squad}\nplace UM4 f1\n{rounds}{lines}"))
}

#[test]
fn the_game_ends_a_turn_after_the_last_card_and_those_aboard_are_lost() {
    let verdict = after_the_last_card("turn UM\nend");
    assert_eq!((verdict.status, verdict.figures.len()), (Status::Legal, 0));
    assert_eq!(verdict.scores.into_values().collect::<Vec<_>>(), [-10, 10 + 30 + 15]);
    for wrong in
        ["end", "turn UM\nend early", "turn UM\nturn UM", "turn UM\nturn alien\nevent frenzy\nturn UM\nend"]
    {
        let rules: Vec<_> = after_the_last_card(wrong).faults.iter().map(|fault| fault.rule).collect();
        assert_eq!(rules, [Rule::GameEnd], "{wrong}");
    }
}
