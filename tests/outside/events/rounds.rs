use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Tournament, at_once, list, merged, names, seats, sizes, text};
use crate::harness::Club;

#[test]
fn sixteen_mixed_players_never_meet_twice_in_five_rounds() {
    let club = Club::new();
    let cup = Tournament::new(&club, 16, json!({"pairing": "mixed", "rounds": 5}));
    let mut met = BTreeSet::new();
    for number in 1..=5 {
        let round = cup.play_round();
        assert_eq!((&round["number"], &round["mission"]), (&json!(number), &json!(number)));
        for table in list(&round["tables"]) {
            let names = names(list(&table["seats"]));
            met.extend(names.iter().flat_map(|one| {
                names.iter().filter(move |&other| other > one).map(move |other| format!("{one} {other}"))
            }));
        }
    }
    assert_eq!(met.len(), 16 * 15 / 2);
    assert_eq!(cup.read("")["stage"], "finished");
    club.owner.post(&cup.at("rounds"), json!({})).refused(409, "tournament-over");
}

#[test]
fn the_same_seed_gives_the_same_seating() {
    let club = Club::new();
    let first_round = |seed| seats(&Tournament::new(&club, 12, json!({"seed": seed})).pair());
    assert_eq!(first_round(1), first_round(1));
    assert_ne!(first_round(1), first_round(2));
}

#[test]
fn a_round_says_what_it_could_not_avoid() {
    let club = Club::new();
    let cup = Tournament::new(&club, 7, json!({}));
    assert_eq!(cup.play_round()["unavoided"], json!([]));
    let second = cup.pair();
    let rematches =
        list(&second["unavoided"]).iter().filter(|found| found["compromise"]["code"] == "rematch");
    assert_eq!(rematches.count(), 3);
    assert!(text(&second["remarks"][0]).ends_with(": have met before"), "{second}");
}

#[test]
fn five_players_at_one_table_have_one_bye_each_and_byes_score() {
    let club = Club::new();
    let cup = Tournament::new(&club, 5, json!({"rounds": 5, "boxes": 1}));
    let mut byes: Vec<_> = (0..5).flat_map(|_| names(list(&cup.play_round()["byes"]))).collect();
    byes.sort();
    assert_eq!(byes, ["Ada", "Bruno", "Carla", "Dana", "Elio"]);
    assert_eq!(cup.table(), ["1 Ada 4.50", "2 Bruno 3.50", "3 Carla 2.50", "4 Dana 1.50", "5 Elio 0.50"]);
    assert!(club.owner.all(&club.at("leaderboard")).iter().all(|row| row["games"] == 4));

    club.owner.put(&cup.path, merged(cup.read(""), json!({"bye_points": 1}))).expect(200);
    assert_eq!(cup.table()[4], "5 Elio 1.00");
}

#[test]
fn two_requests_at_once_pair_one_round() {
    let club = Club::new();
    let cup = Tournament::new(&club, 8, json!({}));
    assert_eq!(at_once(|_| club.owner.post(&cup.at("rounds"), json!({})).status), [201, 409]);
    assert_eq!(club.owner.all(&cup.at("rounds")).len(), 1);
}

#[test]
fn a_request_that_is_sent_again_gives_the_round_that_it_paired() {
    let club = Club::new();
    let (cup, owner) = (Tournament::new(&club, 8, json!({})), club.owner.with("Idempotency-Key", "once"));
    assert_eq!(
        owner.post(&cup.at("rounds"), json!({})).expect(201),
        owner.post(&cup.at("rounds"), json!({})).expect(201)
    );
}

#[test]
fn only_the_latest_round_is_undone_and_only_without_results() {
    let club = Club::new();
    let cup = Tournament::new(&club, 8, json!({}));
    cup.play_round();
    let game = cup.report(&club.owner, &cup.pair()["tables"][0]);
    club.owner.delete(&cup.at("rounds/1")).refused(409, "not-latest-round");
    club.owner.delete(&cup.at("rounds/2")).refused(409, "table-has-result");
    club.owner.having_seen(&game).delete(&game).expect(200);
    club.owner.delete(&cup.at("rounds/2")).expect(204);
    club.owner.get(&cup.at("rounds/2")).refused(404, "not-found");
    club.owner.post(&format!("{game}/restoration"), json!({})).refused(422, "not-a-table");
    club.owner.delete(&cup.path).refused(409, "tournament-has-games");
}

#[test]
fn a_player_is_moved_by_hand_unless_a_table_would_break_or_has_a_result() {
    let club = Club::new();
    let cup = Tournament::new(&club, 6, json!({}));
    let round = cup.pair();
    let seat = |table: usize, chair: usize| round["tables"][table]["seats"][chair].clone();
    let send = |wanted: Value| club.owner.post(&cup.at("rounds/1/moves"), wanted);

    let swapped = send(json!({"player": seat(0, 0)["player"], "table": 2, "side": "alien"})).expect(200);
    assert_eq!(swapped["tables"][1]["seats"][2]["name"], seat(0, 0)["name"]);
    assert_eq!(swapped["tables"][0]["seats"][0]["name"], seat(1, 2)["name"]);
    send(json!({"player": seat(0, 0)["player"]})).refused(422, "bad-move");
    send(json!({"player": seat(0, 0)["player"], "table": 9, "side": "alien"})).refused(422, "bad-move");
    send(json!({"player": club.add_player("Zoe"), "table": 1, "side": "alien"})).refused(422, "not-entered");

    let away = send(json!({"player": seat(1, 0)["player"], "away": true})).expect(200);
    assert_eq!((sizes(&away), &away["byes"]), (vec![3, 2], &json!([])));
    cup.report(&club.owner, &away["tables"][1]);
    send(json!({"player": seat(0, 1)["player"], "table": 2, "side": "alien"}))
        .refused(409, "table-has-result");

    let closed = club.owner.delete(&cup.at("rounds/1/tables/1")).expect(200);
    assert_eq!((&closed["tables"][0]["number"], list(&closed["byes"]).len()), (&json!(2), 3));
    assert_eq!(cup.read("")["stage"], "round-due");
}

#[test]
fn the_finalists_pick_in_order_of_seed_and_the_final_orders_the_top() {
    let club = Club::new();
    let cup = Tournament::new(&club, 4, json!({"rounds": 1, "final_table": true}));
    cup.play_round();
    let (ada, bruno) = (club.member("Ada"), club.member("Bruno"));
    let last = cup.pair();
    assert_eq!(
        (&last["is_final"], &last["pick"]["name"], &last["unavoided"]),
        (&json!(true), &json!("Ada"), &json!([]))
    );

    let picks = cup.at("rounds/2/picks");
    bruno.post(&picks, json!({"side": "alien"})).refused(403, "not-yours");
    ada.post(&picks, json!({"side": "alien"})).expect(200);
    bruno.post(&picks, json!({"side": "alien"})).refused(409, "side-taken");
    bruno.post(&picks, json!({"side": "blood-angels"})).expect(200);
    let seated = club.owner.post(&picks, json!({"side": "imperial-fists"})).expect(200);
    assert_eq!(names(&seats(&seated)), ["Dana", "Carla", "Bruno", "Ada"]);
    club.owner.post(&picks, json!({"side": "ultramarines"})).refused(409, "no-pick-due");

    club.owner
        .post(
            &cup.at("matches"),
            super::totals(&seated["tables"][0], |name| if name == "Carla" { 60 } else { 30 }),
        )
        .expect(201);
    assert_eq!(cup.table(), ["1 Carla 0.33", "2 Ada 1.00", "3 Bruno 0.67", "4 Dana 0.00"]);
    let standings = cup.read("standings");
    assert_eq!(
        (&standings["finished"], &standings["standings"][0]["why"]),
        (&json!(true), &json!("Scored more in the final: 60 to 30"))
    );
    club.owner.put(&cup.path, merged(cup.read(""), json!({"rounds": 2}))).refused(422, "out-of-range");
}

#[test]
fn the_clock_runs_stops_and_is_given_more_time() {
    let club = Club::new();
    let cup = Tournament::new(&club, 4, json!({"round_minutes": 90}));
    assert_eq!(cup.pair()["clock"], json!({"seconds_left": 5400, "ends_at": null}));
    let set = |change| club.owner.patch(&cup.at("rounds/1/clock"), change).expect(200)["clock"].take();
    assert_eq!(set(json!({"add_minutes": 5}))["seconds_left"], 5700);
    let running = set(json!({"running": true}));
    assert!(running["ends_at"].is_string());
    assert_eq!(cup.read("rounds/1")["clock"]["ends_at"], running["ends_at"]);
    assert_eq!(
        set(json!({"running": false, "minutes": 3, "add_minutes": -10})),
        json!({"seconds_left": 0, "ends_at": null})
    );
}

#[test]
fn a_plan_that_cannot_be_used_names_its_field_and_stores_nothing() {
    let club = Club::new();
    let ada = club.player("Ada");
    for (wrong, code, field) in [
        (json!({"rounds": 0}), "out-of-range", "rounds"),
        (json!({"rank": 5}), "out-of-range", "rank"),
        (json!({"boxes": 0}), "out-of-range", "boxes"),
        (json!({"bye_points": 2}), "bye-points", "bye_points"),
        (json!({"tie_breaks": ["wins", "wins"]}), "listed-twice", "tie_breaks[1]"),
        (json!({"missions": [1, 13]}), "unknown-mission", "missions[1]"),
        (json!({"players": [ada, ada]}), "listed-twice", "players[1]"),
        (json!({"players": [ada, club.path.replace("/clubs/", "")]}), "unknown-player", "players[1]"),
    ] {
        let plan = merged(json!({"name": "Cup", "rounds": 3, "pairing": "swiss"}), wrong);
        assert_eq!(club.owner.post(&club.at("tournaments"), plan).refused(422, code)["field"], field);
    }
    assert_eq!(club.owner.all(&club.at("tournaments")), [Value::Null; 0]);
}
