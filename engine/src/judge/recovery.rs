//! What a fault says of the real table, so that the same slip is not faulted again on every later line.

use super::Table;
use super::slips::Habit;
use crate::geometry::Step;
use crate::map::Terrain;
use crate::ship::{Id, Piece, State};
use crate::{Edge, FigureName, Kind, Reason, Square};

impl Table {
    pub(super) fn learn_from(&mut self, reason: &Reason) {
        match *reason {
            Reason::Occupied { square }
            | Reason::NeedsConsent { square, .. }
            | Reason::FigureBlocksSight { square, .. } => {
                self.dispute(square);
            }
            Reason::WallInTheWay { from, to } | Reason::DoorInTheWay { from, to } => {
                self.assume_open(from, to);
            }
            Reason::WallBlocksSight { figure, target, .. } | Reason::OutOfReach { figure, target } => {
                let from = match figure {
                    FigureName::Square(square) => Some(square),
                    FigureName::Marine(name) => self.ship.marine(name).map(|id| self.ship[id].square),
                };
                self.assume_open(from.unwrap_or(target), target);
            }
            Reason::NeedsFigure { square, .. }
            | Reason::NobodyThere { square }
            | Reason::NoBlipThere { square }
            | Reason::NoMiniatureThere { square }
                if self.ship.is_free(square) && self.stray_at(square).is_none() =>
            {
                self.add_stray(Piece::alien(Kind::Blip, square));
            }
            Reason::RevealNotDue { square } => {
                let mut marines: Vec<_> =
                    self.ship.marines_aboard().map(|(.., piece)| piece.square).collect();
                marines.sort_by_key(|marine| marine.distance(square));
                marines.into_iter().any(|marine| self.assume_open(marine, square));
            }
            _ => {}
        }
    }

    /// Leaves it open whether the blips that fell due after the first so many are revealed.
    pub(super) fn overlook_due_after(&mut self, first: usize) {
        for id in self.due.split_off(first) {
            self.ship[id].overlooked = true;
        }
    }

    /// Lets later lines find a piece where the log has none.
    pub(super) fn add_stray(&mut self, piece: Piece) -> Option<Id> {
        self.ship.add(Piece { state: State::Stray, ..piece })
    }

    /// An alien that was played as if it were not there may be gone.
    fn dispute(&mut self, square: Square) {
        let mover = self.turn.active.map(|active| active.id);
        let there = self
            .ship
            .aboard()
            .find(|&(id, piece)| Some(id) != mover && piece.name.is_none() && piece.covers(square));
        if let Some(id) = there.map(|(id, _)| id) {
            self.ship[id].disputed = true;
        }
    }

    /// If one closed door is all that parts two squares, the players had it open.
    fn assume_open(&mut self, from: Square, to: Square) -> bool {
        let terrain = self.ship.terrain();
        let mut at = from;
        let stopped =
            Terrain::line(from, to).find(|&step| terrain.step(at, step).map(|next| at = next).is_none());
        let Some(door) = stopped.and_then(|step| self.door_across(at, step)) else { return false };
        self.ship.set_door(door, true);
        if !self.ship.terrain().clear_line(from, to) {
            self.ship.set_door(door, false);
            return false;
        }
        self.set_door(door, true);
        self.slips.acquire(Habit::DoorAjar(door));
        let due = self.due.len();
        self.find_watched_blips();
        self.overlook_due_after(due);
        true
    }

    /// A closed door on one of the edges that a step crosses or passes the end of.
    fn door_across(&self, from: Square, step: Step) -> Option<u16> {
        let [across, down] = step.parts();
        let legs =
            [(Some(from), across), (Some(from), down), (from.step(across), down), (from.step(down), across)];
        legs.into_iter().find_map(|(square, leg)| match self.ship.map().edge(square?, leg.direction()?) {
            Edge::Door(door) if !self.ship.terrain().is_open(door) => Some(door),
            _ => None,
        })
    }
}
