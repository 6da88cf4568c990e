use chrono::NaiveDate;
use engine::Side;
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use utoipa::ToSchema;

use super::{Career, EntryId, SeatId, TradeRefusal};

/// Something on record that does not count as it was entered, which the standings must say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice {
    pub entry: EntryId,
    pub day: NaiveDate,
    /// `None` where it concerns a whole game.
    pub seat: Option<SeatId>,
    pub kind: NoticeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum NoticeKind {
    TradeLapsed {
        because: TradeRefusal,
    },
    /// The game counts, but was played with more than the career had by then.
    OverAllowance {
        side: Side,
        claimed: Career,
        held: Career,
    },
    GameAfterEnd,
    GrantAfterEnd,
    OverDayLimit {
        limit: u8,
    },
}
