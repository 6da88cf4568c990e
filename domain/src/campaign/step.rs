use engine::Side;
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use utoipa::ToSchema;

use super::{CampaignRule, Career, SeatId};

/// One thing that an entry did to one career. A tie or too small a table is a step before what the
/// score earns, and the campaign's victory a step after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub seat: SeatId,
    pub before: Career,
    pub after: Career,
    pub reason: StepReason,
}

/// Why a career moved, or did not. `side` says whether the awards are badges or marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum StepReason {
    WinnerPromoted { side: Side, score: i32, rank: u8 },
    WinnerAtTop { score: i32 },
    TiedForHighest { score: i32 },
    TooFewSquads { needed: u8 },
    AwardsEarned { side: Side, score: i32, earned: u8, total: u32 },
    ForcedPromotion { side: Side, score: i32, earned: u8, total: u32, rank: u8, kept: u32 },
    BackToStart { side: Side, score: i32 },
    OneRankDown { side: Side, score: i32, rank: u8 },
    NothingEarned { score: i32 },
    CommanderLost,
    OverDayLimit { limit: u8 },
    Traded { side: Side, rank: u8, kept: u32 },
    Granted { side: Side, rank: u8, total: u32 },
    CampaignWon { side: Side, rank: u8 },
}

impl StepReason {
    /// `None` for what the club chose or its organiser did.
    pub fn rule(self) -> Option<CampaignRule> {
        match self {
            Self::WinnerPromoted { .. } | Self::WinnerAtTop { .. } => Some(CampaignRule::WinnerPromoted),
            Self::TiedForHighest { .. }
            | Self::AwardsEarned { .. }
            | Self::BackToStart { .. }
            | Self::OneRankDown { .. }
            | Self::NothingEarned { .. } => Some(CampaignRule::ScoreBand),
            Self::ForcedPromotion { .. } => Some(CampaignRule::ForcedPromotion),
            Self::Traded { .. } => Some(CampaignRule::Trade),
            Self::CampaignWon { .. } => Some(CampaignRule::TopRankWins),
            Self::TooFewSquads { .. }
            | Self::CommanderLost
            | Self::OverDayLimit { .. }
            | Self::Granted { .. } => None,
        }
    }
}
