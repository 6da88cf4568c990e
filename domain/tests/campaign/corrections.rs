use engine::Side;
use starquest_domain::campaign::*;

use crate::season::*;

#[test]
fn voiding_the_game_that_paid_for_a_trade_lapses_it_and_flags_the_next_log() {
    let mut season = Season::default();
    season.ada_scores(40);
    season.ada_scores(40);
    season.trade(ADA);
    let claimed = Participant { claim: Some(Career { rank: 1, awards: 0 }), ..played(ADA, 20) };
    season.enter(Event::Game(vec![claimed, played(DANA, 50)]));
    assert_eq!((season.career(ADA), season.notices()), ((1, 1), vec![]));

    season.ledger.remove(0);
    let side = Side::Ultramarines;
    let lapsed = NoticeKind::TradeLapsed { because: TradeRefusal::TooFewAwards { side, awards: 2 } };
    let flagged = NoticeKind::OverAllowance {
        side,
        claimed: Career { rank: 1, awards: 0 },
        held: Career { rank: 0, awards: 2 },
    };
    assert_eq!((season.career(ADA), season.notices()), ((0, 3), vec![lapsed, flagged]));
}

#[test]
fn what_follows_the_victory_stays_on_record_and_does_not_count() {
    let mut season = Season::default();
    season.grant(ADA, 3, 0);
    season.game(&[(ADA, 40), (DANA, 35)]);
    let late = season.game(&[(BRUNO, 40), (DANA, 35)]);
    season.grant(BRUNO, 1, 0);
    assert_eq!(season.notices(), [NoticeKind::GameAfterEnd, NoticeKind::GrantAfterEnd]);
    assert_eq!((season.career(BRUNO), season.progress().steps_of(late).len()), ((0, 0), 0));
}

#[test]
fn a_grant_keeps_a_career_within_its_bounds() {
    let mut season = Season::default();
    season.grant(ADA, 1, 2);
    season.grant(ADA, -3, -9);
    season.grant(BRUNO, i8::MAX, 0);
    assert_eq!((season.career(ADA), season.career(BRUNO)), ((0, 0), (4, 0)));
}

#[test]
fn a_fold_carried_on_from_any_entry_equals_one_from_the_start() {
    let mut season = Season::under(HouseRules { games_per_day: Some(3), ..HouseRules::default() });
    for day in 0..3 {
        season.day = day;
        for _ in 0..4 {
            season.game(&[(ADA, 40), (BRUNO, 5), (DANA, 35)]);
            season.trade(ADA);
        }
    }
    let (whole, ledger) = (season.progress(), season.ledger.clone());
    for cut in 0..ledger.len() {
        season.ledger = ledger[..cut].to_vec();
        let carried = season.progress().carried_on(&ledger[cut..]);
        assert_eq!(
            (carried.standings(day(2)), carried.notices()),
            (whole.standings(day(2)), whole.notices())
        );
        assert!(ledger.iter().all(|entry| carried.steps_of(entry.id) == whole.steps_of(entry.id)));
    }
}
