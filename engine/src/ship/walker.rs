use super::{Id, Piece, Ship};
use crate::geometry::Step;
use crate::{Marine, Side, Square};

/// Why one step cannot be taken.
#[derive(Clone, Copy)]
pub(crate) enum Hitch {
    Wall,
    /// The dreadnought steps diagonally.
    Diagonal,
    /// The dreadnought would have a wall between its squares, or stand off the floor.
    NoRoom,
    Passing(Square, Side),
    Squeezing([Side; 2]),
}

/// A piece on the move, and those who let it pass. The dreadnought's squares here are its top left ones.
#[derive(Clone, Copy)]
pub(crate) struct Walker<'s> {
    pub ship: &'s Ship,
    pub id: Id,
    pub consent: &'s [Side],
}

impl Walker<'_> {
    pub(crate) fn piece(&self) -> &Piece {
        &self.ship[self.id]
    }

    /// Where it starts, unless that is its dock.
    pub(crate) fn start(&self) -> Option<Square> {
        Some(self.piece().square).filter(|_| !self.piece().is_docked())
    }

    pub(crate) fn landing_squares(&self) -> impl Iterator<Item = Square> + use<> {
        self.ship.map().dock(self.piece().side()).into_iter().flat_map(|dock| dock.squares)
    }

    /// Where a step leads, whoever stands there.
    pub(crate) fn step(&self, from: Square, step: Step) -> Result<Square, Hitch> {
        let terrain = self.ship.terrain();
        if self.piece().is_dreadnought() {
            if step.is_diagonal() {
                return Err(Hitch::Diagonal);
            }
            return from.step(step).filter(|&to| terrain.fits_block(to)).ok_or(Hitch::NoRoom);
        }
        let to = terrain.step(from, step).ok_or(Hitch::Wall)?;
        if step.is_diagonal()
            && let [Some(one), Some(other)] = step.parts().map(|part| self.refuser(from.step(part)?))
            && terrain.open_flanks(from, step).iter().all(Option::is_some)
        {
            return Err(Hitch::Squeezing([one, other]));
        }
        Ok(to)
    }

    /// Whether it may pass over whatever stands there.
    pub(crate) fn pass(&self, corner: Square) -> Result<(), Hitch> {
        let mut squares = self.piece().squares_at(corner);
        squares.find_map(|square| Some(Hitch::Passing(square, self.refuser(square)?))).map_or(Ok(()), Err)
    }

    /// A square that it would share with another piece if it stopped there.
    pub(crate) fn clash(&self, corner: Square) -> Option<Square> {
        self.piece()
            .squares_at(corner)
            .find(|&square| self.ship.at(square).is_some_and(|id| id != self.id && self.ship[id].obstructs()))
    }

    pub(crate) fn is_astride(&self, corner: Square) -> bool {
        self.piece().is_dreadnought() && self.ship.terrain().splits_block(corner)
    }

    pub(crate) fn can_stop(&self, corner: Square) -> bool {
        self.clash(corner).is_none() && !self.is_astride(corner)
    }

    /// The marine who would stop a blip on that square.
    pub(crate) fn spotter(&self, square: Square) -> Option<Marine> {
        let is_free = self.ship.at(square).is_none_or(|id| id == self.id);
        if self.piece().is_blip() && is_free { self.ship.watcher(square) } else { None }
    }

    /// The owner of a piece there, if he does not let this one pass.
    fn refuser(&self, square: Square) -> Option<Side> {
        let owner = Some(&self.ship[self.ship.at(square)?]).filter(|piece| piece.obstructs())?.side();
        (owner != self.piece().side() && !self.consent.contains(&owner)).then_some(owner)
    }
}
