use std::hash::Hash;
use std::slice;

use engine::Side;
use foldhash::{HashMap, HashMapExt};
use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::Finish;

/// What is known of one player's skill.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    skill: WengLinRating,
    pub games: u32,
    pub wins: u32,
}

impl Rating {
    /// A rating is provisional until it rests on this many games.
    pub const SETTLED_AFTER: u32 = 5;

    /// The estimate of his skill.
    pub fn mu(&self) -> f64 {
        self.skill.rating
    }

    /// How uncertain that estimate is.
    pub fn sigma(&self) -> f64 {
        self.skill.uncertainty
    }

    /// The skill that he almost surely has, by which a leaderboard is ordered. It starts at 0.
    pub fn cautious(&self) -> f64 {
        self.mu() - 3.0 * self.sigma()
    }

    pub fn is_provisional(&self) -> bool {
        self.games < Self::SETTLED_AFTER
    }
}

/// The games that a leaderboard by side is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, utoipa::ToSchema)]
#[derive(strum::Display, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SideFilter {
    Alien,
    /// Any of the three chapters.
    Marines,
    Ultramarines,
    ImperialFists,
    BloodAngels,
}

impl SideFilter {
    pub fn covers(self, side: Side) -> bool {
        match self {
            Self::Alien => side.is_alien(),
            Self::Marines => !side.is_alien(),
            Self::Ultramarines => side == Side::Ultramarines,
            Self::ImperialFists => side == Side::ImperialFists,
            Self::BloodAngels => side == Side::BloodAngels,
        }
    }
}

/// Weng-Lin ratings by finishing order.
///
/// With a filter everybody has two: one on those sides, which is shown, and one on the others, against which
/// his opponents are measured.
#[derive(Clone, Debug)]
pub struct Ladder<P> {
    filter: Option<SideFilter>,
    ratings: HashMap<(P, bool), Rating>,
}

impl<P: Copy + Eq + Hash> Ladder<P> {
    pub fn new(filter: Option<SideFilter>) -> Self {
        Self { filter, ratings: HashMap::new() }
    }

    /// Takes in the next game. A guest with no name is measured as a newcomer, and gets no rating.
    pub fn record(&mut self, game: &[Finish<Option<P>>]) {
        let filter = self.filter;
        let key = |finish: &Finish<Option<P>>| {
            Some((finish.player?, filter.is_none_or(|filter| filter.covers(finish.side))))
        };
        let known = |finish| key(finish).and_then(|key| self.ratings.get(&key)).copied().unwrap_or_default();
        let before: Vec<Rating> = game.iter().map(known).collect();
        let rank = |finish: &Finish<_>| game.iter().filter(|other| other.score > finish.score).count();
        let teams: Vec<_> = (before.iter().zip(game))
            .map(|(rating, finish)| (slice::from_ref(&rating.skill), MultiTeamOutcome::new(rank(finish))))
            .collect();
        let after = weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten();
        for ((finish, before), skill) in game.iter().zip(&before).zip(after) {
            let wins = before.wins + u32::from(finish.wins(game));
            self.ratings
                .extend(key(finish).map(|key| (key, Rating { skill, games: before.games + 1, wins })));
        }
    }

    pub fn rating(&self, player: P) -> Option<Rating> {
        self.ratings.get(&(player, true)).copied()
    }

    /// Everybody who has played, the best first.
    pub fn ranking(&self) -> Vec<(P, Rating)>
    where
        P: Ord,
    {
        let shown = self.ratings.iter().filter(|((_, shown), _)| *shown);
        let mut ranking: Vec<(P, Rating)> = shown.map(|(&(player, _), &rating)| (player, rating)).collect();
        ranking.sort_unstable_by(|a, b| b.1.cautious().total_cmp(&a.1.cautious()).then(a.0.cmp(&b.0)));
        ranking
    }
}
