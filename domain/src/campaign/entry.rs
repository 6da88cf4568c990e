use chrono::NaiveDate;
use engine::Side;

use super::{Career, EntryId, PersonId, SeatId};

/// One line of a campaign's ledger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: EntryId,
    pub day: NaiveDate,
    pub event: Event,
}

/// What an entry records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Game(Vec<Participant>),
    /// Four awards for a rank.
    Trade(SeatId),
    /// An organiser adds or removes ranks and awards. The career stays within its bounds.
    Grant {
        seat: SeatId,
        ranks: i8,
        awards: i32,
    },
}

/// One side of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Participant {
    pub side: Side,
    /// `None` for a guest, who can win the game but has no career.
    pub seat: Option<SeatId>,
    /// Who played, where that may not be the seat's holder. The day's limit counts his games.
    pub person: Option<PersonId>,
    pub score: i32,
    pub commander_lost: bool,
    /// The rank and awards that a log claims, or that a sheet's cards need.
    pub claim: Option<Career>,
}

impl Participant {
    /// A bare total.
    pub fn new(side: Side, seat: Option<SeatId>, score: i32) -> Self {
        Self { side, seat, person: None, score, commander_lost: false, claim: None }
    }
}
