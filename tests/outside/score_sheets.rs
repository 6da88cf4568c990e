use serde_json::{Value, json};

use crate::harness::Club;

/// Ada against Dana in mission 1. The seats say who played.
fn sheet(squad: Value) -> Value {
    let mut ultramarines = json!({"side": "ultramarines", "kills": {"gretchin": 4, "ork": 2}, "losses": {"bolter": 1, "commander": 1}});
    ultramarines.as_object_mut().unwrap().extend(squad.as_object().unwrap().clone());
    json!({"mission": 1, "played_on": "2026-03-01", "sheet": {"squads": [ultramarines], "primary": "ultramarines"}})
}

fn with_two_orders() -> Value {
    let marines = ["bolter", "bolter", "bolter", "plasma-gun"];
    sheet(
        json!({"loadout": {"commander": "heavy-bolter", "marines": marines, "orders": ["fire", "move-it"]}}),
    )
}

#[test]
fn the_service_works_out_a_sheets_totals() {
    let club = Club::new();
    let campaign = club.campaign();
    let game = club.member("Ada").post(&campaign.at("matches"), sheet(json!({}))).expect(201);
    assert_eq!(game["evidence"], "sheet");
    let scores = game["scores"]
        .as_array()
        .unwrap()
        .iter()
        .map(|score| json!([score["name"], score["score"], score["commander_lost"]]));
    assert_eq!(
        Value::from_iter(scores),
        json!([["Ada", 4 * 2 + 2 * 3 + 30 - 15, true], ["Dana", 15, false]])
    );

    let mut miscounted = sheet(json!({}));
    miscounted["scores"] = json!([{"side": "ultramarines", "player": club.player("Ada"), "score": 30}]);
    club.owner.post(&campaign.at("matches"), miscounted).refused(422, "score-differs");
}

#[test]
fn a_sheet_is_held_to_the_box_unless_an_organiser_accepts_it() {
    let club = Club::new();
    let (matches, mut report) = (club.campaign().at("matches"), sheet(json!({"kills": {"dreadnought": 5}})));
    assert_eq!(
        club.owner.post(&matches, report.clone()).refused(422, "token-supply")["sheet_faults"][0]["kind"],
        "dreadnought"
    );
    report["accept_faults"] = "We had two boxes".into();
    club.member("Ada").post(&matches, report.clone()).refused(403, "role-needed");
    assert_eq!(club.owner.post(&matches, report).expect(201)["accepted_because"], "We had two boxes");
}

#[test]
fn a_sheet_is_held_to_the_allowance_of_its_day_and_flagged_if_that_shrinks() {
    let club = Club::new();
    let campaign = club.campaign();
    let promotion = campaign.play(2, [70, 20, 20, 40]);
    let mut report = with_two_orders();
    club.owner.post(&campaign.at("matches"), report.clone()).refused(422, "card-allowance");
    report["played_on"] = "2026-03-02".into();
    let game = campaign.report(&club.owner, report);

    club.owner.having_seen(&promotion).delete(&promotion).expect(200);
    assert_eq!(club.owner.get(&game).expect(200)["notices"][0]["notice"]["code"], "over-allowance");
    assert_eq!(
        club.owner.having_seen(&game).patch(&game, json!({"played_on": "2026-02-01"})).expect(200)["evidence"],
        "sheet"
    );
}

#[test]
fn in_a_league_the_sheet_must_say_who_played() {
    let club = Club::new();
    let (campaign, elio) = (club.campaign(), club.add_player("Elio"));
    club.owner.post(&campaign.at("seats"), json!({"player": elio, "side": "ultramarines"})).expect(201);
    let mut report = sheet(json!({}));
    club.owner.post(&campaign.at("matches"), report.clone()).refused(422, "who-played");
    report["scores"] = json!([{"side": "ultramarines", "player": elio}]);
    campaign.report(&club.owner, report);
    assert_eq!(campaign.career("Elio"), (1, 0));
}
