//! The board with everything on it: who stands where, who sees whom, and the ways between squares.

mod piece;
mod routes;
mod sight;
mod walker;

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crate::map::Terrain;
use crate::{Figure, Kind, Map, Marine, Side, Square, limits};
pub(crate) use piece::{Id, Piece, State};
pub(crate) use routes::Routes;
pub(crate) use sight::Obstacle;
pub(crate) use walker::{Hitch, Walker};

#[derive(Clone)]
pub(crate) struct Ship {
    terrain: Arc<Terrain>,
    /// The marines come first.
    pieces: Vec<Piece>,
    /// For each square, one more than the id of the piece on it, or 0.
    grid: Vec<u8>,
    /// Two pieces have shared a square, by a fault or while they swapped.
    crowded: bool,
}

impl Ship {
    pub(crate) fn new(map: Arc<Map>) -> Self {
        Self {
            terrain: Terrain::new(map).into(),
            pieces: Vec::new(),
            grid: vec![0; Square::COUNT],
            crowded: false,
        }
    }

    pub(crate) fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub(crate) fn map(&self) -> &Map {
        self.terrain.map()
    }

    pub(crate) fn set_door(&mut self, door: u16, open: bool) {
        if self.terrain.is_open(door) != open {
            Arc::make_mut(&mut self.terrain).set_door(door, open);
        }
    }

    pub(crate) fn pieces(&self) -> impl DoubleEndedIterator<Item = (Id, &Piece)> + Clone {
        self.pieces.iter().enumerate().map(|(index, piece)| (Id(index as u8), piece))
    }

    pub(crate) fn aboard(&self) -> impl Iterator<Item = (Id, &Piece)> + Clone {
        self.pieces().filter(|(_, piece)| piece.is_aboard())
    }

    pub(crate) fn of_kind(&self, kind: Kind) -> impl Iterator<Item = (Id, &Piece)> + Clone {
        self.aboard().filter(move |(_, piece)| piece.kind == kind)
    }

    /// Every marine, in any state.
    pub(crate) fn marines(&self) -> impl Iterator<Item = (Id, Marine, &Piece)> + Clone {
        self.pieces().map_while(|(id, piece)| Some((id, piece.name?, piece)))
    }

    pub(crate) fn marines_aboard(&self) -> impl Iterator<Item = (Id, Marine, &Piece)> + Clone {
        self.marines().filter(|(.., piece)| piece.is_aboard())
    }

    pub(crate) fn squad(&self, side: Side) -> impl Iterator<Item = &Piece> {
        self.marines().filter(move |(_, name, _)| name.side() == side).map(|(.., piece)| piece)
    }

    pub(crate) fn marine(&self, name: Marine) -> Option<Id> {
        self.marines().find(|(_, other, _)| *other == name).map(|(id, ..)| id)
    }

    /// The figure or blip on a square.
    pub(crate) fn at(&self, square: Square) -> Option<Id> {
        self.grid[square.index()].checked_sub(1).map(Id)
    }

    /// A piece that a fault has left under the one on that square.
    pub(crate) fn beneath(&self, square: Square) -> Option<Id> {
        let under = |(id, piece): &(Id, &Piece)| Some(*id) != self.at(square) && piece.covers(square);
        self.crowded.then(|| self.aboard().find(under))?.map(|(id, _)| id)
    }

    pub(crate) fn figure_at(&self, square: Square) -> Option<Id> {
        self.at(square).filter(|&id| !self[id].is_blip())
    }

    pub(crate) fn blip_at(&self, square: Square) -> Option<Id> {
        self.at(square).filter(|&id| self[id].is_blip())
    }

    pub(crate) fn is_free(&self, square: Square) -> bool {
        self.at(square).is_none()
    }

    pub(crate) fn has_spare(&self, kind: Kind) -> bool {
        self.of_kind(kind).count() < kind.miniatures().into()
    }

    pub(crate) fn figures(&self) -> Vec<Figure> {
        self.aboard().map(|(id, piece)| piece.to_figure(id)).collect()
    }

    pub(crate) fn add(&mut self, piece: Piece) -> Option<Id> {
        let id = (self.pieces.len() < limits::PIECES).then_some(Id(self.pieces.len() as u8))?;
        self.pieces.push(piece);
        self.stand(id);
        Some(id)
    }

    /// The only way to change where a piece is, or what it is.
    pub(crate) fn replace(&mut self, id: Id, piece: Piece) {
        self.lift(id);
        self[id] = piece;
        self.stand(id);
    }

    pub(crate) fn put(&mut self, id: Id, square: Square) {
        let state = if self[id].state == State::Stray { State::Stray } else { State::Aboard };
        self.replace(id, Piece { square, state, ..self[id] });
    }

    pub(crate) fn set_state(&mut self, id: Id, state: State) {
        self.replace(id, Piece { state, ..self[id] });
    }

    fn stand(&mut self, id: Id) {
        if self[id].is_aboard() {
            for square in self[id].squares() {
                self.crowded |= std::mem::replace(&mut self.grid[square.index()], id.0 + 1) != 0;
            }
        }
    }

    fn lift(&mut self, id: Id) {
        for square in self[id].squares() {
            if self.at(square) == Some(id) {
                self.grid[square.index()] = self.beneath(square).map_or(0, |other| other.0 + 1);
            }
        }
    }
}

impl Index<Id> for Ship {
    type Output = Piece;

    fn index(&self, id: Id) -> &Piece {
        &self.pieces[usize::from(id.0)]
    }
}

impl IndexMut<Id> for Ship {
    fn index_mut(&mut self, id: Id) -> &mut Piece {
        &mut self.pieces[usize::from(id.0)]
    }
}
