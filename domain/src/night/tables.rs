//! Who plays with whom.

use std::collections::BTreeMap;

use crate::seating::{Seat, Table, pairs};

/// Puts one alien at each table and no chapter twice, keeping apart those who have met most.
pub(super) fn lay<P: Copy + Ord>(mut lineup: Vec<Seat<P>>, earlier_games: &[Vec<P>]) -> Vec<Table<P>> {
    let count = lineup.iter().filter(|seat| seat.side.is_alien()).count();
    let mut tables = vec![Vec::new(); count];
    // No side has more players than there are tables, so dealing them out side by side doubles none.
    lineup.sort_by_key(|seat| seat.side);
    for (seat, table) in lineup.into_iter().zip((0..count).cycle()) {
        tables[table].push(seat);
    }

    let meetings = Familiarity::of(earlier_games);
    let mut improved = true;
    while improved {
        improved = false;
        for (a, b) in pairs(&(0..count).collect::<Vec<_>>()) {
            if let Some(better) = meetings.better_swap(&tables[a], &tables[b]) {
                (tables[a], tables[b]) = better;
                improved = true;
            }
        }
    }
    tables.into_iter().map(Table::new).collect()
}

type Seats<P> = Vec<Seat<P>>;

/// How many games each two players have shared.
struct Familiarity<P>(BTreeMap<(P, P), u32>);

impl<P: Copy + Ord> Familiarity<P> {
    fn of(games: &[Vec<P>]) -> Self {
        let mut shared = BTreeMap::new();
        for (a, b) in games.iter().flat_map(|players| pairs(players)) {
            *shared.entry((a.min(b), a.max(b))).or_default() += 1;
        }
        Self(shared)
    }

    fn at(&self, table: &[Seat<P>]) -> u32 {
        pairs(table).filter_map(|(a, b)| self.0.get(&(a.player.min(b.player), a.player.max(b.player)))).sum()
    }

    fn better_swap(&self, one: &[Seat<P>], other: &[Seat<P>]) -> Option<(Seats<P>, Seats<P>)> {
        let now = self.at(one) + self.at(other);
        let playable = |table: &[Seat<P>]| pairs(table).all(|(a, b)| a.side != b.side);
        (0..one.len())
            .flat_map(|a| (0..other.len()).map(move |b| (a, b)))
            .map(|(a, b)| {
                let (mut one, mut other) = (one.to_vec(), other.to_vec());
                std::mem::swap(&mut one[a], &mut other[b]);
                (one, other)
            })
            .find(|(one, other)| playable(one) && playable(other) && self.at(one) + self.at(other) < now)
    }
}
