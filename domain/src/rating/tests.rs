use engine::Side;

use super::*;
use crate::Finish;

/// A game in which the first player is the alien.
fn game(scores: &[(char, i32)]) -> Vec<Finish<char>> {
    let sides = [Side::Alien, Side::Ultramarines, Side::ImperialFists, Side::BloodAngels];
    scores.iter().zip(sides).map(|(&(player, score), side)| Finish { player, side, score }).collect()
}

fn ranking(filter: Option<SideFilter>, games: &[&[(char, i32)]]) -> Vec<(char, Rating)> {
    let mut ladder = Ladder::new(filter);
    let named =
        |Finish { player, side, score }| Finish { player: Some(player).filter(|&p| p != '?'), side, score };
    games.iter().for_each(|scores| ladder.record(&game(scores).into_iter().map(named).collect::<Vec<_>>()));
    ladder.ranking()
}

#[test]
fn four_new_players_end_at_the_published_figures() {
    let ranking = ranking(None, &[&[('c', 20), ('a', 40), ('d', 10), ('b', 30)]]);
    let mus: Vec<_> = ranking.iter().map(|(player, rating)| format!("{player} {:.2}", rating.mu())).collect();
    assert_eq!(mus, ["a 32.91", "b 27.64", "c 22.36", "d 17.09"]);
    assert_eq!(ranking.iter().map(|(_, rating)| rating.wins).collect::<Vec<_>>(), [1, 0, 0, 0]);
}

#[test]
fn a_nameless_guest_counts_as_a_newcomer_each_time() {
    let with_guests = ranking(None, &[&[('?', 9), ('a', 5)], &[('?', 9), ('a', 5)]]);
    let with_newcomers = ranking(None, &[&[('x', 9), ('a', 5)], &[('y', 9), ('a', 5)]]);
    assert_eq!(with_guests, with_newcomers[2..]);
}

#[test]
fn a_tie_moves_equals_alike() {
    let ranking = ranking(None, &[&[('b', 5), ('a', 5), ('c', 0)]]);
    assert_eq!((ranking[0].0, ranking[0].1, ranking[0].1.wins), ('a', ranking[1].1, 0));
}

#[test]
fn a_rating_is_provisional_until_the_fifth_game() {
    let duel: &[(char, i32)] = &[('a', 1), ('b', 0)];
    assert!(ranking(None, &[duel; 4])[0].1.is_provisional());
    assert!(!ranking(None, &[duel; 5])[0].1.is_provisional());
}

#[test]
fn a_ladder_by_side_counts_only_the_games_on_that_side() {
    let games: [&[(char, i32)]; 2] = [&[('a', 9), ('b', 0), ('c', 1)], &[('b', 0), ('a', 9), ('c', 1)]];
    let played =
        |filter| ranking(Some(filter), &games).iter().map(|(p, r)| (*p, r.games)).collect::<Vec<_>>();
    assert_eq!(played(SideFilter::Alien), [('a', 1), ('b', 1)]);
    assert_eq!(played(SideFilter::Marines), [('a', 1), ('c', 2), ('b', 1)]);
    assert_eq!(played(SideFilter::BloodAngels), []);
}

#[test]
fn records_count_each_shared_table_and_each_side() {
    let games =
        [game(&[('a', 9), ('b', 0), ('c', 9)]), game(&[('c', 5), ('a', 1)]), game(&[('b', 1), ('c', 2)])];
    let expected = [
        HeadToHead { opponent: 'c', ahead: 0, level: 1, behind: 1 },
        HeadToHead { opponent: 'b', ahead: 1, level: 0, behind: 0 },
    ];
    assert_eq!(head_to_head('a', &games), expected);

    let mut mission = MissionRecord::default();
    games.iter().for_each(|game| mission.record(game));
    assert_eq!((mission.games, mission.ties), (3, 1));
    assert_eq!(mission.of(Side::Alien), SideRecord { games: 3, wins: 1 });
    assert_eq!(mission.of(Side::ImperialFists), SideRecord { games: 1, wins: 0 });
}

#[test]
fn a_season_is_a_year_a_quarter_or_a_month() {
    let day = "2026-11-30".parse().unwrap();
    for (text, holds) in
        [("2026", true), ("2026-Q4", true), ("2026-11", true), ("2026-12", false), ("2025", false)]
    {
        let season: Season = text.parse().unwrap();
        assert_eq!((season.to_string().as_str(), season.contains(day)), (text, holds));
    }
    for text in ["", "spring", "2026-13", "2026-Q5", "2026-11-30", "-1", "99999999999"] {
        assert_eq!(text.parse::<Season>(), Err(UnknownSeason), "{text}");
    }
}
