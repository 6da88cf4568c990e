use engine::Side;

use super::*;
use crate::Finish;

/// A game in which the first player is the alien.
fn game(scores: &[(char, i32)]) -> Vec<Finish<char>> {
    let sides = [Side::Alien, Side::Ultramarines, Side::ImperialFists, Side::BloodAngels];
    scores.iter().zip(sides).map(|(&(player, score), side)| Finish { player, side, score }).collect()
}

fn round(games: &[&[(char, i32)]]) -> PlayedRound<char> {
    PlayedRound { games: games.iter().map(|scores| game(scores)).collect(), byes: Vec::new() }
}

fn table(entrants: &str, rounds: &[PlayedRound<char>], tie_breaks: &[TieBreak]) -> Vec<Placing<char>> {
    let scoring = Scoring { tie_breaks: tie_breaks.to_vec(), ..Scoring::default() };
    standings(&entrants.chars().collect::<Vec<_>>(), rounds, &[], &scoring)
}

fn order(placings: &[Placing<char>]) -> String {
    placings.iter().map(|placing| placing.player).collect()
}

#[test]
fn a_game_is_worth_the_share_of_table_mates_outscored() {
    let rounds = [round(&[&[('a', 40), ('b', 30), ('c', 30), ('d', -5)], &[('e', 9), ('f', 5), ('g', 1)]])];
    let points: Vec<_> =
        table("abcdefg", &rounds, &[]).iter().map(|p| (p.player, p.place, p.points)).collect();
    let expected = [
        ('a', 1, 1.0),
        ('e', 1, 1.0),
        ('b', 3, 0.5),
        ('c', 3, 0.5),
        ('f', 3, 0.5),
        ('d', 6, 0.0),
        ('g', 6, 0.0),
    ];
    assert_eq!(points, expected);
}

#[test]
fn a_table_where_all_tie_pays_no_more_than_a_decided_one() {
    let total = |scores| table("abcd", &[round(&[scores])], &[]).iter().map(|p| p.points).sum::<f64>();
    assert_eq!(total(&[('a', 7), ('b', 7), ('c', 7), ('d', 7)]), 2.0);
    assert!((total(&[('a', 4), ('b', 3), ('c', 2), ('d', 1)]) - 2.0).abs() < 1e-9);
}

#[test]
fn a_bye_scores_what_the_organiser_says_and_is_no_win() {
    let rounds = [PlayedRound { byes: vec!['c'], ..round(&[&[('a', 2), ('b', 1)]]) }];
    let row = table("abc", &rounds, &[]).swap_remove(1);
    assert_eq!((row.player, row.points, row.wins, row.games, row.byes), ('c', 0.5, 0, 0, 1));
    let generous = Scoring { bye_points: 1.0, ..Scoring::default() };
    assert_eq!(standings(&['c'], &rounds, &[], &generous)[0].points, 1.0);
}

#[test]
fn a_circle_of_wins_lists_each_once_in_one_order() {
    let rounds =
        [round(&[&[('a', 2), ('b', 1)]]), round(&[&[('b', 2), ('c', 1)]]), round(&[&[('c', 2), ('a', 1)]])];
    let placings = table("bca", &rounds, &TieBreak::ALL);
    assert_eq!(order(&placings), "bca");
    let leads: Vec<_> = placings.iter().map(|placing| (placing.place, placing.lead)).collect();
    assert_eq!(leads, [(1, Some(Lead::Level)), (1, Some(Lead::Level)), (1, None)]);
}

#[test]
fn the_order_of_tie_breaks_decides_and_is_explained() {
    // `a` and `b` have a point each: `a` beat `b` narrowly, and `b` won his other game by far.
    let rounds = [
        round(&[&[('a', 11), ('b', 10)], &[('c', 11), ('d', 10)]]),
        round(&[&[('c', 20), ('a', 10)], &[('d', 0), ('b', 50)]]),
    ];
    let second = |tie_break| table("abcd", &rounds, &[tie_break]).swap_remove(1);
    let explained = |tie_break| (second(tie_break).player, second(tie_break).lead.unwrap());
    assert_eq!(
        explained(TieBreak::OpponentStrength),
        ('a', Lead::OpponentStrength { own: 0.75, next: 0.25 })
    );
    assert_eq!(explained(TieBreak::MissionPoints), ('b', Lead::MissionPoints { own: 20.0, next: -20.0 }));
    assert_eq!(explained(TieBreak::HeadToHead), ('a', Lead::HeadToHead { own: 1.0, next: -1.0 }));
    assert_eq!(explained(TieBreak::Wins), ('a', Lead::Level));
    assert_eq!(table("abcd", &rounds, &[])[0].lead, Some(Lead::Points { own: 2.0, next: 1.0 }));
}

#[test]
fn three_thirds_tie_with_one_win() {
    let third = round(&[&[('x', 9), ('y', 9), ('a', 5), ('z', 0)]]);
    let rounds = [third.clone(), third.clone(), third, round(&[&[('b', 1), ('z', 0)]])];
    assert_eq!(table("ab", &rounds, &[TieBreak::Wins])[0].lead, Some(Lead::Wins { own: 1.0, next: 0.0 }));
}

#[test]
fn the_final_orders_its_players_and_a_tie_in_it_goes_to_the_higher_seed() {
    let rounds = [round(&[&[('a', 4), ('b', 3), ('c', 2), ('d', 1)]])];
    let final_game = game(&[('d', 30), ('c', 10), ('b', 10)]);
    let placings = standings(&['a', 'b', 'c', 'd'], &rounds, &final_game, &Scoring::default());
    assert_eq!(order(&placings), "dbca");
    assert_eq!(
        (placings[0].points, placings[0].lead),
        (0.0, Some(Lead::FinalScore { own: 30.0, next: 10.0 }))
    );
    assert!(matches!(placings[1].lead, Some(Lead::Points { .. })));
    assert_eq!(placings[2].lead, Some(Lead::Finalist));
}

#[test]
fn finalists_pick_sides_in_order_and_one_is_always_the_alien() {
    let seated = |seeds: &str, picks: &[Side]| {
        let table = seat_final(&seeds.chars().collect::<Vec<_>>(), picks);
        assert_eq!(table.seats.last().unwrap().side, Side::Alien);
        table.players().collect::<String>()
    };
    assert_eq!(seated("abcde", &[]), "abcd");
    assert_eq!(seated("abcde", &[Side::Alien, Side::Alien, Side::BloodAngels]), "bdca");
    assert_eq!(seated("ab", &[Side::BloodAngels, Side::Ultramarines]), "ab");
}
