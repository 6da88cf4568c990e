use std::cmp::Reverse;

use chrono::NaiveDate;

use super::progress::Record;
use super::{Career, NextAllowance, Progress, Seat, SeatId};

/// A campaign as it stands on one day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    pub finished: bool,
    /// Empty until it is finished.
    pub winners: Vec<SeatId>,
    /// By rank, awards, wins, then points. Seats that are level keep the order in which they were given.
    pub rows: Vec<Standing>,
}

/// One seat's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: Seat,
    /// From 1. Seats that are level share it.
    pub place: usize,
    pub career: Career,
    pub games: u32,
    pub wins: u32,
    pub points: i64,
    pub may_trade: bool,
    pub next: NextAllowance,
}

impl Record {
    fn merit(&self) -> Reverse<(Career, u32, i64)> {
        Reverse((self.career, self.wins, self.points))
    }
}

impl Progress {
    pub fn standings(&self, today: NaiveDate) -> Standings {
        let mut records: Vec<&Record> = self.records.iter().collect();
        records.sort_by_key(|record| record.merit());
        let place = |record: &Record| 1 + records.partition_point(|other| other.merit() < record.merit());
        let rows: Vec<Standing> =
            records.iter().map(|record| self.row(record, place(record), today)).collect();
        let finished = self.is_over(today);
        let winners =
            rows.iter().filter(|row| finished && self.has_won(row)).map(|row| row.seat.id).collect();
        Standings { finished, winners, rows }
    }

    fn row(&self, record: &Record, place: usize, today: NaiveDate) -> Standing {
        let Record { seat, career, games, wins, points, .. } = *record;
        Standing {
            seat,
            place,
            career,
            games,
            wins,
            points,
            may_trade: self.trade(seat.id, today).is_ok(),
            next: career.next(seat.side),
        }
    }

    fn has_won(&self, row: &Standing) -> bool {
        if self.rules.top_rank_wins() {
            self.victors.contains(&row.seat.id)
        } else {
            row.place == 1 && (row.games > 0 || row.career != Career::START)
        }
    }
}
