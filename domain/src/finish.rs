use std::cmp::Ordering;

use engine::Side;

/// What one player scored in one game: all that tournaments and leaderboards ask of a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish<P> {
    pub player: P,
    pub side: Side,
    pub score: i32,
}

impl<P: Copy> Finish<P> {
    /// The others in the game, each with how this score compares to his.
    pub(crate) fn against(self, game: &[Self]) -> impl Iterator<Item = (P, Ordering)> {
        let mates = game.iter().filter(move |mate| mate.side != self.side);
        mates.map(move |mate| (mate.player, self.score.cmp(&mate.score)))
    }

    /// Whether he outscored everybody else. A tie for the highest score has no winner.
    pub(crate) fn wins(self, game: &[Self]) -> bool {
        self.against(game).all(|(_, outcome)| outcome.is_gt())
    }
}
