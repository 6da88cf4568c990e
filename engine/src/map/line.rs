use std::fmt;

use super::Board;
use crate::geometry::Stretch;
use crate::notation::Spaced;
use crate::{Direction, Side, Square};

/// One statement of a map.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MapLine {
    Board { board: Board, at: Square, quarters: u8 },
    Floor(Stretch),
    Room(Stretch),
    Wall(Stretch, Direction),
    Door(Stretch, Direction),
    Doorway(Stretch, Direction),
    Dock(Side, Stretch, Direction),
    Entry(Vec<Square>),
}

impl fmt::Display for MapLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board { board, at, quarters: 0 } => write!(f, "board {board} at {at}"),
            Self::Board { board, at, quarters } => {
                write!(f, "board {board} at {at} turned {}", u16::from(*quarters) * 90)
            }
            Self::Floor(stretch) => write!(f, "floor {stretch}"),
            Self::Room(stretch) => write!(f, "room {stretch}"),
            Self::Wall(stretch, edge) => write!(f, "wall {stretch} {edge}"),
            Self::Door(stretch, edge) => write!(f, "door {stretch} {edge}"),
            Self::Doorway(stretch, edge) => write!(f, "doorway {stretch} {edge}"),
            Self::Dock(side, stretch, edge) => write!(f, "dock {} {stretch} {edge}", side.initials()),
            Self::Entry(squares) => write!(f, "entry{}", Spaced(squares)),
        }
    }
}
