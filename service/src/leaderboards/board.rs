//! One club's ratings.

use std::sync::Arc;

use domain::rating::{Ladder, Rating};
use engine::Side;

use super::{Scope, placed};
use crate::cache::Rows;
use crate::club_tx::ClubTx;
use crate::matches::{History, Played};
use crate::{PlayerId, Result};

#[derive(Clone)]
pub(crate) struct Board {
    ladder: Ladder<PlayerId>,
    /// For each game, in order, the rating that it left the player of each side with.
    pub(super) after: Vec<[f32; Side::ALL.len()]>,
    pub(super) ranking: Vec<(usize, PlayerId, Rating)>,
}

impl Board {
    /// Nearly every change to a club adds a game after all others, or none, so the kept board is carried on.
    pub(super) fn of(tx: &mut ClubTx, scope: Scope) -> Result<Arc<Self>> {
        let (cache, key) = (&tx.service.0.boards, (tx.club.id, scope));
        cache.get(tx, key, |tx| {
            let history = History::of(tx)?;
            let still_holds = |(version, kept): &(i64, Arc<Self>)| {
                let unchanged = games(&history, scope).take_while(|played| played.changed_in <= *version);
                *version <= tx.club.version && unchanged.count() == kept.after.len()
            };
            let mut board = match cache.latest(&key).filter(still_holds) {
                Some((_, kept)) => Self::clone(&kept),
                None => Self { ladder: Ladder::new(scope.side), after: Vec::new(), ranking: Vec::new() },
            };
            games(&history, scope).skip(board.after.len()).for_each(|played| board.record(played));
            board.ranking = placed(board.ladder.ranking());
            Ok(board)
        })
    }

    fn record(&mut self, played: &Played) {
        self.ladder.record(&played.finishes());
        let mut after = [0.0; Side::ALL.len()];
        for played in &played.sides {
            let rating = played.player.and_then(|player| self.ladder.rating(player));
            after[played.side as usize] = rating.unwrap_or_default().cautious() as f32;
        }
        self.after.push(after);
    }
}

/// The games of a scope's season, in the order played.
pub(super) fn games(history: &History, scope: Scope) -> impl Iterator<Item = &Arc<Played>> {
    history.iter().filter(move |played| played.is_rated() && scope.has(played.day))
}

impl Rows for Board {
    /// A game takes about a tenth of what a player does.
    fn rows(&self) -> usize {
        self.ranking.len() + self.after.len() / 10
    }
}
