//! Simulated annealing towards the fewest repeated opponents.

use fastrand::Rng;

use super::Groups;
use super::history::Meetings;
use super::layout::pairs;

/// The cost of a repeat. Beside it, each earlier meeting of the pair costs one, which spreads the repeats.
const REPEAT: i32 = 64;

/// The effort is counted in steps and not in time, so that a seed gives one seating on every machine.
const STEPS_PER_SEAT: usize = 3_000;
const MAX_STEPS: usize = 600_000;

/// One in so many swaps that add a repeat is taken: at the start of the search, and at its end.
const ODDS: (usize, usize) = (12, 400);

/// Swaps players within their rounds, and gives the best schedule seen: never a worse one than `rounds`.
pub(super) fn fewest_repeats(rounds: Vec<Groups>, earlier: &Meetings, rng: &mut Rng) -> Vec<Groups> {
    let seats: usize = rounds.iter().flatten().map(Vec::len).sum();
    let steps = (seats * STEPS_PER_SEAT).min(MAX_STEPS);
    let mut search = Search::new(rounds, earlier.clone());
    let mut best = (search.cost, search.rounds.clone());
    if search.rounds.iter().any(|round| round.len() < 2) {
        return best.1;
    }
    for step in 0..steps {
        if best.0 == 0 {
            break;
        }
        search.step(ODDS.0 + (ODDS.1 - ODDS.0) * step / steps * step / steps, rng);
        if search.cost < best.0 {
            best.0 = search.cost;
            best.1.clone_from(&search.rounds);
        }
    }
    best.1
}

/// What it costs to seat together two players who have met so many times.
fn price(meetings: i32) -> i32 {
    if meetings == 0 { 0 } else { REPEAT + meetings - 1 }
}

struct Search {
    rounds: Vec<Groups>,
    meetings: Meetings,
    cost: i32,
}

impl Search {
    fn new(rounds: Vec<Groups>, mut meetings: Meetings) -> Self {
        let mut cost = 0;
        for table in rounds.iter().flatten() {
            cost += pairs(table).map(|(a, b)| price(meetings.between(a, b))).sum::<i32>();
            meetings.add_table(table);
        }
        Self { rounds, meetings, cost }
    }

    fn step(&mut self, odds: usize, rng: &mut Rng) {
        let round = pick(self.rounds.len(), rng);
        let round = &mut self.rounds[round];
        let chosen = [pick(round.len(), rng), pick(round.len(), rng)];
        let Ok([here, there]) = round.get_disjoint_mut(chosen) else { return };
        let (seat_here, seat_there) = (pick(here.len(), rng), pick(there.len(), rng));
        let (a, b) = (here[seat_here], there[seat_there]);

        let change = replacing(&self.meetings, here, a, b) + replacing(&self.meetings, there, b, a);
        let added_repeats = (change + REPEAT / 2) / REPEAT;
        if (0..added_repeats).all(|_| pick(odds, rng) == 0) {
            replace(&mut self.meetings, here, seat_here, b);
            replace(&mut self.meetings, there, seat_there, a);
            self.cost += change;
        }
    }
}

/// The change in cost if `comer` took the seat of `leaver`.
fn replacing(meetings: &Meetings, table: &[usize], leaver: usize, comer: usize) -> i32 {
    let mut change = 0;
    for &mate in table {
        if mate != leaver {
            change += price(meetings.between(comer, mate)) - price(meetings.between(leaver, mate) - 1);
        }
    }
    change
}

fn replace(meetings: &mut Meetings, table: &mut [usize], seat: usize, comer: usize) {
    let leaver = std::mem::replace(&mut table[seat], comer);
    for &mate in table.iter().filter(|&&mate| mate != comer) {
        meetings.add(leaver, mate, -1);
        meetings.add(comer, mate, 1);
    }
}

/// A number below `count`, the same on machines of any word size.
pub(super) fn pick(count: usize, rng: &mut Rng) -> usize {
    rng.u32(..count as u32) as usize
}
