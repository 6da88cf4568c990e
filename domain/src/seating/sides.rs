//! Who plays which side, once the tables are known.

use std::collections::VecDeque;

use engine::Side::{self, Alien, BloodAngels, ImperialFists, Ultramarines};

use super::history::{History, Turns};
use super::{Groups, Seat, Table};

const CHAPTER_ORDERS: [[Side; 3]; 6] = [
    [Ultramarines, ImperialFists, BloodAngels],
    [Ultramarines, BloodAngels, ImperialFists],
    [ImperialFists, Ultramarines, BloodAngels],
    [ImperialFists, BloodAngels, Ultramarines],
    [BloodAngels, Ultramarines, ImperialFists],
    [BloodAngels, ImperialFists, Ultramarines],
];

/// The fairest way to give out the sides at one table.
pub(super) struct Deal {
    /// How often its alien has been the alien before.
    pub alien_turns: i32,
    /// How far its squads are from the chapters that they have led least.
    pub chapter_surplus: i32,
    alien: usize,
    chapters: [Side; 3],
}

impl Deal {
    pub(super) fn fairest(table: &[usize], history: &History) -> Self {
        // Of two who are equally due, the one who has yet to sit out may not get another chance.
        let due = |player: usize| (history.turns[player].at(Alien), history.byes[player]);
        let first = table.iter().map(|&player| due(player)).min().unwrap_or_default();
        let mut best =
            Self { alien_turns: first.0, chapter_surplus: i32::MAX, alien: 0, chapters: Side::CHAPTERS };
        for &alien in table.iter().filter(|&&player| due(player) == first) {
            for chapters in CHAPTER_ORDERS {
                let squads = table.iter().filter(|&&player| player != alien).zip(chapters);
                let chapter_surplus = squads.map(|(&player, side)| history.turns[player].surplus(side)).sum();
                if chapter_surplus < best.chapter_surplus {
                    best = Self { chapter_surplus, alien, chapters, ..best };
                }
                if chapter_surplus == 0 {
                    return best;
                }
            }
        }
        best
    }

    fn seats(&self, table: &[usize]) -> Vec<Seat<usize>> {
        let squads = table.iter().copied().filter(|&player| player != self.alien).zip(self.chapters);
        squads.chain([(self.alien, Alien)]).map(|(player, side)| Seat { player, side }).collect()
    }
}

/// The tables of each round, with sides as evenly shared over all the rounds as those tables allow.
pub(super) fn deal<P: Copy + Eq>(
    rounds: &[Groups],
    players: &[P],
    mut history: History,
) -> Vec<Vec<Table<P>>> {
    let mut tables = Vec::new();
    let mut tables_of = vec![Vec::new(); players.len()];
    for group in rounds.iter().flatten() {
        let seats = Deal::fairest(group, &history).seats(group);
        for seat in &seats {
            history.turns[seat.player].add(seat.side, 1);
            tables_of[seat.player].push(tables.len());
        }
        tables.push(seats);
    }

    let mut sides = Sides { tables, tables_of, turns: history.turns };
    sides.even_out(Alien, None);
    let rivals = [(Ultramarines, ImperialFists), (ImperialFists, BloodAngels), (BloodAngels, Ultramarines)];
    while rivals.iter().any(|&(a, b)| sides.even_out(a, Some(b)) | sides.even_out(b, Some(a))) {}

    let named = |seat: Seat<usize>| Seat { player: players[seat.player], side: seat.side };
    let mut tables = sides.tables.into_iter().map(|seats| Table::new(seats.into_iter().map(named).collect()));
    rounds.iter().map(|round| tables.by_ref().take(round.len()).collect()).collect()
}

/// Sides that are being evened out along chains: A hands one to B at a table that they share, B hands the
/// same side on to C at another, and so on to somebody who is short of it. When no such chain is left, no
/// fairer share exists.
struct Sides {
    tables: Vec<Vec<Seat<usize>>>,
    tables_of: Vec<Vec<usize>>,
    turns: Vec<Turns>,
}

/// At `table`, `giver` swaps sides with `taker`, or moves to an empty chair.
#[derive(Clone, Copy)]
struct Handover {
    table: usize,
    giver: usize,
    taker: Option<usize>,
}

impl Sides {
    /// Shares out `side`, in exchange for `other` or else for any. Says whether anything changed.
    fn even_out(&mut self, side: Side, other: Option<Side>) -> bool {
        let mut changed = false;
        loop {
            let mut again = false;
            for player in 0..self.turns.len() {
                for handover in self.chain(player, side, other).unwrap_or_default() {
                    self.hand_over(handover, side, other);
                    again = true;
                }
            }
            if !again {
                return changed;
            }
            changed = true;
        }
    }

    fn chain(&self, start: usize, side: Side, other: Option<Side>) -> Option<Vec<Handover>> {
        let excess = |p: usize| self.turns[p].at(side) - other.map_or(0, |other| self.turns[p].at(other));
        // An exchange of two chapters moves a player's excess by two; an empty chair takes any excess.
        let step = if other.is_some() { 2 } else { 1 };
        let gains = |taker: Option<usize>| excess(start) - taker.map_or(-1, excess) > step;
        if !gains(None) && !(0..self.turns.len()).any(|player| gains(Some(player))) {
            return None;
        }

        let mut reached_by: Vec<Option<Handover>> = vec![None; self.turns.len()];
        let mut queue = VecDeque::from([start]);
        while let Some(giver) = queue.pop_front() {
            for handover in self.handovers(giver, side, other) {
                if gains(handover.taker) {
                    return Some(std::iter::successors(Some(handover), |h| reached_by[h.giver]).collect());
                }
                if let Some(taker) = handover.taker.filter(|&p| p != start && reached_by[p].is_none()) {
                    reached_by[taker] = Some(handover);
                    queue.push_back(taker);
                }
            }
        }
        None
    }

    fn handovers(&self, giver: usize, side: Side, other: Option<Side>) -> Vec<Handover> {
        let mut found = Vec::new();
        for &table in &self.tables_of[giver] {
            let seats = &self.tables[table];
            if !seats.contains(&Seat { player: giver, side }) {
                continue;
            }
            let to = |taker| Handover { table, giver, taker };
            match other {
                Some(other) => found.push(to(seats.iter().find(|s| s.side == other).map(|s| s.player))),
                None => found.extend(seats.iter().filter(|s| s.player != giver).map(|s| to(Some(s.player)))),
            }
        }
        found
    }

    fn hand_over(&mut self, Handover { table, giver, taker }: Handover, side: Side, other: Option<Side>) {
        let seats = &mut self.tables[table];
        let takers_side = seats.iter().find(|seat| Some(seat.player) == taker).map(|seat| seat.side);
        let Some(in_exchange) = takers_side.or(other) else { return };
        for seat in seats.iter_mut().filter(|seat| seat.player == giver || Some(seat.player) == taker) {
            let new = if seat.player == giver { in_exchange } else { side };
            self.turns[seat.player].add(seat.side, -1);
            self.turns[seat.player].add(new, 1);
            seat.side = new;
        }
    }
}
