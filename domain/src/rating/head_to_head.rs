use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use crate::Finish;

/// How one player has fared against another at the tables that they shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadToHead<P> {
    pub opponent: P,
    pub ahead: u32,
    pub level: u32,
    pub behind: u32,
}

/// The player's record against each opponent, the most frequent first.
pub fn head_to_head<P: Copy + Ord>(
    player: P,
    games: impl IntoIterator<Item = impl AsRef<[Finish<P>]>>,
) -> Vec<HeadToHead<P>> {
    let mut records = BTreeMap::new();
    for game in games {
        let game = game.as_ref();
        let own = game.iter().filter(|finish| finish.player == player);
        for (opponent, outcome) in own.flat_map(|finish| finish.against(game)) {
            let record =
                records.entry(opponent).or_insert(HeadToHead { opponent, ahead: 0, level: 0, behind: 0 });
            match outcome {
                Ordering::Greater => record.ahead += 1,
                Ordering::Equal => record.level += 1,
                Ordering::Less => record.behind += 1,
            }
        }
    }
    let mut records: Vec<_> = records.into_values().collect();
    records.sort_by_key(|record| Reverse(record.ahead + record.level + record.behind));
    records
}
