use serde_json::json;

use super::{Tournament, at_once, in_name_order, list, merged, names, seats, text, totals};
use crate::harness::{Club, example_log};

#[test]
fn the_next_round_waits_for_every_confirmation() {
    let club = Club::new();
    let cup = Tournament::new(&club, 6, json!({}));
    let tables = list(&cup.pair()["tables"]).clone();
    let member = |table: usize, chair: usize| club.member(&text(&tables[table]["seats"][chair]["name"]));
    let (reporters, mates) = ([member(0, 0), member(1, 0)], [member(0, 1), member(1, 1)]);
    reporters[1].post(&cup.at("matches"), in_name_order(&tables[0])).refused(403, "not-yours");
    let games = [0, 1].map(|table| cup.report(&reporters[table], &tables[table]));
    let refusal = club.owner.post(&cup.at("rounds"), json!({})).refused(409, "results-missing");
    assert_eq!(refusal["detail"], "Tables 1 and 2 of round 1 have no confirmed result yet.");
    assert!(cup.table().iter().all(|row| row.ends_with("0.00")));

    assert_eq!(
        at_once(|table| mates[table].post(&format!("{}/confirmations", games[table]), json!({})).status),
        [201, 201]
    );
    assert!(list(&cup.read("standings")["standings"]).iter().all(|row| row["games"] == 1));
    assert_eq!(cup.read("")["stage"], "round-due");

    mates[0].post(&format!("{}/disputes", games[0]), json!({"reason": "Miscounted"})).expect(201);
    club.owner.post(&cup.at("rounds"), json!({})).refused(409, "results-missing");
}

#[test]
fn a_result_must_have_the_seats_of_a_table_that_has_none() {
    let club = Club::new();
    let cup = Tournament::new(&club, 8, json!({}));
    club.owner.post(&cup.at("matches"), club.totals(1, [1, 2, 3, 5])).refused(422, "not-a-table");
    let tables = list(&cup.pair()["tables"]).clone();
    let with_first_seat = |player| {
        let mut report = in_name_order(&tables[0]);
        report["scores"][0]["player"] = player;
        club.owner.post(&cup.at("matches"), report)
    };
    with_first_seat(tables[0]["seats"][1]["player"].clone()).refused(422, "bad-table");
    with_first_seat(tables[1]["seats"][0]["player"].clone()).refused(422, "not-a-table");
    assert!(club.owner.all(&cup.at("matches")).is_empty());

    assert_eq!(
        at_once(|_| club.owner.post(&cup.at("matches"), in_name_order(&tables[0])).status),
        [201, 409]
    );
    let game = &club.owner.all(&cup.at("matches"))[0];
    assert_eq!(
        (&game["round"], &game["mission"], &game["played_on"]),
        (&json!(1), &json!(1), &cup.read("")["day"])
    );
}

#[test]
fn a_table_whose_result_is_voided_is_open_again_with_the_same_seats() {
    let club = Club::new();
    let cup = Tournament::new(&club, 8, json!({}));
    let round = cup.pair();
    let wrong = cup.report(&club.owner, &round["tables"][0]);
    club.owner.having_seen(&wrong).delete(&wrong).expect(200);
    assert_eq!(cup.read("rounds/1"), round);
    cup.report(&club.owner, &round["tables"][0]);
    club.owner.post(&format!("{wrong}/restoration"), json!({})).refused(409, "table-has-result");
}

#[test]
fn a_correction_changes_the_standings_and_reseats_nobody() {
    let club = Club::new();
    let cup = Tournament::new(&club, 8, json!({}));
    let tables = list(&cup.pair()["tables"]).clone();
    let games = [0, 1].map(|table| cup.report(&club.owner, &tables[table]));
    let second = cup.pair();
    let last = names(list(&tables[0]["seats"])).into_iter().max().unwrap();
    let correct = |report| club.owner.having_seen(&games[0]).put(&games[0], report);

    correct(in_name_order(&tables[1])).refused(409, "table-has-result");
    correct(totals(&tables[0], |name| if name == last { 50 } else { 20 })).expect(200);
    assert!(cup.table()[..2].iter().any(|row| row.ends_with(&format!(" {last} 1.00"))), "{:?}", cup.table());
    assert_eq!(cup.read("rounds/2"), second);

    club.owner.having_seen(&games[1]).delete(&games[1]).expect(200);
    assert_eq!(club.owner.get(&cup.report(&club.owner, &tables[1])).expect(200)["round"], 1);
}

#[test]
fn a_table_where_all_tie_pays_no_more_than_a_decided_one() {
    let club = Club::new();
    let cup = Tournament::new(&club, 4, json!({}));
    club.owner.post(&cup.at("matches"), totals(&cup.pair()["tables"][0], |_| 30)).expect(201);
    assert_eq!(cup.table(), ["1 Ada 0.50", "1 Bruno 0.50", "1 Carla 0.50", "1 Dana 0.50"]);
}

#[test]
fn a_circle_of_wins_is_in_one_order_on_the_page_in_json_and_in_csv() {
    let club = Club::new();
    let cup = Tournament::new(&club, 3, json!({"tie_breaks": ["head-to-head"]}));
    for order in [["Ada", "Bruno", "Carla"], ["Bruno", "Carla", "Ada"], ["Carla", "Ada", "Bruno"]] {
        let score = |name: &str| 50 - 10 * order.iter().position(|other| *other == name).unwrap() as i32;
        club.owner.post(&cup.at("matches"), totals(&cup.pair()["tables"][0], score)).expect(201);
    }
    let in_json = names(list(&cup.read("standings")["standings"]));
    assert_eq!(in_json.len(), 3);
    for other in [cup.at("standings/poster?format=csv"), format!("/{}", cup.path)] {
        let shown = club.server.nobody().get(&other).text;
        let words = shown.split(|letter: char| !letter.is_alphabetic());
        assert_eq!(
            Vec::from_iter(words.filter(|word| in_json.iter().any(|name| name == word))),
            in_json,
            "{other}"
        );
    }
}

#[test]
fn a_log_is_held_to_the_rank_that_the_organiser_set() {
    let club = Club::new();
    let cup = Tournament::new(&club, 4, json!({}));
    cup.pair();
    for (name, side) in [("Ada", "ultramarines"), ("Bruno", "imperial-fists"), ("Carla", "blood-angels")] {
        club.owner
            .post(&cup.at("rounds/1/moves"), json!({"player": club.player(name), "table": 1, "side": side}))
            .expect(200);
    }
    assert_eq!(names(&seats(&cup.read("rounds/1"))), ["Ada", "Bruno", "Carla", "Dana"]);
    let promoted = example_log(1).replacen(r#"alien "Dana""#, "alien Dana rank 1", 1);
    club.owner.upload(&cup.at("matches"), &promoted).refused(422, "card-allowance");
    club.owner.put(&cup.path, merged(cup.read(""), json!({"rank": 1}))).expect(200);
    assert_eq!(club.owner.upload(&cup.at("matches"), &promoted).expect(201)["evidence"], "log");
    assert_eq!(cup.read("")["stage"], "round-due");
}

#[test]
fn standings_that_have_not_changed_answer_304() {
    let club = Club::new();
    let cup = Tournament::new(&club, 4, json!({}));
    let holder = club.owner.with("If-None-Match", club.owner.get(&cup.at("standings")).header("ETag"));
    assert_eq!(holder.get(&cup.at("standings")).status, 304);
    cup.play_round();
    assert_eq!(holder.get(&cup.at("standings")).expect(200)["standings"][0]["why"], "More points: 1 to 0.67");
}
