use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{in_name_order, list, merged, names, roster, seats, sizes, text};
use crate::harness::{Campaign, Club};

const CHAPTERS: [&str; 3] = ["ultramarines", "imperial-fists", "blood-angels"];

/// Eleven squads, dealt round the chapters, and an alien that they share.
fn league(club: &Club) -> (Campaign<'_>, Vec<String>) {
    let players = roster(club, 11);
    let squads = players
        .iter()
        .zip(CHAPTERS.iter().cycle())
        .map(|(player, side)| json!({"player": player, "side": side}));
    (club.campaign_with(json!({"seats": Vec::from_iter(squads.chain([json!({"side": "alien"})]))})), players)
}

/// Schedules a night with two boxes on that day of March 2026, and lays its tables.
fn night(campaign: &Campaign, day: u8, players: &[String]) -> (String, Value) {
    let owner = &campaign.club.owner;
    let path = format!(
        "/nights/{}",
        owner.post(&campaign.at("nights"), json!({"day": format!("2026-03-{day:02}"), "boxes": 2})).id()
    );
    let laid = owner.put(&format!("{path}/tables"), json!({"players": players, "seed": 1})).expect(200);
    (path, laid)
}

#[test]
fn everybody_keeps_his_chapter_and_sitting_out_and_the_alien_go_round() {
    let club = Club::new();
    let (campaign, players) = league(&club);
    let (mut sat_out, mut aliens) = (BTreeSet::new(), BTreeSet::new());
    for day in [1, 8, 15] {
        let (_, laid) = night(&campaign, day, &players);
        assert_eq!(sizes(&laid), [4, 4]);
        for seat in seats(&laid) {
            let own = CHAPTERS[players.iter().position(|player| seat["player"] == *player).unwrap() % 3];
            assert!(
                if seat["side"] == "alien" {
                    aliens.insert(text(&seat["name"]))
                } else {
                    seat["side"] == own
                },
                "{seat}"
            );
        }
        sat_out.extend(names(list(&laid["sitting_out"])));
        assert!(text(&laid["remarks"][0]).ends_with("first in line next time"), "{laid}");
    }
    assert_eq!((sat_out.len(), aliens.len()), (9, 6));
    let days: Vec<_> =
        club.owner.all(&club.at("nights?limit=2")).iter().map(|night| text(&night["day"])).collect();
    assert_eq!(days, ["2026-03-15", "2026-03-08", "2026-03-01"]);
}

#[test]
fn a_table_shows_its_result_and_gets_the_next_mission_next_time() {
    let club = Club::new();
    let (campaign, players) = (club.campaign(), roster(&club, 4));
    let (path, laid) = night(&campaign, 1, &players);
    assert_eq!((&laid["tables"][0]["mission"], &laid["tables"][0]["result"]), (&json!(1), &Value::Null));
    campaign.report(
        &club.owner,
        merged(in_name_order(&laid["tables"][0]), json!({"mission": 1, "played_on": "2026-03-01"})),
    );
    let table = club.owner.get(&path).expect(200)["tables"][0].take();
    assert_eq!((&table["result"]["status"], &table["seats"][0]["score"]), (&json!("confirmed"), &json!(125)));

    let (path, laid) = night(&campaign, 8, &players);
    assert_eq!((&laid["tables"][0]["mission"], &laid["tables"][0]["result"]), (&json!(2), &Value::Null));
    assert_eq!(
        club.owner.patch(&format!("{path}/tables/1"), json!({"mission": 7})).expect(200)["tables"][0]["mission"],
        7
    );
}

#[test]
fn a_move_by_hand_keeps_each_career_to_its_side_and_seats_a_visitor_anywhere() {
    let club = Club::new();
    let (campaign, players) = (club.campaign(), roster(&club, 5));
    let (path, laid) = night(&campaign, 1, &players);
    assert_eq!(laid["sitting_out"][0]["because"]["code"], "no-career");
    let send = |name, side| {
        club.owner
            .post(&format!("{path}/moves"), json!({"player": club.player(name), "table": 1, "side": side}))
    };
    send("Ada", "blood-angels").refused(422, "squad-is-fixed");
    let moved = send("Elio", "blood-angels").expect(200);
    assert_eq!(names(&seats(&moved)), ["Ada", "Bruno", "Elio", "Dana"]);

    club.owner
        .post(&format!("/players/{}/merge", club.add_player("Elia")), json!({"duplicate": players[4]}))
        .expect(200);
    assert_eq!(names(&seats(&club.owner.get(&path).expect(200))), ["Ada", "Bruno", "Elia", "Dana"]);
}

#[test]
fn a_night_goes_with_its_campaign() {
    let club = Club::new();
    let campaign = club.campaign();
    let path =
        format!("/nights/{}", club.owner.post(&campaign.at("nights"), json!({"day": "2026-03-01"})).id());
    club.owner
        .post(&format!("{path}/moves"), json!({"player": club.player("Ada")}))
        .refused(409, "tables-not-laid");
    club.owner.delete(&campaign.path).expect(204);
    club.owner.get(&path).refused(404, "not-found");
}
