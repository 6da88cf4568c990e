//! A rules engine for StarQuest (Space Crusade) that judges a game log.

mod catalogue;
mod decode;
mod fault;
mod side;
mod vocabulary;

pub use catalogue::*;
pub use decode::decode;
pub use fault::*;
pub use side::Side;
