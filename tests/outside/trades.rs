//! Trades and grants.

use serde_json::{Value, json};

use crate::harness::{Campaign, Club};

/// Two games in which Ada earns two badges each, and Dana wins neither.
fn earn_four_awards(campaign: &Campaign) -> [String; 2] {
    [campaign.play(1, [40, 70, 20, 30]), campaign.play(2, [40, 20, 70, 30])]
}

fn adas(club: &Club) -> Value {
    json!({"player": club.player("Ada"), "side": "ultramarines"})
}

fn grant(campaign: &Campaign, ranks: i32, awards: i32) -> Value {
    let player = campaign.club.player("Ada");
    json!({"player": player, "side": "ultramarines", "ranks": ranks, "awards": awards, "reason": "From paper"})
}

#[test]
fn a_player_trades_four_awards_for_a_rank_and_can_take_it_back() {
    let club = Club::new();
    let (campaign, ada) = (club.campaign(), club.member("Ada"));
    ada.post(&campaign.at("trades"), adas(&club)).refused(409, "trade");
    earn_four_awards(&campaign);
    assert_eq!(campaign.row("Ada")["may_trade"], true);
    club.member("Bruno").post(&campaign.at("trades"), adas(&club)).refused(403, "not-yours");

    let trade = ada.post(&campaign.at("trades"), adas(&club)).id();
    assert_eq!(campaign.career("Ada"), (1, 0));
    ada.delete(&format!("/trades/{trade}")).expect(204);
    assert_eq!(campaign.career("Ada"), (0, 4));

    let trade = format!("/trades/{}", ada.post(&campaign.at("trades"), adas(&club)).id());
    campaign.play(3, [20, 70, 20, 30]);
    ada.delete(&trade).refused(409, "played-since-trade");
    club.owner.delete(&trade).expect(204);
}

#[test]
fn no_trade_follows_a_promotion_or_a_pending_result() {
    let club = Club::new();
    let (campaign, ada) = (club.campaign(), club.member("Ada"));
    earn_four_awards(&campaign);
    let win = campaign.report(&ada, club.totals(3, [70, 20, 20, 30]));
    ada.post(&campaign.at("trades"), adas(&club)).refused(409, "result-pending");
    club.owner.post(&format!("{win}/confirmations"), json!({})).expect(201);
    ada.post(&campaign.at("trades"), adas(&club)).refused(409, "one-rank-per-mission");
}

#[test]
fn a_trade_lapses_when_its_awards_are_voided() {
    let club = Club::new();
    let campaign = club.campaign();
    let [first, _] = earn_four_awards(&campaign);
    let trade = club.owner.post(&campaign.at("trades"), adas(&club)).id();
    club.owner.having_seen(&first).delete(&first).expect(200);
    assert_eq!(campaign.career("Ada"), (0, 2));
    let notice = &campaign.standings()["notices"][0];
    assert_eq!((&notice["entry"], &notice["notice"]["code"]), (&json!(trade), &json!("trade-lapsed")));
}

#[test]
fn a_trade_keeps_its_place_before_a_later_game_of_the_same_day() {
    let club = Club::new();
    let campaign = club.campaign();
    earn_four_awards(&campaign);
    club.owner.post(&campaign.at("trades"), adas(&club)).expect(201);
    campaign.play(2, [70, 20, 20, 30]);
    assert_eq!(campaign.career("Ada"), (2, 0));
    assert_eq!(club.owner.all(&campaign.at("story"))[2]["adjustment"]["kind"], "trade");
}

#[test]
fn a_trade_to_the_top_rank_cancels_nobodys_game() {
    let club = Club::new();
    let (campaign, bruno) = (club.campaign(), club.member("Bruno"));
    club.owner.post(&campaign.at("grants"), grant(&campaign, 3, 0)).expect(201);
    earn_four_awards(&campaign);
    let mut without_ada = club.totals(9, [0, 70, 20, 30]);
    without_ada["scores"].as_array_mut().unwrap().remove(0);
    let pending = campaign.report(&bruno, without_ada);
    club.owner.post(&campaign.at("trades"), adas(&club)).expect(201);
    club.owner.post(&format!("{pending}/confirmations"), json!({})).expect(201);

    assert_eq!(campaign.standings()["winners"], json!(["Ada"]));
    assert_eq!(campaign.row("Bruno")["games"], 3);
    club.owner.post(&campaign.at("trades"), adas(&club)).refused(409, "top-rank-wins");
}

#[test]
fn a_campaign_begun_on_paper_carries_on_with_grants() {
    let club = Club::new();
    let campaign = club.campaign();
    let carried_over = club.owner.post(&campaign.at("grants"), grant(&campaign, 2, 3)).id();
    campaign.play(1, [40, 70, 20, 30]);
    assert_eq!(campaign.career("Ada"), (3, 1), "the grant comes before games of any date");
    club.owner.post(&campaign.at("grants"), grant(&campaign, 0, -5)).expect(201);
    assert_eq!(campaign.career("Ada"), (3, 0));
    club.owner.post(&campaign.at("grants"), grant(&campaign, 0, 0)).refused(422, "empty-grant");

    club.owner.delete(&format!("/trades/{carried_over}")).refused(404, "not-found");
    club.owner.delete(&format!("/grants/{carried_over}")).expect(204);
    assert_eq!(campaign.career("Ada"), (0, 0));
}
