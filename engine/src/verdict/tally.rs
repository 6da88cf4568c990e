use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Removal;
use crate::{Event, Loadout, Objective, Side};

/// One side's part in a game: who played it, with what, and how it scored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema), schema(as = SideTally))]
#[non_exhaustive]
pub struct Tally {
    /// The side.
    pub side: Side,
    /// The player's name as the log gives it.
    pub player: String,
    /// The rank that the log claims for him.
    pub rank: u8,
    /// The awards that the log claims for him.
    pub awards: u8,
    /// The line that makes those claims.
    pub line: usize,
    /// A squad's weapons and cards as it set out.
    pub loadout: Option<Loadout>,
    /// The events that the alien held at the start.
    pub held: Vec<Event>,
    /// The other sides' figures that it removed or was credited with, in order.
    pub kills: Vec<Removal>,
    /// Its own figures that were removed, in order. The alien's cost him nothing.
    pub losses: Vec<Removal>,
    /// Whether a squad lost its commander.
    pub commander_lost: bool,
    /// The objectives that it scored.
    pub objectives: Vec<Objective>,
    /// Kills and objectives, less losses.
    pub total: i32,
}

impl Tally {
    /// How many kills, and for how many points, grouped by kind, by cause, by marine or by any other key.
    pub fn kills_by<Key: Ord>(&self, key: impl Fn(&Removal) -> Key) -> BTreeMap<Key, (usize, i32)> {
        let mut groups = BTreeMap::new();
        for kill in &self.kills {
            let (count, points) = groups.entry(key(kill)).or_insert((0, 0));
            *count += 1;
            *points += kill.points;
        }
        groups
    }
}
