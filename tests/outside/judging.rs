//! The routes that ask the engine, which need no account.

use serde_json::{Value, json};

use crate::board_commands::{SHOT_THROUGH_A_WALL, run};
use crate::harness::{Client, Reply, Server};

const EXAMPLE: &str = include_str!("../../examples/campaign/game-01.sqlog");

fn send(client: &Client, path: &str, text: &str) -> Reply {
    client.send("POST", path, "text/plain", text.as_bytes())
}

/// The same position, with no wall and nothing played yet.
fn open_floor() -> String {
    SHOT_THROUGH_A_WALL.replace("wall c1-c3 east\n", "").replace("UM1 fire e2 dice 2 1\n", "")
}

#[test]
fn the_route_gives_the_commands_verdict_in_the_readers_language() {
    let server = Server::start();
    for log in [EXAMPLE, SHOT_THROUGH_A_WALL, "UM1 mvoe", ""] {
        let printed: Value = serde_json::from_str(&run(&["adjudicate", "-", "--json"], log).1).unwrap();
        assert_eq!(send(&server.nobody(), "/adjudications", log).expect(200), printed);
    }
    let italian = server.nobody().with("Accept-Language", "it");
    let fault = &send(&italian, "/adjudications", SHOT_THROUGH_A_WALL).expect(200)["faults"][0];
    assert_eq!((&fault["line"], &fault["rule"]), (&json!(8), &json!("line-of-sight")));
    assert!(fault["message"].as_str().unwrap().starts_with("UM1 non vede e2"), "{fault}");
    send(&italian, "/adjudications", &"#".repeat((1 << 20) + 1)).refused(413, "log-too-large");
}

#[test]
fn a_listed_attack_can_be_rolled_and_added_to_the_log() {
    let (server, log) = (Server::start(), open_floor());
    let outlook = send(&server.nobody(), "/positions", &log).expect(200);
    let figures = outlook["choices"]["figures"].as_array().unwrap();
    let line = &figures.iter().find(|figure| figure["name"] == "UM1").unwrap()["attacks"][0]["line"];
    assert_eq!(line, "UM1 fire e2");
    let rolled = server.nobody().post("/completions", json!({"log": log, "line": line})).expect(200);
    let after = send(&server.nobody(), "/positions", &(log + rolled["line"].as_str().unwrap())).expect(200);
    assert_eq!(after["verdict"]["status"], "legal");
    assert!(after["last"]["text"].as_str().unwrap().starts_with("UM1 fire e2 dice "), "{after}");
}

#[test]
fn the_judge_gives_odds_or_says_what_is_in_the_way() {
    let server = Server::start();
    let ask = |log: &str| {
        server.nobody().post("/inquiries", json!({"log": log, "square": "b2", "attack": "UM1 fire e2"}))
    };
    let open = ask(&open_floor()).expect(200);
    assert_eq!(open["odds"]["figures"][0]["removed"], json!({"ways": 1, "of": 3}));
    assert_eq!(open["weapons"], json!(["bolter"]));
    let walled = ask(&SHOT_THROUGH_A_WALL.replace("UM1 fire e2 dice 2 1\n", "")).expect(200);
    assert_eq!(
        (&walled["refusal"]["rule"], walled["sight"].as_array().unwrap().len()),
        (&json!("line-of-sight"), 8)
    );
    ask("flor a1").refused(422, "syntax");
}

#[test]
fn a_replay_ends_on_the_verdicts_scores() {
    let server = Server::start();
    let replay = send(&server.nobody(), "/replays", EXAMPLE).expect(200);
    let last = replay["frames"].as_array().unwrap().last().unwrap();
    assert_eq!((&last["text"], &last["scores"]), (&json!("end"), &replay["verdict"]["scores"]));
    let sheet = &replay["score_sheets"][0];
    let points = |group: &str| {
        sheet[group].as_array().unwrap().iter().map(|line| line["points"].as_i64().unwrap()).sum::<i64>()
    };
    assert_eq!(points("kills") + points("losses") + points("objectives"), sheet["total"]);
    assert_eq!([points("by_weapon"), points("by_marine")], [points("kills"); 2]);

    let endless = open_floor() + &"UM1 move b2\n".repeat(5000);
    let reply = send(&server.nobody(), "/replays", &endless);
    reply.refused(413, "too-long-to-replay");
}

#[test]
fn boards_and_maps_are_drawn() {
    let server = Server::start();
    let picture = send(&server.nobody(), "/pictures", &open_floor());
    assert!(picture.header("Content-Type") == "image/svg+xml" && picture.text.contains(">UM1</text>"));
    let walled = send(&server.nobody(), "/map-drawings", "floor a1-b1\nwall a1 east").expect(200);
    assert_eq!(walled["unreachable"], json!(["b1"]));
    let broken = send(&server.nobody(), "/map-drawings", "floor a1-b1\nwall z9 east").expect(200);
    assert_eq!((&broken["svg"], &broken["faults"][0]["line"]), (&Value::Null, &json!(2)));
}

#[test]
fn the_rules_can_be_searched() {
    let server = Server::start();
    let found = server.nobody().with("Accept-Language", "it").get("/rules?q=MIRINO+comandante").expect(200);
    let rules =
        found["chapters"].as_array().unwrap().iter().flat_map(|chapter| chapter["rules"].as_array().unwrap());
    let rules: Vec<&Value> = rules.collect();
    assert!(
        rules.len() < 5 && rules.iter().any(|rule| rule["id"] == "targeter" && rule["origin"] == "base"),
        "{found}"
    );
}
