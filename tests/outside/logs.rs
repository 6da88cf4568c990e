//! Logs become results.

use serde_json::{Value, json};

use crate::harness::{Club, Database, Server, example_log, starquest};

/// The shortest whole game, with no date. Ada's marine takes these steps out of the dock.
fn short_game(header: &str, path: &str) -> String {
    format!(
        "map crossroads\nalien Dana\n{header}\n\
         squad UM Ada commander heavy-bolter marines bolter bolter bolter plasma-gun\n\
         turn UM\nUM1 move {path}\nUM1 scan\nend early\n"
    )
}

#[test]
fn the_example_campaign_runs_from_its_logs() {
    let club = Club::new();
    let campaign = club.campaign();
    for number in 1..=7 {
        let game = club.owner.upload(&campaign.at("matches"), example_log(number)).expect(201);
        assert_eq!(
            [&game["status"], &game["evidence"], &game["mission"]],
            [&json!("confirmed"), &json!("log"), &json!(number)]
        );
    }
    assert_eq!(
        campaign.table(),
        ["Ada 4 1 7 2 393", "Dana 3 1 7 2 405", "Bruno 2 4 7 1 267", "Carla 1 1 7 2 303"]
    );
    assert_eq!(campaign.standings()["winners"], json!(["Ada"]));

    let spreadsheet = format!("{}/examples/campaign/results-by-game.csv", env!("CARGO_MANIFEST_DIR"));
    let printed: Value =
        serde_json::from_slice(&starquest(&["standings", &spreadsheet, "--json"]).output().unwrap().stdout)
            .unwrap();
    for (row, served) in printed["standings"]
        .as_array()
        .unwrap()
        .iter()
        .zip(campaign.standings()["standings"].as_array().unwrap())
    {
        assert!(row.as_object().unwrap().iter().all(|(key, value)| served[key] == *value), "{row} {served}");
    }
}

#[test]
fn a_match_records_each_squads_weapons_and_cards() {
    let club = Club::new();
    let game = club.owner.upload(&club.campaign().at("matches"), example_log(1)).expect(201);
    let ada = &game["verdict"]["sides"][0];
    assert_eq!([&ada["player"], &ada["loadout"]["commander"]], ["Ada", "heavy-bolter"]);
    assert_eq!(ada["loadout"]["equipment"].as_array().unwrap().len(), 4);
}

#[test]
fn a_log_may_claim_only_what_its_players_had_on_its_day_pending_results_counted() {
    let club = Club::new();
    let (matches, ada) = (club.campaign().at("matches"), club.member("Ada"));
    let problem = ada.upload(&matches, example_log(2)).refused(422, "card-allowance");
    assert_eq!(problem["verdict"]["faults"][0]["line"], 6);
    assert_eq!(ada.upload(&matches, example_log(1)).expect(201)["status"], "pending");
    ada.upload(&matches, example_log(2).replace("2026-03-12", "2026-03-04")).refused(422, "card-allowance");
    ada.upload(&matches, example_log(2)).expect(201);
}

#[test]
fn a_later_log_stays_flagged_when_what_it_claimed_is_voided() {
    let club = Club::new();
    let campaign = club.campaign();
    let [first, second] =
        [1, 2].map(|number| club.owner.upload(&campaign.at("matches"), example_log(number)).id());
    let first = format!("/matches/{first}");
    club.owner.having_seen(&first).delete(&first).expect(200);
    let notice = &campaign.standings()["notices"][0];
    assert_eq!([&notice["entry"], &notice["notice"]["code"]], [&second, "over-allowance"]);
    assert_eq!(campaign.career("Ada"), (1, 0));
}

#[test]
fn the_same_log_twice_is_one_match_and_one_other_die_makes_two() {
    let club = Club::new();
    let (matches, log) = (club.campaign().at("matches"), example_log(1));
    let first = club.owner.upload(&matches, &log).id();
    let resaved = format!("# Sent again\r\n{}", log.to_uppercase().replace('\n', "\r\n"));
    assert_eq!(club.owner.upload(&matches, resaved).refused(409, "duplicate-log")["first"], first);
    club.owner.upload(&club.campaign().at("matches"), &log).expect(201);

    club.owner.upload(&matches, log.replacen("BA4 fire g9 dice 0 0", "BA4 fire g9 dice 0 1", 1)).expect(201);

    let first = format!("/matches/{first}");
    club.owner.having_seen(&first).delete(&first).expect(200);
    club.owner.upload(&matches, &log).expect(201);
    club.owner.post(&format!("{first}/restoration"), json!({})).refused(409, "duplicate-log");
}

#[test]
fn a_log_that_is_no_whole_game_is_refused_with_its_verdict_whatever_the_organiser_says() {
    let club = Club::new();
    let (matches, log) =
        (club.campaign().at("matches?played_on=2026-03-01&accept_faults=Please"), example_log(1));
    let cut_short = &log[..log.rfind("turn").unwrap()];
    assert_eq!(
        club.owner.upload(&matches, cut_short).refused(422, "unfinished-log")["verdict"]["finished"],
        false
    );
    assert_eq!(
        club.owner.upload(&matches, log.replace("mission", "xyzzy")).refused(422, "syntax")["verdict"]["status"],
        "unreadable"
    );
    club.owner.upload(&matches, short_game("place ork k7", "f1")).refused(422, "log-is-a-position");
    assert!(club.owner.all(&matches).is_empty());
}

#[test]
fn an_organiser_accepts_a_slip_with_a_recorded_reason() {
    let club = Club::new();
    let (matches, log) = (club.campaign().at("matches?played_on=2026-03-01"), short_game("", "f1 f2 l2"));
    let fault = club.owner.upload(&matches, &log).expect(422)["verdict"]["faults"][0].clone();
    assert_eq!(fault["line"], 6);
    let accepting = format!("{matches}&accept_faults=Nobody+noticed");
    club.member("Ada").upload(&accepting, &log).refused(403, "role-needed");

    let game = club.owner.upload(&accepting, &log).expect(201);
    assert_eq!(
        [&game["accepted_because"], &game["verdict"]["faults"][0]["rule"]],
        [&json!("Nobody noticed"), &fault["rule"]]
    );
    let stored = club.owner.get(&format!("/matches/{}/log", game["id"].as_str().unwrap())).text;
    let line = game["verdict"]["faults"][0]["line"].as_u64().unwrap() as usize;
    assert!(stored.lines().nth(line - 1).unwrap().starts_with("UM1 move"));
}

#[test]
fn the_query_gives_what_the_log_leaves_out() {
    let club = Club::new();
    let (matches, log) = (club.campaign().at("matches"), short_game("", "f1"));
    assert_eq!(club.owner.upload(&matches, &log).refused(422, "required")["field"], "played_on");
    let details = format!("{matches}?played_on=2026-04-01&mission=5");
    let day_and_mission = |log: &str| {
        let game = club.owner.upload(&details, log).expect(201);
        json!([game["played_on"], game["mission"]])
    };
    assert_eq!(day_and_mission(&log), json!(["2026-04-01", 5]));
    assert_eq!(day_and_mission(&example_log(1)), json!(["2026-03-05", 1]));
}

#[test]
fn names_that_are_not_the_clubs_are_matched_by_side_where_that_is_unambiguous() {
    let club = Club::new();
    let (campaign, log) = (club.campaign(), example_log(1).replace("\"Ada\"", "\"xX_Captain_Xx\""));
    let game = club.owner.upload(&campaign.at("matches"), &log).expect(201);
    assert_eq!(game["scores"][0]["name"], "Ada");

    let (league, elio) = (club.campaign(), club.add_player("Elio"));
    club.owner.post(&league.at("seats"), json!({"player": elio, "side": "ultramarines"})).expect(201);
    club.owner.upload(&league.at("matches"), &log).refused(422, "unknown-log-player");
    league.report(&club.owner, json!({"log": log, "scores": [{"side": "ultramarines", "player": elio}]}));
    assert_eq!(league.row("Elio")["games"], 1);
}

#[test]
fn a_log_reads_the_same_however_it_was_saved() {
    let club = Club::new();
    club.owner.patch(&format!("/players/{}", club.player("Ada")), json!({"name": "Müller"})).expect(200);
    let log =
        example_log(1).replace("\"Ada\"", "“Müller”").replace(" move ", "\u{a0}move ").replace('\n', "\r\n");
    let utf_16: Vec<u8> = format!("\u{feff}{log}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252 = log.replace('“', "\u{93}").replace('”', "\u{94}").chars().map(|c| c as u8).collect();
    for file in [utf_16, windows_1252] {
        let game = club.owner.upload(&club.at("matches"), file);
        let path = format!("/matches/{}", game.id());
        assert_eq!(
            [&game.expect(201)["scores"][0]["name"], &game.expect(201)["scores"][0]["score"]],
            [&json!("Müller"), &json!(15)]
        );
        club.owner.having_seen(&path).delete(&path).expect(200);
    }
}

#[test]
fn a_stored_log_follows_its_players_names_and_forgets_them() {
    let club = Club::new();
    let log = format!("# Carla's notes\n{}", example_log(1).replace("Example campaign", "Carla's evening"));
    let game = format!("/matches/{}", club.owner.upload(&club.campaign().at("matches"), log).id());
    assert!(club.owner.get(&format!("{game}/log")).text.contains("squad BA \"Carla\""));
    club.owner.delete(&format!("/players/{}", club.player("Carla"))).expect(200);
    assert!(club.owner.get(&format!("{game}/log")).text.contains("squad BA \"Anonymous 1\""));
    assert!(![&game, &format!("{game}/log")].iter().any(|path| club.owner.get(path).text.contains("Carla")));
}

#[test]
fn a_verdict_stays_when_the_rules_change_and_a_log_must_follow_the_campaigns() {
    let club = Club::new();
    let campaign = club.campaign();
    let game = format!("/matches/{}", club.owner.upload(&campaign.at("matches"), example_log(1)).id());
    let on_record = || {
        (club.owner.get(&game).expect(200)["verdict"].clone(), club.owner.get(&format!("{game}/log")).text)
    };
    let before = on_record();
    club.owner.patch(&campaign.path, json!({"house_rules": {"marine_kills": "killer"}})).expect(200);
    assert_eq!(on_record(), before);

    let matches = campaign.at("matches?played_on=2026-04-01");
    club.owner
        .upload(&matches, short_game("rules supplement-2008 marine-kills=alien", "f1"))
        .refused(422, "log-under-other-rules");
    assert_eq!(
        club.owner.upload(&matches, short_game("", "f1")).expect(201)["verdict"]["settings"]["marine_kills"],
        "killer"
    );
}

#[test]
fn the_demo_is_a_filled_club_that_leaves_nothing_behind() {
    let database = Database::new();
    let server = Server::with(&database, |command| _ = command.arg("--demo"));
    let password = server.welcome.split("password ").nth(1).unwrap().trim();
    let session =
        server.nobody().post("/sessions", json!({"username": "ada", "password": password})).expect(201);
    let ada = server.nobody().bearing(session["access_token"].as_str().unwrap());
    let club = format!("/clubs/{}", ada.all("/clubs")[0]["id"].as_str().unwrap());
    assert!(ada.all(&format!("{club}/campaigns")).iter().any(|campaign| campaign["games"] == 7));
    assert!(!ada.all(&format!("{club}/waiting")).is_empty());
    assert!(!database.folder.path().join("starquest.db").exists());
}
