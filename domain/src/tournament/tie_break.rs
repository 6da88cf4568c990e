use serde::{Deserialize, Serialize};

/// A way to part players who have the same points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[derive(strum::Display, strum::EnumString, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TieBreak {
    /// The points a round of those he played against, on average.
    OpponentStrength,
    /// Games in which he outscored everybody.
    Wins,
    /// His mission points less the round's average for his side, added up.
    MissionPoints,
    /// How often he outscored the others who are still tied, less how often they outscored him.
    HeadToHead,
}

impl TieBreak {
    /// Every tie-break, in the order that holds unless the organiser gives another.
    pub const ALL: [Self; 4] = [Self::OpponentStrength, Self::Wins, Self::MissionPoints, Self::HeadToHead];
}

/// Why a player stands above the next: the first figure that differs, his own and the other's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, utoipa::ToSchema, strum::VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Lead {
    /// Both played the final, and these are their scores.
    FinalScore {
        own: f64,
        next: f64,
    },
    /// He played the final, and the next did not.
    Finalist,
    Points {
        own: f64,
        next: f64,
    },
    OpponentStrength {
        own: f64,
        next: f64,
    },
    Wins {
        own: f64,
        next: f64,
    },
    MissionPoints {
        own: f64,
        next: f64,
    },
    HeadToHead {
        own: f64,
        next: f64,
    },
    /// Nothing parts them, and they share the place.
    Level,
}
