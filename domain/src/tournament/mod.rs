//! A tournament's standings, as a fold over its rounds.

mod final_table;
mod standings;
mod tally;
#[cfg(test)]
mod tests;
mod tie_break;

pub use final_table::seat_final;
pub use standings::{Placing, PlayedRound, Scoring, standings};
pub use tie_break::{Lead, TieBreak};
