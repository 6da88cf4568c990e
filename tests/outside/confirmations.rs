use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::harness::{Club, Server};

#[test]
fn a_players_report_counts_once_a_table_mate_confirms_it() {
    let club = Club::new();
    club.add_player("Elio");
    let (campaign, ada, bruno, elio) =
        (club.campaign(), club.member("Ada"), club.member("Bruno"), club.member("Elio"));
    let report = club.totals(1, [70, 20, 20, 40]);
    elio.post(&campaign.at("matches"), report.clone()).refused(403, "not-yours");
    let game = campaign.report(&ada, report);
    assert_eq!(ada.get(&game).expect(200)["status"], "pending");
    assert_eq!((campaign.career("Ada"), &campaign.standings()["waiting"]), ((0, 0), &json!(1)));

    let confirmations = format!("{game}/confirmations");
    ada.post(&confirmations, json!({})).refused(403, "own-report");
    elio.post(&confirmations, json!({})).refused(403, "not-yours");
    assert_eq!(bruno.post(&confirmations, json!({})).expect(201)["answers"][0]["by"]["name"], "Bruno");
    assert_eq!(campaign.career("Ada"), (1, 0));
}

#[test]
fn two_confirmations_at_once_confirm_it_once() {
    let club = Club::new();
    let (campaign, mates) = (club.campaign(), [club.member("Bruno"), club.member("Carla")]);
    let game = campaign.report(&club.member("Ada"), club.totals(1, [70, 20, 20, 40]));
    let mut statuses = thread::scope(|scope| {
        let taps = mates
            .each_ref()
            .map(|mate| scope.spawn(|| mate.post(&format!("{game}/confirmations"), json!({})).status));
        taps.map(|tap| tap.join().unwrap())
    });
    statuses.sort();
    assert_eq!(statuses, [201, 409]);
    assert_eq!(campaign.row("Ada")["games"], 1);
}

#[test]
fn a_disputed_result_does_not_count_until_an_organiser_settles_it() {
    let club = Club::new();
    let (campaign, bruno, carla) = (club.campaign(), club.member("Bruno"), club.member("Carla"));
    let game = campaign.play(1, [70, 20, 20, 40]);
    let (disputes, confirmations) = (format!("{game}/disputes"), format!("{game}/confirmations"));
    bruno.post(&disputes, json!({"reason": " "})).refused(422, "required");
    bruno.post(&disputes, json!({"reason": "That was my ork"})).expect(201);
    assert_eq!(campaign.career("Ada"), (0, 0));
    carla.post(&confirmations, json!({})).refused(403, "role-needed");

    assert_eq!(club.owner.post(&confirmations, json!({})).expect(201)["answers"][1]["kind"], "settlement");
    assert_eq!(campaign.career("Ada"), (1, 0));
    bruno.post(&disputes, json!({"reason": "Still mine"})).refused(409, "already-settled");
}

#[test]
fn a_correction_settles_a_dispute() {
    let club = Club::new();
    let campaign = club.campaign();
    let game = campaign.report(&club.member("Ada"), club.totals(1, [70, 20, 20, 40]));
    club.member("Bruno").post(&format!("{game}/disputes"), json!({"reason": "Swapped"})).expect(201);
    assert_eq!(
        club.owner.having_seen(&game).put(&game, club.totals(1, [20, 70, 20, 40])).expect(200)["status"],
        "confirmed"
    );
    assert_eq!(campaign.career("Bruno"), (1, 0));
}

#[test]
fn an_organiser_sees_all_that_waits_and_a_player_his_own() {
    let club = Club::new();
    club.add_player("Elio");
    let (campaign, other, ada) = (club.campaign(), club.campaign(), club.member("Ada"));
    other.play(1, [40, 70, 20, 40]);
    other.play(2, [40, 70, 20, 40]);
    campaign.report(&ada, club.totals(1, [70, 20, 20, 40]));
    ada.post(&format!("{}/disputes", campaign.play(2, [20, 70, 20, 40])), json!({"reason": "No"}))
        .expect(201);

    let waiting = club.owner.all(&club.at("waiting?limit=2"));
    assert_eq!(
        Vec::from_iter(waiting.iter().map(|item| &item["kind"])),
        ["dispute", "confirmation", "trade"]
    );
    assert_eq!(club.member("Bruno").all(&club.at("waiting")).len(), 2);
    assert!(club.member("Elio").all(&club.at("waiting")).is_empty());
}

#[test]
fn an_unanswered_result_confirms_itself_and_a_disputed_one_does_not() {
    let club = Club::new();
    let (campaign, ada) = (club.campaign_with(json!({"confirm_after_days": 3})), club.member("Ada"));
    let [unanswered, disputed] = [1, 2].map(|day| campaign.report(&ada, club.totals(day, [70, 20, 20, 40])));
    ada.post(&format!("{disputed}/disputes"), json!({"reason": "I mistyped"})).expect(201);
    assert!(ada.get(&unanswered).expect(200)["confirms_at"].is_string());

    club.server
        .database
        .execute("UPDATE matches SET confirms_at = '2000-01-01 00:00:00' WHERE confirms_at IS NOT NULL");
    let _sweeps_as_it_starts = Server::on(&club.server.database);
    let status = |game: &str| ada.get(game).expect(200)["status"].clone();
    for _ in (0..300).take_while(|_| status(&unanswered) == "pending") {
        thread::sleep(Duration::from_millis(100));
    }
    assert_eq!([status(&unanswered), status(&disputed)], ["confirmed", "disputed"]);
}
