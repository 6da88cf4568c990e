use chrono::NaiveDate;
use engine::Side;
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use utoipa::ToSchema;

use super::progress::Record;
use super::{CampaignRule, Career, EntryId, HouseRules, Progress, SeatId};

/// Why four awards cannot be traded for a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TradeRefusal {
    TooFewAwards { side: Side, awards: u32 },
    AlreadyRose,
    TopRankNeedsWin,
    AtTopRank,
    CampaignOver,
    NotInPlay,
}

/// Where a new trade goes in the ledger: on this day, after this entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TradePlace {
    pub after: EntryId,
    pub day: NaiveDate,
}

impl TradeRefusal {
    pub fn rule(self) -> CampaignRule {
        match self {
            Self::AlreadyRose => CampaignRule::OneRankPerMission,
            Self::CampaignOver => CampaignRule::TopRankWins,
            Self::TooFewAwards { .. } | Self::TopRankNeedsWin | Self::AtTopRank | Self::NotInPlay => {
                CampaignRule::Trade
            }
        }
    }
}

impl Record {
    /// Whether the career itself allows a trade, whatever the state of the campaign.
    pub(super) fn check_trade(&self, rules: &HouseRules) -> Result<(), TradeRefusal> {
        let Career { rank, awards } = self.career;
        if self.career.is_at_top() {
            Err(TradeRefusal::AtTopRank)
        } else if awards < Career::RANK_PRICE {
            Err(TradeRefusal::TooFewAwards { side: self.seat.side, awards })
        } else if self.has_risen {
            Err(TradeRefusal::AlreadyRose)
        } else if !rules.awards_promote_from(rank) {
            Err(TradeRefusal::TopRankNeedsWin)
        } else {
            Ok(())
        }
    }
}

impl Progress {
    /// Whether a seat may trade now, and where that trade would go.
    ///
    /// It follows the trader's latest entry. One that wins the campaign follows everybody's, so that it
    /// cancels no game that has been played.
    pub fn trade(&self, seat: SeatId, today: NaiveDate) -> Result<TradePlace, TradeRefusal> {
        if self.is_over(today) {
            return Err(TradeRefusal::CampaignOver);
        }
        let record =
            self.record(seat).filter(|record| !record.seat.retired).ok_or(TradeRefusal::NotInPlay)?;
        record.check_trade(&self.rules)?;
        let wins = record.career.promoted_for_awards().is_at_top();
        let place = if wins { self.latest } else { record.latest };
        place.ok_or(TradeRefusal::NotInPlay)
    }
}
