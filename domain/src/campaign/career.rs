use engine::{Allowance, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How far a seat has come. Awards are a marine's honour badges and the alien's marks of chaos.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub struct Career {
    /// From 0 to 4.
    pub rank: u8,
    pub awards: u32,
}

/// What a career may take into its next mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum NextAllowance {
    Squad { orders: u8, equipment: u8 },
    Alien { events: u8, reinforcements: u8 },
}

impl Career {
    pub const START: Self = Self { rank: 0, awards: 0 };
    /// The least career that is allowed all there is to take.
    pub const BEST: Self = Self { rank: 3, awards: 4 };
    pub const TOP_RANK: u8 = Allowance::TOP_RANK;
    /// The awards that a rank costs, and the most that one may earn up to without being promoted.
    pub const RANK_PRICE: u32 = 4;

    pub fn allowance(self) -> Allowance {
        Allowance::new(self.rank, self.awards.try_into().unwrap_or(u8::MAX))
    }

    /// The part of the allowance that concerns one side.
    pub fn next(self, side: Side) -> NextAllowance {
        let Allowance { orders, equipment, events, reinforcements, .. } = self.allowance();
        if side.is_alien() {
            NextAllowance::Alien { events, reinforcements }
        } else {
            NextAllowance::Squad { orders, equipment }
        }
    }

    /// Whether this career has both the rank and the awards of `claim`.
    pub fn covers(self, claim: Self) -> bool {
        self.rank >= claim.rank && self.awards >= claim.awards
    }

    pub(super) fn is_at_top(self) -> bool {
        self.rank >= Self::TOP_RANK
    }

    pub(super) fn promoted_for_awards(self) -> Self {
        Self { rank: self.rank + 1, awards: self.awards.saturating_sub(Self::RANK_PRICE) }
    }

    pub(super) fn granted(self, ranks: i8, awards: i32) -> Self {
        Self {
            rank: self.rank.saturating_add_signed(ranks).min(Self::TOP_RANK),
            awards: self.awards.saturating_add_signed(awards),
        }
    }
}
