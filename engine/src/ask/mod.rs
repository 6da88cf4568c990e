//! Questions about one moment of a game. Any figure answers as if its turn had just begun.

mod odds;
mod reroll;
mod rolling;
mod shares;

use crate::judge::Table;
use crate::log::{Action, Roll, Shot};
use crate::ship::Id;
use crate::{Effect, Game, Move, Square, Weapon};
pub use odds::{Chance, FigureOdds, Odds};

impl Game {
    fn piece_at(&self, square: Square) -> Option<(Table, Id)> {
        let table = self.table.as_ref()?;
        table.ship.at(square).map(|id| (table.fresh_for(id), id))
    }

    /// The squares that the figure on this one sees. From an empty square, those that no wall hides.
    pub fn sight(&self, from: Square) -> Vec<Square> {
        let Some(ship) = self.table.as_ref().map(|table| &table.ship) else { return Vec::new() };
        let sees = |&to: &Square| match ship.at(from) {
            Some(id) => !ship[id].covers(to) && ship.sight(id, ship[id].square, to).is_ok(),
            None => to != from && ship.terrain().clear_line(from, to),
        };
        ship.map().squares().filter(sees).collect()
    }

    /// Where the figure or blip on this square can go.
    pub fn reach(&self, from: Square) -> Vec<Move> {
        self.piece_at(from).map_or_else(Vec::new, |(table, id)| table.moves(id))
    }

    /// What the figure on this square can fire.
    pub fn weapons(&self, square: Square) -> Vec<Weapon> {
        self.piece_at(square).map_or_else(Vec::new, |(table, id)| table.weapons(id).collect())
    }

    /// The squares that the figure on `from` would hit with that weapon, whether or not the shot is legal.
    pub fn area(&self, from: Square, weapon: Weapon, target: Square) -> Vec<Square> {
        let Some((table, id)) = self.piece_at(from) else { return Vec::new() };
        let shot = Shot {
            targets: vec![(target.into(), None)],
            weapon: Some(weapon),
            over: false,
            roll: Roll::BLANK,
        };
        table.as_played(&mut table.deed(id, Action::Fire(shot))).hits()
    }
}

impl Table {
    /// The squares that the last statement's attack reached.
    pub(crate) fn hits(&self) -> Vec<Square> {
        let hits = self.effects.iter().flatten().rev().find_map(|effect| match effect {
            Effect::Area { squares } => Some(squares.clone()),
            Effect::Shot { to, .. } | Effect::Melee { to, .. } => Some(vec![*to]),
            _ => None,
        });
        hits.unwrap_or_default()
    }
}
