use serde_json::json;

use crate::harness::Club;

#[test]
fn a_corrected_campaign_equals_a_fresh_entry() {
    let club = Club::new();
    let (corrected, fresh) = (club.campaign(), club.campaign());
    let (wrong, right, later) = ([70, 35, 20, 40], [35, 70, 20, 40], [[55, 35, 60, 30], [35, 5, 20, 65]]);
    let first = corrected.play(1, wrong);
    fresh.play(1, right);
    for (day, scores) in (2..).zip(later) {
        corrected.play(day, scores);
        fresh.play(day, scores);
    }
    let (id, report, before) =
        (first.trim_start_matches("/matches/"), club.totals(1, right), corrected.table());
    let preview = club
        .owner
        .post(&corrected.at("previews"), json!({"change": "correct", "match": id, "report": report}))
        .expect(200);
    assert_eq!(corrected.table(), before);

    assert_eq!(club.owner.having_seen(&first).put(&first, report).expect(200)["revision"], 2);
    assert_ne!(corrected.table(), before);
    assert_eq!(corrected.table(), fresh.table());
    assert_eq!(corrected.standings(), preview["after"]);
}

#[test]
fn two_people_cannot_overwrite_each_other_unseen() {
    let club = Club::new();
    let game = club.campaign().play(1, [70, 20, 20, 40]);
    let (one, other) = (club.owner.having_seen(&game), club.owner.having_seen(&game));
    club.owner.put(&game, club.totals(1, [71, 20, 20, 40])).refused(428, "version-needed");
    club.owner.delete(&game).refused(428, "version-needed");
    one.put(&game, club.totals(1, [72, 20, 20, 40])).expect(200);
    other.put(&game, club.totals(1, [73, 20, 20, 40])).refused(412, "stale-version");
    other.delete(&game).refused(412, "stale-version");
    assert_eq!(club.owner.get(&game).expect(200)["scores"][0]["score"], 72);
}

#[test]
fn changing_only_the_note_changes_nothing_else() {
    let club = Club::new();
    let (campaign, ada) = (club.campaign(), club.member("Ada"));
    let game = campaign.report(&ada, club.totals(1, [70, 20, 20, 40]));
    campaign.play(1, [20, 70, 20, 40]);
    let mut expected = club.owner.get(&game).expect(200);
    let noted = club.owner.having_seen(&game).patch(&game, json!({"note": "At Dana’s"})).expect(200);
    (expected["note"], expected["version"]) = ("At Dana’s".into(), noted["version"].clone());
    assert_eq!(noted, expected);
    assert_eq!(club.owner.all(&campaign.at("matches"))[0]["id"], noted["id"]);
    ada.post(&format!("{game}/confirmations"), json!({})).refused(403, "own-report");
}

#[test]
fn back_dating_and_reordering_change_what_came_first() {
    let club = Club::new();
    let campaign = club.campaign();
    let (win, rout) = (campaign.play(1, [70, 20, 20, 40]), campaign.play(2, [5, 70, 20, 40]));
    assert_eq!(campaign.career("Ada"), (0, 0));
    club.owner.having_seen(&rout).patch(&rout, json!({"played_on": "2026-03-01"})).expect(200);
    assert_eq!(campaign.career("Ada"), (0, 0), "on one day, in order of entry");

    let [win, rout] = [&win, &rout].map(|path| path.trim_start_matches("/matches/"));
    let order = campaign.at("days/2026-03-01/order");
    club.owner.put(&order, json!({"matches": [rout, rout]})).refused(422, "not-the-days-matches");
    club.owner.put(&order, json!({"matches": [rout, win]})).expect(204);
    assert_eq!(campaign.career("Ada"), (1, 0));
}

#[test]
fn a_voided_match_stays_on_record_and_can_be_restored() {
    let club = Club::new();
    let campaign = club.campaign();
    let game = campaign.play(1, [70, 20, 20, 40]);
    assert_eq!(club.owner.having_seen(&game).delete(&game).expect(200)["status"], "voided");
    assert_eq!(campaign.career("Ada"), (0, 0));
    assert_eq!(
        [campaign.at("matches"), campaign.at("matches?voided=true")].map(|list| club.owner.all(&list).len()),
        [0, 1]
    );
    club.owner.having_seen(&game).put(&game, club.totals(1, [71, 20, 20, 40])).refused(409, "match-voided");

    club.owner.post(&format!("{game}/restoration"), json!({})).expect(200);
    assert_eq!(campaign.career("Ada"), (1, 0));
}

#[test]
fn the_audit_trail_says_who_changed_what_from_what() {
    let club = Club::new();
    let game = club.campaign().play(1, [70, 20, 20, 40]);
    club.owner.having_seen(&game).put(&game, club.totals(1, [71, 20, 20, 40])).expect(200);
    club.owner.having_seen(&game).delete(&format!("{game}?reason=Wrong+campaign")).expect(200);

    let trail = club.owner.all(&club.at(&game.replace("/matches/", "audit?subject=")));
    assert_eq!(
        Vec::from_iter(trail.iter().map(|entry| &entry["action"])),
        ["match-voided", "match-corrected", "match-reported"]
    );
    assert_eq!((&trail[0]["reason"], &trail[0]["by"]["name"]), (&json!("Wrong campaign"), &json!("admin")));
    assert_eq!(["before", "after"].map(|state| &trail[1][state]["scores"][0]["score"]), [70, 71]);
    assert_eq!(trail[1]["names"][club.player("Ada")], "Ada");
}

#[test]
fn a_player_sees_what_his_result_would_do_before_he_sends_it() {
    let club = Club::new();
    let (campaign, ada) = (club.campaign(), club.member("Ada"));
    let change = json!({"change": "report", "report": club.totals(1, [70, 20, 20, 40])});
    let preview = ada.post(&campaign.at("previews"), change).expect(200);
    assert_eq!(preview["match"]["steps"][0]["message"], "Won with 70 points: promoted to Lieutenant Primus.");
    assert!(ada.all(&campaign.at("matches")).is_empty());

    let elsewhere = club.campaign().play(1, [70, 20, 20, 40]).replace("/matches/", "");
    club.owner
        .post(&campaign.at("previews"), json!({"change": "void", "match": elsewhere}))
        .refused(422, "unknown-match");
}
