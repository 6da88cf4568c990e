use engine::Side;
use serde_json::json;
use starquest_domain::campaign::*;

use crate::season::*;

fn rules(settings: serde_json::Value) -> HouseRules {
    serde_json::from_value(settings).expect("house rules")
}

fn under(settings: serde_json::Value) -> Season {
    Season::under(rules(settings))
}

#[test]
fn settings_default_and_are_checked() {
    assert_eq!(rules(json!({})), HouseRules::default());
    assert_eq!(HouseRules::default().validate(), Ok(()));
    assert!(serde_json::from_value::<HouseRules>(json!({"ties": "all-win"})).is_err());
    let falling = json!({"bands": {"alien": [{"from": 30, "awards": 1}, {"from": 20, "awards": 2}]}});
    for (settings, error) in [
        (falling, HouseRulesError::BandOrder { from: 20 }),
        (json!({"bands": {"marine": []}}), HouseRulesError::BandCount { most: 10 }),
        (json!({"bands": {"marine": [{"from": 0, "awards": 9}]}}), HouseRulesError::BandAwards { most: 8 }),
        (json!({"squads_to_promote": 4}), HouseRulesError::SquadsToPromote),
        (json!({"games_per_day": 0}), HouseRulesError::GamesPerDay),
    ] {
        assert_eq!(rules(settings).validate(), Err(error));
    }
}

#[test]
fn four_held_and_four_earned_give_one_rank_and_leave_four() {
    let mut season = under(json!({"bands": {"marine": [{"from": 1, "awards": 4}]}}));
    season.ada_scores(5);
    season.ada_scores(5);
    assert_eq!((season.career(ADA), season.may_trade(ADA)), ((1, 4), Err(TradeRefusal::AlreadyRose)));
}

#[test]
fn all_who_tie_can_win() {
    let mut season = under(json!({"tie": "all-win"}));
    season.game(&[(ADA, 40), (BRUNO, 39), (DANA, 40)]);
    assert_eq!([ADA, BRUNO, DANA].map(|who| season.career(who)), [(1, 0), (0, 2), (1, 0)]);
}

#[test]
fn awards_pile_up_where_the_top_needs_a_win() {
    let mut season = under(json!({"top_rank": "win-only"}));
    season.grant(ADA, 3, 4);
    season.ada_scores(60);
    assert_eq!((season.career(ADA), season.may_trade(ADA)), ((3, 7), Err(TradeRefusal::TopRankNeedsWin)));
    assert_eq!(season.progress().contenders(day(0))[0].chance, Chance::Win);
}

#[test]
fn a_dead_commander_can_send_even_the_winner_back() {
    for (setting, career) in [("no-effect", (3, 1)), ("back-to-start", (0, 0))] {
        let mut season = under(json!({"commander_death": setting}));
        season.grant(ADA, 2, 1);
        season.enter(Event::Game(vec![
            Participant { commander_lost: true, ..played(ADA, 60) },
            played(DANA, 35),
        ]));
        assert_eq!(season.career(ADA), career);
    }
}

#[test]
fn the_lowest_band_can_be_milder() {
    for (setting, career) in [("back-to-start", (0, 0)), ("one-rank-down", (1, 3)), ("nothing", (2, 3))] {
        let mut season = under(json!({"lowest_band": setting}));
        season.grant(ADA, 2, 3);
        season.ada_scores(10);
        assert_eq!(season.career(ADA), career);
    }
}

#[test]
fn the_other_tables_of_the_last_day_can_count() {
    let mut season = under(json!({"ending": {"when": "end-of-day"}}));
    season.grant(ADA, 4, 0);
    season.grant(BRUNO, 3, 0);
    season.game(&[(ADA, 0), (BRUNO, 40), (DANA, 35)]);
    assert!(!season.standings().finished);
    season.day = 1;
    season.game(&[(CARLA, 40), (DANA, 35)]);
    assert_eq!(season.standings().winners, [seat(BRUNO), seat(ADA)]);
    assert_eq!((season.career(ADA), season.notices()), ((4, 0), vec![NoticeKind::GameAfterEnd]));
}

#[test]
fn on_a_date_the_standings_decide() {
    let mut season = under(json!({"ending": {"when": "on-date", "date": day(3)}}));
    assert_eq!(season.progress().standings(day(4)).winners, []);
    season.grant(ADA, 4, 0);
    season.day = 3;
    season.game(&[(ADA, 0), (DANA, 35)]);
    assert!(!season.standings().finished);
    assert_eq!(season.progress().standings(day(4)).winners, [seat(DANA)]);
}

#[test]
fn a_win_against_too_few_earns_by_the_table_and_guests_make_up_numbers() {
    let mut season = under(json!({"squads_to_promote": 2}));
    season.game(&[(ADA, 40), (DANA, 35)]);
    assert_eq!((season.career(ADA), season.standings().rows[0].wins), ((0, 2), 1));
    season.enter(Event::Game(vec![
        played(ADA, 40),
        Participant::new(Side::BloodAngels, None, 0),
        played(DANA, 35),
    ]));
    assert_eq!(season.career(ADA), (1, 2));
}

#[test]
fn a_game_past_the_days_limit_still_counts_for_the_others() {
    let mut season = under(json!({"games_per_day": 1}));
    season.ada_scores(20);
    season.game(&[(ADA, 90), (DANA, 35)]);
    assert_eq!((season.career(ADA), season.career(DANA)), ((0, 1), (0, 1)));
    assert_eq!(season.notices(), [NoticeKind::OverDayLimit { limit: 1 }]);
    season.day = 1;
    season.ada_scores(20);
    assert_eq!(season.career(ADA), (0, 2));
}
