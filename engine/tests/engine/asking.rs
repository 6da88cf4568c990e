//! Questions about one position, and the lines that a recorder is offered.

use starquest_engine::{Context, Demand, Game, Kind, PlayKind, Rule, Side, Square, Weapon};

const SHIP: &str = "floor a1-h8
    wall d1-d6 east
    door d3 east
    dock UM a1-a2 west
    alien Dana
    squad UM Ada commander glove-and-sword marines bolter assault-cannon plasma-gun missile-launcher";

fn game(lines: &str) -> Game {
    let game = Game::read(&format!("{SHIP}\n{}", lines.replace(';', "\n")), &Context::default());
    assert_eq!(game.verdict().faults, []);
    game
}

fn square(name: &str) -> Square {
    name.parse().expect("a square")
}

fn names(squares: impl IntoIterator<Item = Square>) -> String {
    let mut squares: Vec<_> = squares.into_iter().collect();
    squares.sort();
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

/// For each figure, the chances that it is wounded and removed.
fn odds(position: &str, line: &str) -> Vec<[(u64, u64); 2]> {
    let figures = game(position).odds(line).expect("a legal attack").figures;
    figures.iter().map(|odds| [odds.wounded, odds.removed].map(|chance| (chance.ways, chance.of))).collect()
}

#[test]
fn the_odds_are_exact() {
    // Two white dice show 3 or more in 3 throws of 36: 1+2, 2+1 and 2+2.
    assert_eq!(odds("place UM1 a1; place android c1", "UM1 fire c1"), [[(1, 12), (1, 12)]]);
    // Two white dice beat a 0 in 20 throws, a 1 in 12 and a 2 in 3. They lose to a 1 in 16 and to a 2 in 24.
    assert_eq!(odds("place UM1 a1; place gretchin b1", "UM1 melee b1"), [[(95, 216); 2], [(5, 27); 2]]);
    // The centre falls unless the dice total under 2, and the android only to a 3.
    assert_eq!(
        odds("place UM4 a1; place ork c3; place android c4", "UM4 fire c3"),
        [[(7, 12); 2], [(11, 36); 2]]
    );
    assert_eq!(
        odds("place UM1 a1; place dreadnought c7 with plasma-gun assault-cannon", "UM1 fire c7"),
        [[(0, 1); 2]]
    );
}

#[test]
fn a_re_roll_goes_where_it_helps() {
    // After 0 0 (16 throws) it needs a 2, and after 1 0 (8 throws) a 1 or a 2: (12 + 16/6 + 8/3) / 36.
    assert_eq!(
        odds("equipment UM targeter:bolter; place UM1 a1; place ork c1", "UM1 fire c1"),
        [[(13, 27); 2]]
    );
}

#[test]
fn an_illegal_attack_has_a_breach_in_place_of_odds() {
    let breach = game("place UM1 a1; place ork f1").odds("UM1 fire f1").unwrap_err();
    assert_eq!(breach.rule, Rule::LineOfSight);
    assert!(breach.marks.iter().any(|mark| mark.square == square("d1") && mark.edge.is_some()));
}

#[test]
fn any_figure_answers_as_if_it_were_fresh() {
    let game = game("place UM3 d3; place android h1; place ork c3; turn UM; UM3 move d7");
    assert_eq!(game.reach(square("d7")).iter().map(|to| to.path.len()).max(), Some(4));
    assert_eq!(game.reach(square("h1")).len(), 4 * 5 - 1);
    assert!(game.sight(square("c3")).contains(&square("d7")));
    assert!(!game.sight(square("c3")).contains(&square("e3")));
    assert_eq!(names(game.area(square("d7"), Weapon::PlasmaGun, square("f5"))), "h3 g4 f5 e6");
    assert_eq!(names(game.area(square("d7"), Weapon::MissileLauncher, square("d1"))), "c1 d1 c2 d2");
}

#[test]
fn a_cannon_s_total_is_shared_out_legally() {
    let shared = |position, line| game(position).share_out(line).unwrap();
    let crowd = "place UM2 a4; place ork c2; place gretchin c6; place android c4; turn UM";
    assert_eq!(shared(crowd, "UM2 fire c2 dice 3 3"), "UM2 fire c2:2 c4:3 c6:1 dice 3 3");
    let friend = "place UM2 a4; place ork c2; place UM1 c6; turn UM";
    assert_eq!(shared(friend, "UM2 fire c2 dice 3 2"), "UM2 fire c2:2 UM1:3 dice 3 2");
}

#[test]
fn dice_from_a_seed_are_repeatable_and_fair() {
    let game = game("place UM3 a1; place ork c1; turn UM");
    let roll = |seed| game.roll("UM3 shoots c1", seed).unwrap();
    assert_eq!(roll(7), roll(7));
    let faces: String =
        (0..600).flat_map(|seed| roll(seed).strip_prefix("UM3 fire c1 dice ").map(str::to_owned)).collect();
    for (face, expected) in [('0', 600), ('1', 200), ('2', 200), ('3', 200)] {
        assert!(faces.matches(face).count().abs_diff(expected) < 50, "{face} in {faces}");
    }
}

#[test]
fn a_reveal_that_is_due_is_all_that_is_offered() {
    let choices = game("place UM1 d3; place blip g3; turn UM; UM1 open east").choices();
    assert_eq!((choices.answers, choices.figures.len()), (Some(Side::Alien), 0));
    assert!(matches!(&choices.demands[..], [Demand::Reveal { kinds, places, .. }]
        if kinds.contains(&Kind::Ork) && !kinds.contains(&Kind::Genestealer) && places.len() == 4));
    assert!(choices.plays.iter().all(|play| play.kind == PlayKind::Reveal));
    assert_eq!(choices.plays.len(), 6 + 4 * 3);
}

#[test]
fn the_last_scan_asks_for_every_blip() {
    let choices = game("blips 3; turn UM; UM1 move a1").choices();
    assert!(matches!(&choices.demands[..], [Demand::Scan { least: 3, most: 3, .. }]));
    assert_eq!(choices.figures.len(), 1);
    assert!(choices.plays.iter().all(|play| play.kind != PlayKind::Turn));
}

#[test]
fn a_move_that_needs_consent_says_whose() {
    let moves = game("place UM1 d3; opened d3 east; place ork e2 e3 e4; turn UM").reach(square("d3"));
    let to = |name| moves.iter().find(|to| to.to == Some(square(name))).unwrap();
    assert_eq!(to("f3").line, "UM1 move f3 consent alien");
    assert_eq!((to("e7").consent.len(), to("e7").path.len()), (0, 4));
    assert!(moves.iter().any(|to| to.to.is_none() && to.line.ends_with("dock")));
}

#[test]
fn dice_can_be_added_at_the_end_of_any_offered_line() {
    let game = game("turn UM; turn alien");
    let lure =
        game.choices().plays.into_iter().find(|play| play.line == "event lure-of-chaos UM1 to a2").unwrap();
    assert_eq!(
        game.share_out(&format!("{} dice 3", lure.line)).unwrap(),
        "event lure-of-chaos UM1 dice 3 to a2"
    );
}
