use serde::{Deserialize, Serialize};

use crate::vocabulary::vocabulary;
use crate::{Direction, Square};

/// A square, or one of its edges, that a fault points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema), schema(as = FaultMark))]
#[non_exhaustive]
pub struct Mark {
    /// Why it is pointed at.
    pub role: MarkRole,
    /// The square.
    pub square: Square,
    /// The edge of that square, for a wall or a door.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edge: Option<Direction>,
}

vocabulary! {
    /// Why a fault points at a square.
    #[non_exhaustive]
    pub enum MarkRole {
        /// The figure that acted stood there.
        Actor,
        /// It aimed there.
        Target,
        /// What was wrong: the wall in the way, the square too far.
        Wrong,
        /// It would have been legal there.
        Legal,
    }
}
