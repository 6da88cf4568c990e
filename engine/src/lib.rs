//! A rules engine for StarQuest (Space Crusade) that judges a game log.
#![allow(dead_code)]

mod catalogue;
mod context;
mod decode;
mod effect;
mod fault;
mod game;
mod geometry;
mod judge;
pub mod limits;
mod log;
mod map;
mod name;
mod notation;
mod ship;
mod side;
mod verdict;
mod vocabulary;

pub use catalogue::*;
pub use context::{ClubMission, Context};
pub use decode::decode;
pub use effect::Effect;
pub use fault::*;
pub use game::{Game, adjudicate};
pub use geometry::{Direction, NotASquare, Square};
pub use log::with_names;
pub use map::{Board, Dock, Door, Edge, Map};
pub use name::{FigureName, Marine};
pub use notation::lines;
pub use side::Side;
pub use verdict::*;
