//! Bare totals and itemised sheets.

use engine::Side::{Alien, BloodAngels, Ultramarines};
use engine::{Colour, Kind, MarineKills, Rule};
use serde_json::{Value, json};
use starquest_domain::campaign::{Career, TableRefusal};
use starquest_domain::score_sheet::*;

fn sheet(fields: Value) -> ScoreSheet {
    serde_json::from_value(fields).expect("a sheet")
}

fn one_squad(mut squad: Value) -> ScoreSheet {
    squad["side"] = "ultramarines".into();
    sheet(json!({"squads": [squad]}))
}

fn scores(sheet: &ScoreSheet, marine_kills: MarineKills) -> Vec<i32> {
    sheet.tally(marine_kills).iter().map(|tally| tally.score).collect()
}

#[test]
fn a_sheet_adds_up_under_each_house_rule() {
    let sheet = sheet(json!({"primary": "ultramarines", "secondary_in_play": true, "squads": [
        {"side": "ultramarines", "kills": {"gretchin": 4, "dreadnought": 1, "genestealer": 1}, "losses": {"bolter": 1}},
        {"side": "blood-angels", "kills": {"ork": 3}, "losses": {"commander": 1},
         "losses_to_marines": {"ultramarines": {"heavy": 1}, "blood-angels": {"bolter": 1}}},
    ]}));
    assert_eq!(sheet.check(&[], |_| Career::START), []);
    assert_eq!(scores(&sheet, MarineKills::Nobody), [58, -16, 30]);
    assert_eq!(scores(&sheet, MarineKills::Killer), [68, -16, 30]);
    assert_eq!(scores(&sheet, MarineKills::Alien), [58, -16, 45]);
    assert!(sheet.tally(MarineKills::Nobody)[1].commander_lost);
}

#[test]
fn the_alien_gets_unclaimed_objectives_unless_time_ran_out() {
    let mut sheet = one_squad(json!({}));
    assert_eq!(scores(&sheet, MarineKills::Nobody), [0, 30]);
    (sheet.ended_early, sheet.secondary_in_play) = (true, true);
    assert_eq!(scores(&sheet, MarineKills::Nobody), [0, 0]);
}

#[test]
fn kills_are_limited_by_blips_reinforcements_and_draws() {
    let orks = one_squad(json!({"kills": {"ork": 11}}));
    assert_eq!(
        orks.check(&[], |_| Career::START),
        [SheetFault::TooManyKills { kind: Kind::Ork, killed: 11, most: 10 }]
    );
    assert_eq!(orks.check(&[Colour::Green], |_| Career::START), []);

    let mixed = one_squad(json!({"kills": {"ork": 10, "dreadnought": 2}}));
    assert_eq!(mixed.check(&[], |_| Career::START), [SheetFault::TooManyDrawn { needed: 3, most: 2 }]);
    assert_eq!(mixed.needs(Alien, &[]), Career { rank: 0, awards: 1 });
}

#[test]
fn cards_are_limited_by_the_career() {
    let sheet = one_squad(json!({"loadout": {
        "commander": "heavy-bolter", "marines": ["bolter", "bolter", "bolter", "plasma-gun"],
        "orders": ["fire", "move-it"],
        "equipment": ["medi-kit", "bio-scanner", "melta-bomb", "bolt-pistols", "targeter:bolter", "digital-weapons"],
    }}));
    let needed = sheet.needs(Ultramarines, &[]);
    assert_eq!((needed, sheet.check(&[], |_| needed)), (Career { rank: 1, awards: 2 }, vec![]));
    let rules: Vec<_> = sheet.check(&[], |_| Career::START).iter().map(SheetFault::rule).collect();
    assert_eq!(rules, [Some(Rule::CardAllowance); 2]);
}

#[test]
fn a_squad_loses_only_what_it_had_and_one_marine_may_run_out_of_ammo() {
    let loadout =
        json!({"commander": "heavy-bolter", "marines": ["bolter", "bolter", "assault-cannon", "plasma-gun"]});
    for (losses, possible) in [
        (json!({"bolter": 2, "heavy": 2, "commander": 1}), true),
        (json!({"bolter": 3, "heavy": 1}), true),
        (json!({"bolter": 4}), false),
        (json!({"heavy": 3}), false),
        (json!({"bolter": 3, "heavy": 2}), false),
        (json!({"commander": 2}), false),
    ] {
        let faults = one_squad(json!({"loadout": loadout, "losses": losses})).check(&[], |_| Career::START);
        assert_eq!(faults.is_empty(), possible, "{losses}");
    }
}

#[test]
fn a_sheet_names_only_who_played() {
    let mut strange = one_squad(json!({"kills": {"marine": 1}}));
    strange.primary = Some(BloodAngels);
    let not_an_alien = SheetFault::NotAnAlien { side: Ultramarines, kind: Kind::Marine };
    assert_eq!(
        strange.check(&[], |_| Career::START),
        [SheetFault::NoSuchSquad { side: BloodAngels }, not_an_alien]
    );
    let empty = ScoreSheet::default().check(&[], |_| Career::START);
    assert_eq!(empty, [SheetFault::Table { because: TableRefusal::NoSquad }]);
}

#[test]
fn impossible_totals_draw_a_warning() {
    let check = |squad, alien| check_totals(&[(Ultramarines, squad), (Alien, alien)], &[]);
    assert_eq!([check(131, 50), check(-45, 90), check(272, 0)], [[]; 3]);
    assert_eq!(check(-46, 0), [TotalsWarning::TooLow { side: Ultramarines, score: -46, least: -45 }]);
    assert_eq!(check(-44, 45), [TotalsWarning::Unreachable { side: Ultramarines, score: -44 }]);
    assert_eq!(check(273, 0), [TotalsWarning::TooHigh { side: Ultramarines, score: 273, most: 272 }]);
    assert_eq!(check(0, 95), [TotalsWarning::TooHigh { side: Alien, score: 95, most: 90 }]);
    assert_eq!(check(0, 42), [TotalsWarning::NotInFives { score: 42 }]);
    assert_eq!(check(250, 50), [TotalsWarning::TableTooHigh { total: 300, most: 272 }]);
}
