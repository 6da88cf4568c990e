use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::tally::{Tally, tallies};
use super::{Lead, TieBreak};
use crate::Finish;

/// What the organiser decides about the standings.
#[derive(Clone, Debug, PartialEq)]
pub struct Scoring {
    pub bye_points: f64,
    pub tie_breaks: Vec<TieBreak>,
}

impl Default for Scoring {
    fn default() -> Self {
        Self { bye_points: 0.5, tie_breaks: TieBreak::ALL.to_vec() }
    }
}

/// The games of one round that count, and who sat it out.
#[derive(Clone, Debug)]
pub struct PlayedRound<P> {
    pub games: Vec<Vec<Finish<P>>>,
    pub byes: Vec<P>,
}

/// One row of the standings.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing<P> {
    pub player: P,
    pub place: u32,
    /// For each game the share of table-mates outscored, ties counting half; and the byes.
    pub points: f64,
    pub games: u32,
    pub byes: u32,
    pub wins: u32,
    pub opponent_strength: f64,
    pub mission_points: f64,
    pub final_score: Option<i32>,
    /// Absent in the last row.
    pub lead: Option<Lead>,
}

/// Places the entrants. Those whom nothing parts share a place and keep the order given.
///
/// The final, which may be empty, orders its players at the top and adds to nobody's figures.
pub fn standings<P: Copy + Ord>(
    entrants: &[P],
    rounds: &[PlayedRound<P>],
    final_game: &[Finish<P>],
    scoring: &Scoring,
) -> Vec<Placing<P>> {
    let mut tallies = tallies(rounds, scoring);
    for &player in entrants {
        tallies.entry(player).or_default();
    }
    let table = Figures { tallies, final_game };
    let criteria: Vec<Criterion> = [Criterion::Finalist, Criterion::FinalScore, Criterion::Points]
        .into_iter()
        .chain(scoring.tie_breaks.iter().copied().map(Criterion::TieBreak))
        .collect();

    let mut placings: Vec<Placing<P>> = Vec::with_capacity(entrants.len());
    for (row, (player, lead)) in (1..).zip(table.order(entrants, &criteria)) {
        let shared = placings.last().filter(|above| above.lead == Some(Lead::Level));
        placings.push(table.placing(player, shared.map_or(row, |above| above.place), lead));
    }
    placings
}

#[derive(Clone, Copy)]
enum Criterion {
    Finalist,
    FinalScore,
    Points,
    TieBreak(TieBreak),
}

impl Criterion {
    fn lead(self, own: Millionths, next: Millionths) -> Lead {
        let (own, next) = own.told_apart_from(next);
        match self {
            Self::Finalist => Lead::Finalist,
            Self::FinalScore => Lead::FinalScore { own, next },
            Self::Points => Lead::Points { own, next },
            Self::TieBreak(TieBreak::OpponentStrength) => Lead::OpponentStrength { own, next },
            Self::TieBreak(TieBreak::Wins) => Lead::Wins { own, next },
            Self::TieBreak(TieBreak::MissionPoints) => Lead::MissionPoints { own, next },
            Self::TieBreak(TieBreak::HeadToHead) => Lead::HeadToHead { own, next },
        }
    }
}

/// A figure rounded, so that thirds which were added in another order still tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Millionths(i64);

impl Millionths {
    fn of(value: f64) -> Self {
        Self((value * 1e6).round() as i64)
    }

    fn value(self) -> f64 {
        self.0 as f64 / 1e6
    }

    /// Both figures with two decimals, or as many more as it takes to show that they differ.
    fn told_apart_from(self, other: Self) -> (f64, f64) {
        let rounded = |figure: Self, scale: f64| (figure.value() * scale).round() / scale + 0.0;
        let roundings = [1e2, 1e3, 1e4].map(|scale| (rounded(self, scale), rounded(other, scale)));
        roundings.into_iter().find(|(a, b)| a != b).unwrap_or((self.value(), other.value()))
    }
}

struct Figures<'a, P> {
    tallies: BTreeMap<P, Tally<P>>,
    final_game: &'a [Finish<P>],
}

impl<P: Copy + Ord> Figures<'_, P> {
    /// Splits the tied by the first criterion and each part by the rest. Unlike a comparison of two at a
    /// time, that gives one order even when A beat B, B beat C and C beat A.
    fn order(&self, tied: &[P], criteria: &[Criterion]) -> Vec<(P, Option<Lead>)> {
        let Some((&criterion, later)) = criteria.split_first() else {
            let lead = |row| (row < tied.len()).then_some(Lead::Level);
            return (1..).zip(tied).map(|(row, &player)| (player, lead(row))).collect();
        };
        let mut parts: BTreeMap<Reverse<Millionths>, Vec<P>> = BTreeMap::new();
        for &player in tied {
            parts
                .entry(Reverse(Millionths::of(self.figure(criterion, player, tied))))
                .or_default()
                .push(player);
        }
        let mut ordered: Vec<(P, Option<Lead>)> = Vec::new();
        let mut figure_above = None;
        for (Reverse(figure), part) in parts {
            if let (Some((_, lead)), Some(above)) = (ordered.last_mut(), figure_above.replace(figure)) {
                *lead = Some(criterion.lead(above, figure));
            }
            ordered.extend(self.order(&part, later));
        }
        ordered
    }

    fn figure(&self, criterion: Criterion, player: P, tied: &[P]) -> f64 {
        let tally = &self.tallies[&player];
        match criterion {
            Criterion::Finalist => self.final_score(player).is_some().into(),
            Criterion::FinalScore => self.final_score(player).unwrap_or(0).into(),
            Criterion::Points => tally.points,
            Criterion::TieBreak(TieBreak::OpponentStrength) => tally.opponent_strength,
            Criterion::TieBreak(TieBreak::Wins) => tally.wins.into(),
            Criterion::TieBreak(TieBreak::MissionPoints) => tally.mission_points,
            Criterion::TieBreak(TieBreak::HeadToHead) => {
                let duels = tally.duels.iter().filter(|(opponent, _)| tied.contains(opponent));
                duels.map(|&(_, outcome)| f64::from(outcome as i8)).sum()
            }
        }
    }

    fn final_score(&self, player: P) -> Option<i32> {
        self.final_game.iter().find(|finish| finish.player == player).map(|finish| finish.score)
    }

    fn placing(&self, player: P, place: u32, lead: Option<Lead>) -> Placing<P> {
        let tally = &self.tallies[&player];
        Placing {
            player,
            place,
            points: Millionths::of(tally.points).value(),
            games: tally.games,
            byes: tally.byes,
            wins: tally.wins,
            opponent_strength: Millionths::of(tally.opponent_strength).value(),
            mission_points: Millionths::of(tally.mission_points).value(),
            final_score: self.final_score(player),
            lead,
        }
    }
}
