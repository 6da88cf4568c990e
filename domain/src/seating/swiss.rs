use std::cmp::Reverse;
use std::ops::Add;

use fastrand::Rng;

use super::anneal::{self, pick};
use super::history::History;
use super::layout::{self, pairs};
use super::sides::{self, Deal};
use super::{Groups, Round};

/// How often a settled seating is shaken up in the hope of a better one, times the number of players.
const SHAKES: usize = 3_000;

/// An event in which each round seats together those who have done about as well.
#[derive(Clone, Copy, Debug)]
pub struct Swiss<'a, P> {
    pub players: &'a [Ranked<P>],
    /// The most tables that can be laid. Without a limit everybody plays.
    pub boxes: Option<usize>,
    pub seed: u64,
}

/// A player and his place in the standings, which others may share.
#[derive(Clone, Copy, Debug)]
pub struct Ranked<P> {
    pub player: P,
    pub place: u32,
}

impl<P: Copy + Ord> Swiss<'_, P> {
    /// The round that follows those played, with the leaders' table first.
    pub fn next(&self, played: &[Round<P>]) -> Round<P> {
        let mut rng = Rng::with_seed(self.seed.wrapping_add(played.len() as u64));
        let mut ranked = self.players.to_vec();
        rng.shuffle(&mut ranked);
        ranked.sort_by_key(|ranked| ranked.place);
        let players: Vec<P> = ranked.iter().map(|ranked| ranked.player).collect();
        let places: Vec<i64> = ranked.iter().map(|ranked| ranked.place.into()).collect();
        let history = History::of(&players, played);

        let mut order: Vec<usize> = (0..players.len()).collect();
        order.sort_by_key(|&player| Reverse(history.byes[player]));
        let bench = order.split_off(layout::seated(players.len(), self.boxes));
        order.sort_unstable();

        let field = Field { history: &history, places: &places };
        let Seating { mut groups, .. } = field.best_seating(layout::cut(&order), bench, &mut rng);
        let byes = groups.pop().unwrap_or_default().into_iter().map(|index| players[index]).collect();
        groups.sort_by_key(|table| table.iter().min().copied());
        let tables = sides::deal(&[groups], &players, history).pop().unwrap_or_default();
        Round { tables, byes }
    }
}

/// What is wrong with a seating. Each field outweighs all those after it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    repeats: usize,
    alien_turns: i32,
    earlier_meetings: i32,
    /// A bye goes to the lowest in the standings of those who are due one.
    bye_height: i64,
    chapter_surplus: i32,
    distance: i64,
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            repeats: self.repeats + other.repeats,
            alien_turns: self.alien_turns + other.alien_turns,
            earlier_meetings: self.earlier_meetings + other.earlier_meetings,
            bye_height: self.bye_height + other.bye_height,
            chapter_surplus: self.chapter_surplus + other.chapter_surplus,
            distance: self.distance + other.distance,
        }
    }
}

/// The tables and, as the last group, the bench, each with its cost.
#[derive(Clone)]
struct Seating {
    groups: Groups,
    costs: Vec<Cost>,
}

/// A group, and a position in it.
type Chair = (usize, usize);

impl Seating {
    fn total(&self) -> Cost {
        self.costs.iter().copied().fold(Cost::default(), Add::add)
    }

    fn is_bench(&self, group: usize) -> bool {
        group + 1 == self.groups.len()
    }

    fn swap(&mut self, a: Chair, b: Chair) {
        let player = self.groups[a.0][a.1];
        self.groups[a.0][a.1] = std::mem::replace(&mut self.groups[b.0][b.1], player);
    }
}

/// The players to be seated, by their index.
struct Field<'a> {
    history: &'a History,
    places: &'a [i64],
}

impl Field<'_> {
    fn best_seating(&self, top_down: Groups, bench: Vec<usize>, rng: &mut Rng) -> Seating {
        let mut best = self.settled(top_down.clone(), bench.clone());
        if best.total().repeats > 0 {
            // Single swaps may not lead to a round without a rematch, so look for one with nothing else in mind.
            let fresh = anneal::fewest_repeats(vec![top_down], &self.history.meetings, rng).concat();
            best = std::cmp::min_by_key(best, self.settled(fresh, bench), Seating::total);
        }
        let chairs: Vec<Chair> = (0..)
            .zip(&best.groups)
            .flat_map(|(group, seats)| (0..seats.len()).map(move |s| (group, s)))
            .collect();
        for _ in 0..SHAKES.checked_div(chairs.len()).unwrap_or(0) {
            best = std::cmp::min_by_key(self.shaken(best.clone(), &chairs, rng), best, Seating::total);
        }
        best
    }

    fn settled(&self, mut groups: Groups, bench: Vec<usize>) -> Seating {
        groups.push(bench);
        let unsettled = (0..groups.len()).collect();
        self.settle(Seating { costs: vec![Cost::default(); groups.len()], groups }, unsettled)
    }

    fn shaken(&self, mut seating: Seating, chairs: &[Chair], rng: &mut Rng) -> Seating {
        let mut unsettled = Vec::new();
        for _ in 0..3 {
            let (a, b) = (chairs[pick(chairs.len(), rng)], chairs[pick(chairs.len(), rng)]);
            if self.may_swap(&seating, a, b) {
                seating.swap(a, b);
                unsettled.extend([a.0, b.0]);
            }
        }
        self.settle(seating, unsettled)
    }

    /// Swaps players out of the groups that have changed until no swap helps.
    fn settle(&self, mut seating: Seating, mut unsettled: Vec<usize>) -> Seating {
        for &group in &unsettled {
            seating.costs[group] = self.cost(&seating, group);
        }
        while let Some(group) = unsettled.pop() {
            for other in 0..seating.groups.len() {
                if other != group && self.improve(&mut seating, group, other) {
                    unsettled.retain(|&waiting| waiting != group && waiting != other);
                    unsettled.extend([other, group]);
                }
            }
        }
        seating
    }

    /// Makes a swap between the two groups that lowers their cost, if there is one.
    fn improve(&self, seating: &mut Seating, one: usize, other: usize) -> bool {
        let before = seating.costs[one] + seating.costs[other];
        let other_size = seating.groups[other].len();
        for (a, b) in (0..seating.groups[one].len()).flat_map(|a| (0..other_size).map(move |b| (a, b))) {
            let (a, b) = ((one, a), (other, b));
            if !self.may_swap(seating, a, b) {
                continue;
            }
            seating.swap(a, b);
            if self.repeats(seating, one) + self.repeats(seating, other) <= before.repeats {
                let after = (self.cost(seating, one), self.cost(seating, other));
                if after.0 + after.1 < before {
                    (seating.costs[one], seating.costs[other]) = after;
                    return true;
                }
            }
            seating.swap(a, b);
        }
        false
    }

    /// A bye may only pass to somebody who has had as few.
    fn may_swap(&self, seating: &Seating, a: Chair, b: Chair) -> bool {
        let byes = |(group, seat): Chair| self.history.byes[seating.groups[group][seat]];
        !(seating.is_bench(a.0) || seating.is_bench(b.0)) || byes(a) == byes(b)
    }

    fn repeats(&self, seating: &Seating, group: usize) -> usize {
        if seating.is_bench(group) { 0 } else { self.history.meetings.repeats_at(&seating.groups[group]) }
    }

    fn cost(&self, seating: &Seating, group: usize) -> Cost {
        let players = &seating.groups[group];
        if seating.is_bench(group) {
            return Cost { bye_height: players.iter().map(|&p| -self.places[p]).sum(), ..Cost::default() };
        }
        let Deal { alien_turns, chapter_surplus, .. } = Deal::fairest(players, self.history);
        let mut cost = Cost { alien_turns, chapter_surplus, ..Cost::default() };
        for (a, b) in pairs(players) {
            let meetings = self.history.meetings.between(a, b);
            cost.repeats += usize::from(meetings > 0);
            cost.earlier_meetings += meetings;
            cost.distance += (self.places[a] - self.places[b]).pow(2);
        }
        cost
    }
}
