use std::collections::BTreeMap;

use engine::Side;

use super::Round;
use super::layout::pairs;

/// What the earlier rounds gave each of the players now being seated, who are known by their index.
#[derive(Clone)]
pub(super) struct History {
    pub meetings: Meetings,
    pub turns: Vec<Turns>,
    pub byes: Vec<u32>,
}

impl History {
    pub(super) fn of<P: Copy + Ord>(players: &[P], earlier: &[Round<P>]) -> Self {
        let index: BTreeMap<P, usize> = players.iter().copied().zip(0..).collect();
        let count = players.len();
        let mut history = Self {
            meetings: Meetings { players: count, counts: vec![0; count * count] },
            turns: vec![Turns::default(); count],
            byes: vec![0; count],
        };
        for round in earlier {
            for table in &round.tables {
                let present: Vec<usize> = table.players().filter_map(|p| index.get(&p).copied()).collect();
                history.meetings.add_table(&present);
            }
            for seat in round.seats() {
                if let Some(&player) = index.get(&seat.player) {
                    history.turns[player].add(seat.side, 1);
                }
            }
            for &player in round.byes.iter().filter_map(|player| index.get(player)) {
                history.byes[player] += 1;
            }
        }
        history
    }
}

/// How often each two players have shared a table.
#[derive(Clone)]
pub(super) struct Meetings {
    players: usize,
    counts: Vec<i32>,
}

impl Meetings {
    pub(super) fn between(&self, a: usize, b: usize) -> i32 {
        self.counts[a * self.players + b]
    }

    pub(super) fn add(&mut self, a: usize, b: usize, change: i32) {
        self.counts[a * self.players + b] += change;
        self.counts[b * self.players + a] += change;
    }

    pub(super) fn add_table(&mut self, table: &[usize]) {
        pairs(table).for_each(|(a, b)| self.add(a, b, 1));
    }

    /// How many pairs at the table have met before.
    pub(super) fn repeats_at(&self, table: &[usize]) -> usize {
        pairs(table).filter(|&(a, b)| self.between(a, b) > 0).count()
    }
}

/// How often one player has had each side.
#[derive(Clone, Copy, Default)]
pub(super) struct Turns([i32; Side::ALL.len()]);

impl Turns {
    pub(super) fn at(self, side: Side) -> i32 {
        self.0[side as usize]
    }

    pub(super) fn add(&mut self, side: Side, change: i32) {
        self.0[side as usize] += change;
    }

    /// How many more times he has led this chapter than the one that he has led least.
    pub(super) fn surplus(self, chapter: Side) -> i32 {
        let [a, b, c] = Side::CHAPTERS;
        self.at(chapter) - self.at(a).min(self.at(b)).min(self.at(c))
    }
}
