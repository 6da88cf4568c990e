//! What holds for every route: errors, paging, languages and repeats.

use std::thread;

use serde_json::json;

use crate::harness::Club;

#[test]
fn a_malformed_request_names_the_cause_and_the_place() {
    let club = Club::new();
    let (owner, matches) = (&club.owner, club.campaign().at("matches"));
    let cut_short =
        owner.send("POST", &matches, "application/json", b"{\n\"mission\": ").refused(400, "bad-json");
    assert!(cut_short["detail"].as_str().unwrap().contains("line 2"));
    let mut report = club.totals(1, [20, 20, 20, 40]);
    report["scores"][1]["side"] = "squats".into();
    assert_eq!(owner.post(&matches, report).refused(400, "bad-field")["field"], "scores[1].side");
    assert_eq!(owner.get(&format!("{matches}?limit=many")).refused(400, "bad-query")["field"], "limit");
    owner.get(&format!("{matches}?cursor=nonsense")).refused(400, "bad-cursor");
    owner.get("/matches/nonsense").refused(404, "not-found");
    owner.get("/nonsense").refused(404, "no-such-route");
    assert_eq!(owner.delete(&matches).header("Allow"), "POST, GET");
    owner.send("POST", &matches, "text/plain", &vec![b'#'; (2 << 20) + 1]).refused(413, "too-large");
    assert!(owner.all(&matches).is_empty());
}

#[test]
fn messages_follow_the_readers_language() {
    let club = Club::new();
    let italian = club.owner.with("Accept-Language", "it-IT, en;q=0.5");
    assert_eq!(
        italian.get("/matches/1").refused(404, "not-found")["detail"],
        "Non esiste, oppure non puoi vederlo."
    );
    assert_eq!(
        italian.get(&club.campaign().at("standings")).expect(200)["standings"][0]["rank_name"],
        "Sergente"
    );
}

#[test]
fn paging_gives_each_item_once() {
    let club = Club::new();
    let campaign = club.campaign();
    for day in [3, 1, 2, 2, 1] {
        campaign.play(day, [20, 20, 20, 20]);
    }
    club.add_player("Émile & co");
    for list in [campaign.at("matches"), campaign.at("story"), club.at("players"), club.at("audit")] {
        let whole = club.owner.all(&list);
        assert!(whole.len() >= 5);
        assert_eq!(club.owner.all(&format!("{list}?limit=2")), whole, "{list}");
    }
}

#[test]
fn a_repeated_key_gives_the_first_answer_and_stores_nothing_more() {
    let club = Club::new();
    let (matches, report) = (club.campaign().at("matches"), club.totals(1, [42, 20, 20, 40]));
    let once = club.owner.with("Idempotency-Key", "tap");
    let ids: Vec<_> = thread::scope(|scope| {
        let taps = [(); 6].map(|()| scope.spawn(|| once.post(&matches, report.clone()).id()));
        taps.map(|tap| tap.join().unwrap()).into()
    });
    assert!(ids.iter().all(|id| *id == ids[0]));
    once.post(&matches, club.totals(2, [42, 20, 20, 40])).refused(422, "idempotency-key-reused");
    assert_eq!(club.owner.all(&matches).len(), 1);
    assert_ne!(club.member("Ada").with("Idempotency-Key", "tap").post(&matches, report).id(), ids[0]);
}

#[test]
fn a_reply_with_a_secret_is_never_kept() {
    let club = Club::new();
    let issue = || {
        club.owner.with("Idempotency-Key", "tap").post(&club.at("tokens"), json!({"name": "Bot"})).expect(201)
    };
    assert_ne!(issue()["token"], issue()["token"]);
}

#[test]
fn unchanged_standings_answer_304_and_the_next_read_shows_a_new_game() {
    let club = Club::new();
    let campaign = club.campaign();
    let (path, visitor) = (campaign.at("standings"), club.server.nobody());
    let cached = visitor.with("If-None-Match", visitor.get(&path).header("ETag"));
    cached.get(&path).expect(304);
    cached.with("Accept-Language", "it").get(&path).expect(200);
    campaign.play(1, [20, 50, 20, 40]);
    assert_eq!(cached.get(&path).expect(200)["standings"][0]["name"], "Bruno");
}

#[test]
fn text_that_a_database_cannot_hold_is_refused_or_cleaned() {
    let club = Club::new();
    club.owner.post(&club.at("players"), json!({"name": "A\u{0}da"})).refused(422, "bad-name");
    let mut report = club.totals(1, [20, 20, 20, 40]);
    report["note"] = "'); DROP TABLE matches; --\u{0}".into();
    assert_eq!(
        club.owner.post(&club.campaign().at("matches"), report).expect(201)["note"],
        "'); DROP TABLE matches; --"
    );
    club.owner.get("/accounts?cursor=%00").refused(400, "bad-cursor");
}
