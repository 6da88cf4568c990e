//! A rules engine for StarQuest (Space Crusade) that judges a game log.

mod side;

pub use side::Side;
