//! Recognising what a campaign has already, so that a file that has grown can be imported again.

use std::collections::HashMap;

use chrono::NaiveDate;
use domain::campaign::{EntryId, Event, SeatId};
use engine::Side;

use crate::ledger::{Counting, Ledger};

#[derive(Default)]
pub(super) struct OnRecord(HashMap<(NaiveDate, Fact), Vec<EntryId>>);

/// The part of an event that any spreadsheet of it would hold.
#[derive(PartialEq, Eq, Hash)]
enum Fact {
    Game(Vec<(Side, Option<SeatId>, i32)>),
    Trade(SeatId),
    Grant(SeatId, i8, i32),
}

impl OnRecord {
    pub(super) fn of(ledger: &Ledger) -> Self {
        let mut record = Self::default();
        for (entry, _) in ledger.entries(Counting::PendingToo).rev() {
            record.0.entry((entry.day, Fact::of(&entry.event))).or_default().push(entry.id);
        }
        record
    }

    /// Each entry is recognised once, as two equal games are two games.
    pub(super) fn take(&mut self, day: NaiveDate, event: &Event) -> Option<EntryId> {
        self.0.get_mut(&(day, Fact::of(event)))?.pop()
    }
}

impl Fact {
    fn of(event: &Event) -> Self {
        match *event {
            Event::Game(ref table) => {
                Self::Game(table.iter().map(|played| (played.side, played.seat, played.score)).collect())
            }
            Event::Trade(seat) => Self::Trade(seat),
            Event::Grant { seat, ranks, awards } => Self::Grant(seat, ranks, awards),
        }
    }
}
