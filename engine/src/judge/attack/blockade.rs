//! The one case in which a marine attacks from his dock.

use crate::judge::reference::Found;
use crate::judge::{Ruling, Table, forbid};
use crate::ship::Id;
use crate::{Reason, Rule, Square};

const MOST_ATTACKERS: usize = 2;

impl Table {
    fn landing_squares(&self, marine: Id) -> impl Iterator<Item = Square> + use<> {
        self.ship.map().dock(self.ship[marine].side()).into_iter().flat_map(|dock| dock.squares)
    }

    /// Whether a piece is an alien figure on one of the marine's landing squares.
    pub(crate) fn is_blockader(&self, marine: Id, other: Id) -> bool {
        self.ship[other].name.is_none()
            && self.landing_squares(marine).any(|square| self.ship.figure_at(square) == Some(other))
    }

    /// Judges an attack as one from the dock, if it is. A weapon that is `aimed_at_square` names the landing square.
    pub(super) fn attack_from_dock(&mut self, id: Id, target: Found, aimed_at_square: bool) {
        if self.ship[id].is_docked() {
            self.note(self.check_blockade(id, target, aimed_at_square));
            if !self.turn.dock_attackers.contains(&id) {
                self.turn.dock_attackers.push(id);
            }
        }
    }

    fn check_blockade(&self, id: Id, target: Found, aimed_at_square: bool) -> Ruling {
        let (attackers, square) = (&self.turn.dock_attackers, target.square());
        if let Found::Piece(other, _) = target {
            self.check_not_docked(other)?;
        }
        forbid(self.turn.came_out, Reason::SquadHasComeOut, Rule::NoAttackFromDock)?;
        let held = |square| self.ship.at(square).is_some_and(|other| self.is_blockader(id, other));
        let blockaded = self.landing_squares(id).filter(|&square| held(square)).count() == 2;
        forbid(attackers.is_empty() && !blockaded, Reason::NoBlockade, Rule::NoAttackFromDock)?;
        forbid(
            attackers.len() >= MOST_ATTACKERS && !attackers.contains(&id),
            Reason::ThirdFromDock,
            Rule::DockBlockade,
        )?;
        let on_landing = !aimed_at_square || self.landing_squares(id).any(|landing| landing == square);
        forbid(!held(square) || !on_landing, Reason::NotABlockader { square }, Rule::NoAttackFromDock)
            .map_err(|breach| breach.at(square))
    }
}
