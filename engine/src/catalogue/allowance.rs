use serde::{Deserialize, Serialize};

/// What a rank and its awards let a player take into a mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Allowance {
    /// A squad's order cards.
    pub orders: u8,
    /// A squad's equipment cards.
    pub equipment: u8,
    /// The events that the alien holds.
    pub events: u8,
    /// The alien's reinforcement tokens beyond the mission's.
    pub reinforcements: u8,
}

impl Allowance {
    /// The highest rank. The lowest is 0.
    pub const TOP_RANK: u8 = 4;

    /// The allowance of a player with that rank and so many honour badges or marks of chaos.
    pub fn new(rank: u8, awards: u8) -> Self {
        let (rank, awards) = (rank.min(3), awards.min(4));
        Self { orders: rank + 1, equipment: 4 + awards, events: rank, reinforcements: awards }
    }
}
