use engine::Origin;
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};
use utoipa::ToSchema;

/// The rule that a step or a refusal cites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[derive(Display, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum CampaignRule {
    WinnerPromoted,
    ScoreBand,
    Trade,
    ForcedPromotion,
    OneRankPerMission,
    TopRankWins,
    SquadIsFixed,
}

impl CampaignRule {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Where it comes from, and then where some part of it does.
    pub fn origins(self) -> &'static [Origin] {
        match self {
            Self::ScoreBand => &[Origin::Base, Origin::Reading],
            Self::WinnerPromoted | Self::TopRankWins => &[Origin::Supplement, Origin::Reading],
            Self::Trade | Self::ForcedPromotion | Self::OneRankPerMission | Self::SquadIsFixed => {
                &[Origin::Supplement]
            }
        }
    }
}
