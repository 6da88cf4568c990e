use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

/// One of the four seats at a table: a chapter of marines, or the alien.
///
/// Sides sort in the default order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(Display, EnumString, IntoStaticStr, Serialize, Deserialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Side {
    /// `UM` in a log.
    Ultramarines,
    /// `IF` in a log.
    ImperialFists,
    /// `BA` in a log.
    BloodAngels,
    /// The player who holds the ship.
    Alien,
}

impl Side {
    /// Every side, in the default order of play.
    pub const ALL: [Self; 4] = [Self::Ultramarines, Self::ImperialFists, Self::BloodAngels, Self::Alien];

    /// The three sides that field a squad.
    pub const CHAPTERS: [Self; 3] = [Self::Ultramarines, Self::ImperialFists, Self::BloodAngels];

    /// How a log writes it: `UM`, `IF`, `BA` or `alien`.
    pub const fn initials(self) -> &'static str {
        match self {
            Self::Ultramarines => "UM",
            Self::ImperialFists => "IF",
            Self::BloodAngels => "BA",
            Self::Alien => "alien",
        }
    }

    /// Whether this is the alien and not a squad.
    pub fn is_alien(self) -> bool {
        self == Self::Alien
    }
}
