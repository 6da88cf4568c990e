//! Leaderboards, as folds over a club's games in the order played.

mod head_to_head;
mod ladder;
mod missions;
mod season;
#[cfg(test)]
mod tests;

pub use head_to_head::{HeadToHead, head_to_head};
pub use ladder::{Ladder, Rating, SideFilter};
pub use missions::{MissionRecord, SideRecord};
pub use season::{Season, UnknownSeason};
