use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::{list, merged, names, text};
use crate::harness::{Client, Club, Server};

/// Each row as "Ada 32.91 1": its mu and its games.
fn board(client: &Client, path: &str) -> Vec<String> {
    let line =
        |row: &Value| format!("{} {:.2} {}", text(&row["name"]), row["mu"].as_f64().unwrap(), row["games"]);
    client.all(path).iter().map(line).collect()
}

/// The leaderboard across clubs, once it has caught up with all that was done before now.
fn across_clubs(server: &Server) -> Vec<String> {
    let as_of = || text(&server.nobody().get("/leaderboard").expect(200)["as_of"]);
    let now = chrono::Utc::now();
    let has_caught_up = |_| {
        thread::sleep(Duration::from_millis(100));
        as_of().parse::<chrono::DateTime<chrono::Utc>>().unwrap() > now
    };
    assert!((0..600).any(has_caught_up), "it was never rebuilt");
    board(&server.nobody(), "/leaderboard")
}

#[test]
fn four_new_players_end_at_the_published_figures() {
    let club = Club::new();
    let campaign = club.campaign();
    campaign.report(&club.member("Ada"), club.totals(1, [1, 2, 3, 5]));
    campaign.report(&club.owner, merged(club.totals(1, [1, 2, 3, 5]), json!({"friendly": true})));
    assert_eq!(board(&club.owner, &club.at("leaderboard")), [""; 0]);

    campaign.play(2, [50, 40, 30, 20]);
    assert_eq!(
        board(&club.owner, &club.at("leaderboard?limit=3")),
        ["Ada 32.91 1", "Bruno 27.64 1", "Carla 22.36 1", "Dana 17.09 1"]
    );
    let ada = &club.owner.all(&club.at("leaderboard"))[0];
    let figure = |key: &str| ada[key].as_f64().unwrap();
    assert!((figure("rating") - (figure("mu") - 3.0 * figure("sigma"))).abs() < 1e-9);
    assert_eq!(ada["provisional"], true);
}

#[test]
fn every_kind_of_correction_gives_the_ratings_of_a_fresh_entry() {
    const GAMES: [[i32; 4]; 3] = [[50, 40, 30, 20], [10, 60, 30, 45], [30, 20, 55, 40]];
    let fresh = |games: &[[i32; 4]]| {
        let club = Club::new();
        let campaign = club.campaign();
        games.iter().for_each(|&scores| drop(campaign.play(1, scores)));
        board(&club.owner, &club.at("leaderboard"))
    };
    let club = Club::new();
    let (campaign, now) = (club.campaign(), || board(&club.owner, &club.at("leaderboard")));
    // Each read leaves a board in the cache for the next change to outdate.
    let games = GAMES.map(|scores| (campaign.play(2, scores), now()).0);
    let owner = |game: usize| club.owner.having_seen(&games[game]);
    assert_eq!(now(), fresh(&GAMES));

    let swapped = [40, 50, 30, 20];
    owner(0).put(&games[0], club.totals(2, swapped)).expect(200);
    assert_eq!(now(), fresh(&[swapped, GAMES[1], GAMES[2]]));
    let order = [1, 0, 2].map(|game| games[game].replace("/matches/", ""));
    club.owner.put(&campaign.at("days/2026-03-02/order"), json!({"matches": order})).expect(204);
    assert_eq!(now(), fresh(&[GAMES[1], swapped, GAMES[2]]));
    owner(2).delete(&games[2]).expect(200);
    assert_eq!(now(), fresh(&[GAMES[1], swapped]));
    campaign.play(1, GAMES[0]);
    assert_eq!(now(), fresh(&[GAMES[0], GAMES[1], swapped]));
}

#[test]
fn an_evening_in_new_york_on_30_november_counts_for_november() {
    let club = Club::new();
    club.owner.patch(&club.path, json!({"time_zone": "America/New_York"})).expect(200);
    let campaign = club.campaign();
    let night = club
        .owner
        .post(&campaign.at("nights"), json!({"day": "2199-11-30", "starts_at": "19:30"}))
        .expect(201);
    assert!(club.owner.get(&club.at("calendar.ics")).text.contains("DTSTART:21991201T003000Z"));
    campaign
        .report(&club.owner, merged(club.totals(1, [50, 40, 30, 20]), json!({"played_on": night["day"]})));
    campaign.play(1, [20, 30, 40, 50]);

    let season = |season: &str| board(&club.owner, &club.at(&format!("leaderboard?season={season}")));
    assert_eq!(
        (&season("2199-11")[0], &season("2026")[0], season("2199-12").len()),
        (&"Ada 32.91 1".into(), &"Dana 32.91 1".into(), 0)
    );
    let seasons = club.owner.get(&club.at("leaderboard")).expect(200)["seasons"].take();
    assert_eq!(seasons, json!(["2199", "2199-Q4", "2199-11", "2026", "2026-Q1", "2026-03"]));
    club.owner.get(&club.at("leaderboard?season=autumn")).refused(400, "bad-season");
}

#[test]
fn records_count_each_opponent_and_each_side_of_each_mission() {
    let club = Club::new();
    let (campaign, ada) = (club.campaign(), format!("/players/{}", club.player("Ada")));
    campaign.play(1, [50, 40, 30, 20]);
    campaign.play(2, [40, 40, 10, 35]);
    campaign.play(3, [10, 20, 5, 60]);
    assert_eq!(names(&club.owner.all(&club.at("leaderboard?side=alien"))), ["Dana"]);

    let rating = club.owner.get(&format!("{ada}/rating")).expect(200);
    let history: Vec<_> =
        list(&rating["history"]).iter().map(|point| point["rating"].as_f64().unwrap()).collect();
    assert!(history.len() == 3 && history[0] < history[1] && history[2] < history[1], "{history:?}");
    assert!((history[2] - rating["now"]["rating"].as_f64().unwrap()).abs() < 1e-4);

    let record =
        |row: &Value| format!("{} {} {} {}", text(&row["name"]), row["ahead"], row["level"], row["behind"]);
    let rivals: Vec<_> = club.owner.all(&format!("{ada}/head-to-head")).iter().map(record).collect();
    assert_eq!(rivals, ["Bruno 1 1 1", "Carla 3 0 0", "Dana 2 0 1"]);

    let missions = club.owner.all(&club.at("mission-records"));
    let wins: Vec<_> = list(&missions[0]["sides"]).iter().map(|side| side["wins"].clone()).collect();
    assert_eq!(
        (&missions[0]["mission"], &missions[0]["games"], &missions[0]["ties"], json!(wins)),
        (&json!(3), &json!(3), &json!(1), json!([1, 0, 0, 1]))
    );
}

#[test]
fn one_account_is_one_player_across_public_clubs_and_private_ones_are_absent() {
    let club = Club::new();
    let ada = club.member("Ada");
    let game = club.campaign().play(1, [50, 40, 30, 20]);
    let other = Club::on(Server::on(&club.server.database));
    let invitation =
        other.owner.post(&format!("/players/{}/invitations", other.player("Bruno")), json!({})).expect(201);
    ada.post(&format!("/invitations/{}/acceptance", text(&invitation["code"])), json!({})).expect(201);
    other.campaign().play(2, [40, 50, 30, 20]);
    let both = across_clubs(&club.server);
    assert!(both.len() == 1 && both[0].starts_with("Ada ") && both[0].ends_with(" 2"), "{both:?}");

    other.owner.patch(&other.path, json!({"visibility": "private"})).expect(200);
    club.owner.having_seen(&game).put(&game, club.totals(1, [20, 40, 30, 50])).expect(200);
    assert_eq!(across_clubs(&club.server), ["Ada 17.09 1"]);

    club.owner.patch(&club.path, json!({"visibility": "private"})).expect(200);
    assert_eq!(board(&club.server.nobody(), "/leaderboard"), [""; 0]);
}

#[test]
fn the_very_next_read_on_another_server_shows_the_new_leader() {
    let club = Club::new();
    let (campaign, other) = (club.campaign(), Server::on(&club.server.database));
    let leader = || names(&other.nobody().all(&club.at("leaderboard"))).remove(0);
    campaign.play(1, [50, 40, 30, 20]);
    assert_eq!(leader(), "Ada");
    campaign.play(2, [10, 60, 30, 20]);
    assert_eq!(leader(), "Bruno");
}
