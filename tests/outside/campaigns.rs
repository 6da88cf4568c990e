//! From totals to standings.

use serde_json::{Value, json};

use crate::harness::Club;

fn seat(club: &Club, name: &str, side: &str) -> Value {
    json!({"player": club.player(name), "side": side})
}

fn duel(club: &Club, day: u8, squad: (&str, &str, i32), alien: (&str, i32)) -> Value {
    json!({"mission": 3, "played_on": format!("2026-03-{day:02}"), "scores": [
        {"player": club.player(squad.0), "side": squad.1, "score": squad.2},
        {"player": club.player(alien.0), "side": "alien", "score": alien.1},
    ]})
}

#[test]
fn totals_become_ranks_awards_and_allowances() {
    let club = Club::new();
    let campaign = club.campaign_with(json!({"missions": [3, 1]}));
    let game = club.owner.get(&campaign.play(1, [70, 38, 5, 65])).expect(200);
    assert_eq!((&game["status"], &game["evidence"]), (&json!("confirmed"), &json!("totals")));
    assert_eq!(game["steps"][1]["message"], "38 points: 2 honour badges, 2 in all.");
    assert_eq!(game["steps"][1]["rule"], "score-band");

    assert_eq!(
        campaign.table(),
        ["Ada 1 0 1 1 70", "Dana 0 2 1 0 65", "Bruno 0 2 1 0 38", "Carla 0 0 1 0 5"]
    );
    assert_eq!(campaign.row("Ada")["rank_name"], "Lieutenant Primus");
    assert_eq!(campaign.row("Bruno")["next"], json!({"orders": 1, "equipment": 6}));
    assert_eq!(campaign.row("Dana")["next"], json!({"events": 0, "reinforcements": 2}));
    assert_eq!(club.owner.get(&campaign.path).expect(200)["next_mission"], 1);
}

#[test]
fn the_first_to_the_top_rank_wins_and_later_games_do_not_count() {
    let club = Club::new();
    let campaign = club.campaign();
    for day in 1..=3 {
        campaign.play(day, [70, 5, 5, 20]);
    }
    assert_eq!(campaign.row("Ada")["chance"]["code"], "win");
    campaign.play(4, [70, 5, 5, 20]);
    campaign.play(5, [5, 70, 5, 20]);
    let standings = campaign.standings();
    assert_eq!((&standings["finished"], &standings["winners"]), (&json!(true), &json!(["Ada"])));
    assert_eq!(standings["notices"][0]["notice"]["code"], "game-after-end");
    assert_eq!(campaign.career("Bruno"), (0, 0));
}

#[test]
fn a_total_that_no_game_gives_draws_a_warning() {
    let club = Club::new();
    let game = club.owner.post(&club.campaign().at("matches"), club.totals(1, [20, 20, 20, 33])).expect(201);
    assert_eq!(game["warnings"][0]["code"], "not-in-fives");
}

#[test]
fn a_table_that_cannot_be_is_refused_and_nothing_is_stored() {
    let club = Club::new();
    let (matches, stranger) = (club.campaign().at("matches"), club.add_player("Elio"));
    let other_club = club.owner.post("/clubs", json!({"name": "Other"})).id();
    let foreigner = club.owner.post(&format!("/clubs/{other_club}/players"), json!({"name": "Ada"})).id();
    let cases = [
        ("/scores/0/player", json!(club.player("Bruno")), "squad-is-fixed"),
        ("/scores/0/player", json!(stranger), "bad-seat"),
        ("/scores/0/player", json!(foreigner), "unknown-player"),
        ("/scores/0/player", json!("7"), "unknown-player"),
        ("/scores/0/player", json!(null), "required"),
        ("/scores/3/side", json!("ultramarines"), "alien-is-a-player"),
        ("/scores/0/score", json!(i32::MAX), "out-of-range"),
        ("/scores", json!([]), "required"),
        ("/mission", json!(13), "unknown-mission"),
        ("/played_on", json!("0026-03-01"), "out-of-range"),
        ("/played_on", json!(null), "required"),
    ];
    for (pointer, value, code) in cases {
        let mut report = club.totals(1, [20, 20, 20, 40]);
        *report.pointer_mut(pointer).unwrap() = value;
        club.owner.post(&matches, report).refused(422, code);
    }
    assert!(club.owner.all(&matches).is_empty());
}

#[test]
fn a_league_player_may_hold_a_squad_and_the_alien_but_not_both_in_one_game() {
    let club = Club::new();
    let seats = [
        seat(&club, "Ada", "ultramarines"),
        seat(&club, "Ada", "alien"),
        seat(&club, "Bruno", "ultramarines"),
    ];
    let league = club.campaign_with(json!({"seats": seats}));
    league.report(&club.owner, duel(&club, 1, ("Bruno", "ultramarines", 20), ("Ada", 40)));
    assert_eq!(league.row("Ada")["side"], "alien");
    club.owner
        .post(&league.at("matches"), duel(&club, 2, ("Ada", "ultramarines", 20), ("Ada", 40)))
        .refused(422, "bad-table");

    let two_squads = json!({"name": "Two", "seats": [seat(&club, "Ada", "ultramarines"), seat(&club, "Ada", "blood-angels")]});
    assert_eq!(
        club.owner.post(&club.at("campaigns"), two_squads).refused(422, "squad-is-fixed")["field"],
        "seats[1]"
    );
}

#[test]
fn the_shared_alien_is_one_career_and_each_game_is_credited_to_its_player() {
    let club = Club::new();
    let league =
        club.campaign_with(json!({"seats": [seat(&club, "Ada", "ultramarines"), {"side": "alien"}]}));
    league.report(&club.owner, duel(&club, 1, ("Ada", "ultramarines", 20), ("Bruno", 40)));
    let second = league.report(&club.owner, duel(&club, 2, ("Ada", "ultramarines", 20), ("Carla", 40)));
    assert_eq!(league.career("Alien"), (2, 0));
    assert_eq!(club.owner.get(&second).expect(200)["scores"][1]["name"], "Carla");
}

#[test]
fn a_stand_in_takes_the_aliens_career_and_a_guest_takes_none() {
    let club = Club::new();
    let (campaign, elio) = (club.campaign(), club.add_player("Elio"));
    let mut report = club.totals(1, [20, 20, 20, 40]);
    report["scores"][0] = json!({"side": "ultramarines", "guest": true, "score": 20});
    report["scores"][3] =
        json!({"side": "alien", "player": elio, "seat": campaign.row("Dana")["seat"], "score": 40});
    campaign.report(&club.owner, report.clone());
    assert_eq!(
        [campaign.career("Ada"), campaign.career("Bruno"), campaign.career("Dana")],
        [(0, 0), (0, 1), (1, 0)]
    );

    report["scores"][0] = json!({"side": "ultramarines", "player": club.player("Dana"), "seat": campaign.row("Ada")["seat"], "score": 20});
    club.owner.post(&campaign.at("matches"), report).refused(422, "stand-in-for-squad");
}

#[test]
fn a_friendly_moves_no_rank() {
    let club = Club::new();
    let campaign = club.campaign();
    let mut swapped = duel(&club, 1, ("Dana", "ultramarines", 70), ("Ada", 40));
    club.owner.post(&club.at("matches"), swapped.clone()).expect(201);
    swapped["friendly"] = true.into();
    campaign.report(&club.owner, swapped);
    assert!(campaign.table().iter().all(|row| row.ends_with("0 0 0 0 0")));
    assert_eq!(club.owner.all(&club.at("matches")).len(), 2);
}

#[test]
fn leaving_and_coming_back_resumes_the_same_career() {
    let club = Club::new();
    let campaign = club.campaign();
    campaign.play(1, [70, 20, 20, 40]);
    club.member("Ada")
        .delete(&format!("/seats/{}", campaign.row("Ada")["seat"].as_str().unwrap()))
        .expect(200);
    club.owner.post(&campaign.at("matches"), club.totals(2, [20, 20, 20, 40])).refused(422, "seat-has-left");
    club.owner.post(&campaign.at("seats"), seat(&club, "Ada", "blood-angels")).refused(409, "squad-is-fixed");
    club.owner.post(&campaign.at("seats"), seat(&club, "Ada", "ultramarines")).expect(201);
    assert_eq!((campaign.career("Ada"), &campaign.row("Ada")["retired"]), ((1, 0), &json!(false)));
    club.owner.post(&campaign.at("seats"), seat(&club, "Ada", "ultramarines")).refused(409, "seat-clash");
}

#[test]
fn a_house_rule_changed_in_mid_season_shows_its_effect_first() {
    let club = Club::new();
    let campaign = club.campaign();
    campaign.play(1, [40, 40, 20, 35]);
    let settings = json!({"house_rules": {"tie": "all-win"}});
    let preview = club
        .owner
        .post(&campaign.at("previews"), json!({"change": "settings", "settings": settings}))
        .expect(200);
    assert_eq!(preview["changes"].as_array().unwrap().len(), 2);
    assert_eq!(preview["changes"][0]["after"], json!({"rank": 1, "awards": 0}));
    assert_eq!(campaign.career("Ada"), (0, 2));

    club.owner.patch(&campaign.path, settings).expect(200);
    assert_eq!(campaign.standings(), preview["after"]);
    club.owner
        .patch(&campaign.path, json!({"house_rules": {"squads_to_promote": 4}}))
        .refused(422, "bad-house-rules");
}

#[test]
fn only_a_campaign_with_no_games_can_be_deleted() {
    let club = Club::new();
    let (unused, played) = (club.campaign(), club.campaign());
    played.play(1, [20, 20, 20, 40]);
    club.owner.delete(&unused.path).expect(204);
    club.owner.delete(&played.path).refused(409, "campaign-has-games");
    assert_eq!(club.owner.all(&club.at("campaigns")).len(), 1);
}
