use fastrand::Rng;

use super::history::{History, Meetings};
use super::{Groups, Round, anneal, design, layout, sides};

/// An event in which everybody meets as many others as possible, whatever the results.
#[derive(Clone, Copy, Debug)]
pub struct Mixed<'a, P> {
    pub players: &'a [P],
    pub rounds: usize,
    /// The most tables that can be laid. Without a limit everybody plays.
    pub boxes: Option<usize>,
    pub seed: u64,
}

impl<P: Copy + Ord> Mixed<'_, P> {
    /// Every round, planned at once.
    pub fn plan(&self) -> Vec<Round<P>> {
        self.plan_after(&[], design::rounds(self.players.len()))
    }

    /// The rounds that follow those played. After a late entry, a drop or a move by hand they are planned anew.
    pub fn remaining(&self, played: &[Round<P>]) -> Vec<Round<P>> {
        let mut plan = self.plan();
        if plan.starts_with(played) {
            return plan.split_off(played.len());
        }
        let players = self.shuffled(&mut Rng::with_seed(self.seed));
        let indices = |round: &Round<P>| -> Groups {
            let index = |player| players.iter().position(|&other| other == player);
            round.tables.iter().map(|table| table.players().filter_map(index).collect()).collect()
        };
        self.plan_after(played, plan.iter().skip(played.len()).map(indices).collect())
    }

    fn shuffled(&self, rng: &mut Rng) -> Vec<P> {
        let mut players = self.players.to_vec();
        rng.shuffle(&mut players);
        players
    }

    /// `draft` is where the search starts if everybody plays, and is repeated if it is too short.
    fn plan_after(&self, played: &[Round<P>], draft: Vec<Groups>) -> Vec<Round<P>> {
        let mut rng = Rng::with_seed(self.seed);
        let players = self.shuffled(&mut rng);
        let history = History::of(&players, played);
        let count = self.rounds.saturating_sub(played.len());
        let seated = layout::seated(players.len(), self.boxes);
        let everybody_plays = seated == players.len();

        let start = if everybody_plays && !draft.is_empty() {
            draft.iter().cycle().take(count).cloned().collect()
        } else {
            drawn_by_lot(count, seated, history.byes.clone(), &mut rng)
        };
        let mut groups = anneal::fewest_repeats(start, &history.meetings, &mut rng);
        if everybody_plays {
            groups = repeats_last(groups, history.meetings.clone());
        }
        for round in &mut groups {
            round.sort_by_key(|table| std::cmp::Reverse(table.len()));
        }

        let byes = |round: &Groups| {
            let has_seat = |index: &usize| round.iter().any(|table| table.contains(index));
            (0..players.len()).filter(|index| !has_seat(index)).map(|index| players[index]).collect()
        };
        let tables = sides::deal(&groups, &players, history);
        tables.into_iter().zip(&groups).map(|(tables, round)| Round { tables, byes: byes(round) }).collect()
    }
}

/// Random rounds, in each of which those who have had the most byes are seated first.
fn drawn_by_lot(rounds: usize, seated: usize, mut byes: Vec<u32>, rng: &mut Rng) -> Vec<Groups> {
    let mut order: Vec<usize> = (0..byes.len()).collect();
    (0..rounds)
        .map(|_| {
            rng.shuffle(&mut order);
            order.sort_by_key(|&player| std::cmp::Reverse(byes[player]));
            let (playing, resting) = order.split_at(seated);
            resting.iter().for_each(|&player| byes[player] += 1);
            layout::cut(playing)
        })
        .collect()
}

/// Orders the rounds so that an event which is cut short has had few of its repeats.
fn repeats_last(mut rounds: Vec<Groups>, mut meetings: Meetings) -> Vec<Groups> {
    for next in 0..rounds.len() {
        let repeats =
            |&round: &usize| rounds[round].iter().map(|table| meetings.repeats_at(table)).sum::<usize>();
        let freshest = (next..rounds.len()).min_by_key(repeats).unwrap_or(next);
        rounds.swap(next, freshest);
        rounds[next].iter().for_each(|table| meetings.add_table(table));
    }
    rounds
}
