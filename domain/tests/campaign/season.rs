//! A classic table of four, whose ledger a test writes line by line.

use chrono::{Days, NaiveDate};
use engine::Side;
use starquest_domain::campaign::*;

pub(crate) const ADA: usize = 0;
pub(crate) const BRUNO: usize = 1;
pub(crate) const CARLA: usize = 2;
pub(crate) const DANA: usize = 3;

#[derive(Default)]
pub(crate) struct Season {
    pub(crate) rules: HouseRules,
    pub(crate) ledger: Vec<Entry>,
    pub(crate) day: u64,
}

pub(crate) fn day(number: u64) -> NaiveDate {
    NaiveDate::default() + Days::new(number)
}

pub(crate) fn seat(who: usize) -> SeatId {
    SeatId::numbered(who)
}

pub(crate) fn played(who: usize, score: i32) -> Participant {
    Participant::new(Side::ALL[who], Some(seat(who)), score)
}

impl Season {
    pub(crate) fn under(rules: HouseRules) -> Self {
        Self { rules, ..Self::default() }
    }

    pub(crate) fn enter(&mut self, event: Event) -> EntryId {
        let id = EntryId::numbered(self.ledger.len());
        self.ledger.push(Entry { id, day: day(self.day), event });
        id
    }

    pub(crate) fn game(&mut self, scores: &[(usize, i32)]) -> EntryId {
        self.enter(Event::Game(scores.iter().map(|&(who, score)| played(who, score)).collect()))
    }

    /// A game that the alien wins, which moves Ada by the bands.
    pub(crate) fn ada_scores(&mut self, score: i32) -> EntryId {
        self.enter(Event::Game(vec![played(ADA, score), Participant::new(Side::Alien, None, 999)]))
    }

    pub(crate) fn trade(&mut self, who: usize) -> EntryId {
        self.enter(Event::Trade(seat(who)))
    }

    pub(crate) fn grant(&mut self, who: usize, ranks: i8, awards: i32) -> EntryId {
        self.enter(Event::Grant { seat: seat(who), ranks, awards })
    }

    pub(crate) fn progress(&self) -> Progress {
        let seats = [ADA, BRUNO, CARLA, DANA].map(|who| Seat {
            id: seat(who),
            side: Side::ALL[who],
            holder: Some(PersonId::numbered(who)),
            retired: false,
        });
        Progress::fold(&self.rules, &seats, &self.ledger)
    }

    pub(crate) fn standings(&self) -> Standings {
        self.progress().standings(day(self.day))
    }

    pub(crate) fn career(&self, who: usize) -> (u8, u32) {
        let career = self.progress().career(seat(who));
        (career.rank, career.awards)
    }

    pub(crate) fn may_trade(&self, who: usize) -> Result<TradePlace, TradeRefusal> {
        self.progress().trade(seat(who), day(self.day))
    }

    pub(crate) fn notices(&self) -> Vec<NoticeKind> {
        self.progress().notices().iter().map(|notice| notice.kind).collect()
    }
}
