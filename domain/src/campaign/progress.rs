use std::ops::Range;

use chrono::NaiveDate;
use foldhash::HashMap;

use super::{Career, Ending, EntryId, HouseRules, Notice, Seat, SeatId, Step, TradePlace};

/// A campaign's ledger, folded: every career, and how it came to be.
#[derive(Clone, Debug)]
pub struct Progress {
    pub(super) rules: HouseRules,
    pub(super) records: Vec<Record>,
    pub(super) record_of: HashMap<SeatId, usize>,
    pub(super) steps: Vec<Step>,
    pub(super) spans: Vec<Span>,
    pub(super) span_of: HashMap<EntryId, usize>,
    pub(super) notices: Vec<Notice>,
    /// Who has reached the top rank, where that wins.
    pub(super) victors: Vec<SeatId>,
    /// The last day that counts, once it is known.
    pub(super) last_day: Option<NaiveDate>,
    /// The last entry that came before the end.
    pub(super) latest: Option<TradePlace>,
}

/// A seat's running totals.
#[derive(Clone, Debug)]
pub(super) struct Record {
    pub(super) seat: Seat,
    pub(super) career: Career,
    pub(super) games: u32,
    pub(super) wins: u32,
    pub(super) points: i64,
    /// It has gained a rank since its last mission began.
    pub(super) has_risen: bool,
    pub(super) latest: Option<TradePlace>,
}

/// The steps of one entry.
#[derive(Clone, Debug)]
pub(super) struct Span {
    pub(super) day: NaiveDate,
    pub(super) steps: Range<usize>,
}

impl Progress {
    /// Every step, in ledger order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What one entry did; nothing if it did not count.
    pub fn steps_of(&self, entry: EntryId) -> &[Step] {
        self.span(entry).map_or(&[], |span| &self.steps[span.steps.clone()])
    }

    /// What does not count as it was entered, in ledger order.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// A career after the whole ledger.
    pub fn career(&self, seat: SeatId) -> Career {
        self.record(seat).map_or(Career::START, |record| record.career)
    }

    /// A career as it went into an entry; after the whole ledger if there is no such entry.
    pub fn career_before(&self, seat: SeatId, entry: EntryId) -> Career {
        self.career_up_to(seat, self.span(entry))
    }

    /// A career after everything up to the end of a day: what a new game of that day starts from.
    pub fn career_on(&self, seat: SeatId, day: NaiveDate) -> Career {
        self.career_up_to(seat, self.spans.get(self.spans.partition_point(|span| span.day <= day)))
    }

    /// The last day that counts: the victory's, or the one that the house rules set.
    pub fn last_day(&self) -> Option<NaiveDate> {
        self.last_day
    }

    /// Whether something that happens on this day, after all that is in the ledger, comes too late.
    pub fn is_over(&self, today: NaiveDate) -> bool {
        self.last_day.is_some_and(|last| self.rules.ending == Ending::FirstTopRank || today > last)
    }

    pub(super) fn record(&self, seat: SeatId) -> Option<&Record> {
        self.record_of.get(&seat).map(|&index| &self.records[index])
    }

    fn span(&self, entry: EntryId) -> Option<&Span> {
        self.span_of.get(&entry).map(|&index| &self.spans[index])
    }

    fn career_up_to(&self, seat: SeatId, next: Option<&Span>) -> Career {
        let earlier = &self.steps[..next.map_or(self.steps.len(), |span| span.steps.start)];
        earlier.iter().rev().find(|step| step.seat == seat).map_or(Career::START, |step| step.after)
    }
}
