//! A rules engine for StarQuest (Space Crusade) that judges a game log.
#![allow(dead_code)]

mod catalogue;
mod decode;
mod fault;
mod geometry;
pub mod limits;
mod map;
mod name;
mod notation;
mod side;
mod verdict;
mod vocabulary;

pub use catalogue::*;
pub use decode::decode;
pub use fault::*;
pub use geometry::{Direction, NotASquare, Square};
pub use map::{Board, Dock, Door, Edge, Map};
pub use name::{FigureName, Marine};
pub use notation::lines;
pub use side::Side;
pub use verdict::*;
