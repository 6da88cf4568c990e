use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{PlayedRound, Scoring};
use crate::Finish;

/// What one player has gathered over the rounds.
pub(super) struct Tally<P> {
    pub points: f64,
    pub games: u32,
    pub byes: u32,
    pub wins: u32,
    pub mission_points: f64,
    pub opponent_strength: f64,
    /// Each opponent of each game, and how he fared against him.
    pub duels: Vec<(P, Ordering)>,
}

impl<P> Default for Tally<P> {
    fn default() -> Self {
        let duels = Vec::new();
        Self { points: 0.0, games: 0, byes: 0, wins: 0, mission_points: 0.0, opponent_strength: 0.0, duels }
    }
}

pub(super) fn tallies<P: Copy + Ord>(rounds: &[PlayedRound<P>], scoring: &Scoring) -> BTreeMap<P, Tally<P>> {
    let mut tallies: BTreeMap<P, Tally<P>> = BTreeMap::new();
    for round in rounds {
        for &player in &round.byes {
            let tally = tallies.entry(player).or_default();
            tally.byes += 1;
            tally.points += scoring.bye_points;
        }
        for game in &round.games {
            for &finish in game {
                let same_side = round.games.iter().flatten().filter(|other| other.side == finish.side);
                let average = mean(same_side.map(|other| other.score.into()));
                tallies.entry(finish.player).or_default().add_game(finish, game, average);
            }
        }
    }

    // By the round and not in all, so that an opponent who came late or left early is not counted as weak.
    let form: BTreeMap<P, f64> = tallies
        .iter()
        .map(|(&player, tally)| (player, tally.points / f64::from(tally.games + tally.byes)))
        .collect();
    for tally in tallies.values_mut() {
        tally.opponent_strength = mean(tally.duels.iter().map(|(opponent, _)| form[opponent]));
    }
    tallies
}

impl<P: Copy> Tally<P> {
    fn add_game(&mut self, finish: Finish<P>, game: &[Finish<P>], side_average: f64) {
        self.games += 1;
        self.wins += u32::from(finish.wins(game));
        self.points += mean(finish.against(game).map(|(_, outcome)| f64::from(outcome as i8 + 1) / 2.0));
        self.mission_points += f64::from(finish.score) - side_average;
        self.duels.extend(finish.against(game));
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / f64::from(count.max(1))
}
