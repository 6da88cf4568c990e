use engine::Side;
use starquest_domain::campaign::*;

use crate::season::*;

#[test]
fn the_example_campaign_ends_as_its_logs_say() {
    let mut season = Season::default();
    let games = [
        [15, 50, 54, 60],
        [84, -4, 37, 50],
        [61, 40, 73, 45],
        [25, 33, 22, 105],
        [63, 70, -2, 55],
        [131, 20, 29, 50],
    ];
    for scores in games {
        season.game(&scores.into_iter().enumerate().collect::<Vec<_>>());
    }
    assert_eq!([ADA, BRUNO, CARLA, DANA].map(|who| season.career(who)), [(3, 4), (2, 1), (0, 1), (2, 4)]);
    let chances: Vec<_> = season.progress().contenders(day(0)).iter().map(|c| (c.seat, c.chance)).collect();
    assert_eq!(chances, [(seat(ADA), Chance::WinOrScore { score: 11 }), (seat(DANA), Chance::TradeThenWin)]);

    season.game(&[(ADA, 14), (BRUNO, 58), (CARLA, 90), (DANA, 40)]);
    let standings = season.standings();
    assert_eq!((standings.finished, standings.winners), (true, vec![seat(ADA)]));
    let rows: Vec<_> =
        standings.rows.iter().map(|row| (row.seat.id, row.wins, row.points, row.may_trade)).collect();
    assert_eq!(
        rows,
        [
            (seat(ADA), 2, 393, false),
            (seat(DANA), 2, 405, false),
            (seat(BRUNO), 1, 267, false),
            (seat(CARLA), 2, 303, false)
        ]
    );
    assert_eq!(standings.rows[0].next, NextAllowance::Squad { orders: 4, equipment: 5 });
    assert_eq!(standings.rows[1].next, NextAllowance::Alien { events: 3, reinforcements: 1 });
}

#[test]
fn each_band_begins_where_the_table_says() {
    let bands = Bands::default();
    let expected = [None, Some(1), Some(1), Some(2), Some(2), Some(3)];
    assert_eq!([10, 11, 30, 31, 50, 51].map(|score| bands.earned(Side::BloodAngels, score)), expected);
    assert_eq!([29, 30, 60, 61, 80, 81].map(|score| bands.earned(Side::Alien, score)), expected);
}

#[test]
fn a_winner_with_a_low_score_rises_and_keeps_his_awards() {
    let mut season = Season::default();
    season.grant(ADA, 1, 4);
    season.grant(DANA, 2, 2);
    season.game(&[(ADA, 5), (DANA, 0)]);
    assert_eq!((season.career(ADA), season.career(DANA)), ((2, 4), (0, 0)));
    assert_eq!(season.may_trade(ADA), Err(TradeRefusal::AlreadyRose));
}

#[test]
fn a_fifth_award_forces_a_promotion_and_says_so() {
    let mut season = Season::default();
    season.ada_scores(51);
    let game = season.ada_scores(38);
    let step = season.progress().steps_of(game)[0];
    let side = Side::Ultramarines;
    assert_eq!(
        step.reason,
        StepReason::ForcedPromotion { side, score: 38, earned: 2, total: 5, rank: 1, kept: 1 }
    );
    assert_eq!(step.reason.rule(), Some(CampaignRule::ForcedPromotion));
    assert_eq!((step.before, step.after), (Career { rank: 0, awards: 3 }, Career { rank: 1, awards: 1 }));
}

#[test]
fn a_tie_promotes_nobody() {
    let mut season = Season::default();
    let game = season.game(&[(ADA, 40), (DANA, 40)]);
    assert_eq!((season.career(ADA), season.career(DANA)), ((0, 2), (0, 1)));
    assert_eq!(season.progress().steps_of(game)[0].reason, StepReason::TiedForHighest { score: 40 });
}

#[test]
fn sitting_out_does_not_reopen_a_trade() {
    let mut season = Season::default();
    season.grant(ADA, 0, 8);
    season.trade(ADA);
    season.game(&[(BRUNO, 40), (DANA, 35)]);
    assert_eq!((season.career(ADA), season.may_trade(ADA)), ((1, 4), Err(TradeRefusal::AlreadyRose)));
}

#[test]
fn a_trade_follows_the_traders_game_unless_it_wins_the_campaign() {
    let mut season = Season::default();
    season.grant(ADA, 0, 3);
    season.grant(BRUNO, 3, 3);
    let theirs = season.game(&[(ADA, 20), (BRUNO, 20), (DANA, 35)]);
    season.day = 7;
    let latest = season.game(&[(CARLA, 40), (DANA, 35)]);
    assert_eq!(season.may_trade(ADA), Ok(TradePlace { after: theirs, day: day(0) }));
    assert_eq!(season.may_trade(BRUNO), Ok(TradePlace { after: latest, day: day(7) }));

    season.trade(BRUNO);
    assert_eq!(season.standings().winners, [seat(BRUNO)]);
    assert_eq!(season.may_trade(ADA), Err(TradeRefusal::CampaignOver));
}

#[test]
fn several_who_reach_the_top_in_one_mission_all_win() {
    let mut season = Season::default();
    season.grant(ADA, 3, 4);
    season.grant(DANA, 3, 0);
    season.game(&[(ADA, 20), (DANA, 35)]);
    assert_eq!(season.standings().winners, [seat(ADA), seat(DANA)]);
}

#[test]
fn level_seats_share_a_place() {
    let mut season = Season::default();
    season.game(&[(BRUNO, 20), (CARLA, 20), (DANA, 35)]);
    let places: Vec<_> = season.standings().rows.iter().map(|row| (row.seat.id, row.place)).collect();
    assert_eq!(places, [(seat(DANA), 1), (seat(BRUNO), 2), (seat(CARLA), 2), (seat(ADA), 4)]);
}

#[test]
fn a_career_can_be_read_at_any_point() {
    let mut season = Season { day: 1, ..Season::default() };
    season.ada_scores(20);
    let second = season.ada_scores(40);
    season.day = 5;
    season.ada_scores(0);
    let progress = season.progress();
    assert_eq!(progress.career_before(seat(ADA), second).awards, 1);
    assert_eq!([0, 1, 4, 5].map(|number| progress.career_on(seat(ADA), day(number)).awards), [0, 3, 3, 0]);
}
