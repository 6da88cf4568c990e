use serde::{Deserialize, Serialize};

use crate::{Event, Kind, Marine, Side, Weapon};

/// A figure that left the game, as one side's score counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Removal {
    /// The line of the log on which it happened.
    pub line: usize,
    /// What was removed.
    pub kind: Kind,
    /// His name, if it was a marine.
    pub name: Option<Marine>,
    /// The points that the side gained for a kill, or forfeited for a loss. Never negative.
    pub points: i32,
    /// The side that removed it.
    pub by: Side,
    /// The marine who removed it, if one did.
    pub by_marine: Option<Marine>,
    /// How.
    pub cause: Cause,
}

/// How a figure was removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema), schema(as = RemovalCause))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// By fire.
    Shot { weapon: Weapon },
    /// Hand-to-hand, attacking or defending.
    Melee,
    /// By one of the alien's cards.
    Event { event: Event },
    /// Under the dreadnought as it was revealed.
    Crushed,
    /// Still aboard when the game had to end.
    LeftBehind,
}
