use serde::{Deserialize, Serialize};

use crate::vocabulary::vocabulary;

vocabulary! {
    /// The edition of the rules that a game is judged under.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Edition {
        /// The base game with the players' supplement of 12 November 2008.
        #[default]
        #[serde(rename = "supplement-2008")]
        #[strum(serialize = "supplement-2008")]
        Supplement2008,
    }
}

vocabulary! {
    /// Who scores a marine whom another marine removes. His own squad loses his points in any case.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum MarineKills {
        #[default]
        Nobody,
        /// The squad that removed him, unless it is his own.
        Killer,
        Alien,
    }
}

/// The house rules that bear on one game's score, as in `rules supplement-2008 marine-kills=killer`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema), schema(as = GameSettings))]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// Who scores a marine whom another marine removes.
    pub marine_kills: MarineKills,
}

impl From<MarineKills> for Settings {
    fn from(marine_kills: MarineKills) -> Self {
        Self { marine_kills }
    }
}
