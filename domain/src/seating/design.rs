//! Resolvable designs: whole schedules in which no two players meet twice.
//!
//! The tight ones are too rare for a search to find, but each follows from one round by arithmetic.

use super::Groups;
use super::layout::TABLE_SEATS;

/// Rounds without a repeat for players `0..players`, as many as our constructions give.
pub(super) fn rounds(players: usize) -> Vec<Groups> {
    let tables = players.div_ceil(TABLE_SEATS);
    let (full, spare) = match STARTERS.iter().find(|starter| starter.round.len() == tables) {
        Some(starter) => (starter.develop(), starter.spare),
        None if tables >= TABLE_SEATS => (transversal(tables), [0, 1, 2]),
        None => return Vec::new(),
    };
    let absent = &spare[..tables * TABLE_SEATS - players];
    let renumber = |point: usize| point - absent.iter().filter(|&&gone| gone < point).count();
    let present =
        |table: Vec<usize>| table.into_iter().filter(|p| !absent.contains(p)).map(renumber).collect();
    full.into_iter()
        .map(|round| round.into_iter().map(present).collect::<Groups>())
        .filter(|round| round.iter().all(|table| table.len() >= TABLE_SEATS - 1))
        .collect()
}

/// One round from which the others follow by adding each element of a ring to every player.
///
/// The players are three copies of the ring, and then some who stay put. No two pairs in the round have the
/// same difference, so no pair comes up twice.
struct Starter {
    ring: Ring,
    round: &'static [[usize; TABLE_SEATS]],
    /// Who is left out of a smaller field: they share a table once at most.
    spare: [usize; 3],
}

const STARTERS: [Starter; 3] = [
    // 24 players, 7 rounds: a group divisible design with eight groups of three.
    Starter {
        ring: Ring { base: 7, digits: 1 },
        round: &[
            [0, 7, 14, 23],
            [1, 9, 18, 22],
            [3, 13, 19, 21],
            [12, 15, 16, 20],
            [2, 4, 5, 17],
            [6, 8, 10, 11],
        ],
        spare: [21, 22, 23],
    },
    // 28 players, 9 rounds, and 40 players, 13 rounds: everybody meets everybody exactly once.
    Starter {
        ring: Ring { base: 3, digits: 2 },
        round: &[
            [0, 9, 18, 27],
            [1, 2, 12, 15],
            [10, 11, 21, 24],
            [19, 20, 3, 6],
            [4, 8, 14, 16],
            [13, 17, 23, 25],
            [22, 26, 5, 7],
        ],
        spare: [27, 18, 9],
    },
    Starter {
        ring: Ring { base: 13, digits: 1 },
        round: &[
            [0, 13, 26, 39],
            [1, 12, 18, 21],
            [14, 25, 31, 34],
            [27, 38, 5, 8],
            [2, 11, 23, 16],
            [15, 24, 36, 29],
            [28, 37, 10, 3],
            [4, 9, 20, 19],
            [17, 22, 33, 32],
            [30, 35, 7, 6],
        ],
        spare: [39, 26, 13],
    },
];

impl Starter {
    fn develop(&self) -> Vec<Groups> {
        let order = self.ring.order();
        let shifted = |player: usize, shift: usize| match player / order {
            copy @ 0..3 => copy * order + self.ring.add(player % order, shift),
            _ => player,
        };
        (0..order)
            .map(|shift| self.round.iter().map(|table| table.map(|p| shifted(p, shift)).to_vec()).collect())
            .collect()
    }
}

/// Four columns of players, each table taking one from each column.
///
/// In round `r` the columns slide by `0`, `r`, `x·r` and `(x + 1)·r`. Two columns come back into line only
/// when the difference of their slides repeats, and the schedule stops short of that.
fn transversal(tables: usize) -> Vec<Groups> {
    let ring = Ring::of_order(tables);
    let round = |r: usize| -> Groups {
        let slides = [0, r, ring.times_x(r), ring.add(ring.times_x(r), r)];
        let table = |row| (0..).zip(slides).map(|(column, by)| column * tables + ring.add(row, by)).collect();
        (0..tables).map(table).collect()
    };
    let mut rounds: Vec<Groups> = (0..ring.distinct_slides()).map(round).collect();
    if tables.is_multiple_of(TABLE_SEATS) {
        // Players of one column have not met yet.
        rounds.push(super::layout::cut(&(0..tables * TABLE_SEATS).collect::<Vec<_>>()));
    }
    rounds
}

/// Polynomials with `digits` coefficients modulo `base`, in which `x^digits = x + 1`; with one digit, the
/// integers modulo `base` and `x = 2`. An element is written as the number that has those digits.
#[derive(Clone, Copy)]
struct Ring {
    base: usize,
    digits: u32,
}

impl Ring {
    fn of_order(order: usize) -> Self {
        (2..=order.isqrt())
            .map(|base| Self { base, digits: order.ilog(base) })
            .find(|ring| ring.order() == order)
            .unwrap_or(Self { base: order, digits: 1 })
    }

    fn order(self) -> usize {
        self.base.pow(self.digits)
    }

    fn add(self, a: usize, b: usize) -> usize {
        let units = (0..self.digits).map(|digit| self.base.pow(digit));
        units.map(|unit| (a / unit + b / unit) % self.base * unit).sum()
    }

    fn times_x(self, a: usize) -> usize {
        if self.digits == 1 {
            return self.add(a, a);
        }
        let (carried, kept) = (a * self.base / self.order(), a * self.base % self.order());
        self.add(kept, carried * self.base + carried)
    }

    /// Polynomials can always be divided by `x - 1`, `x` and `x + 1`; integers not always by 2 and 3.
    fn distinct_slides(self) -> usize {
        let divisor = [3, 2].into_iter().find(|&d| self.digits == 1 && self.base.is_multiple_of(d));
        self.order() / divisor.unwrap_or(1)
    }
}
