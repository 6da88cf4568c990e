//! A public club's rated games, packed small enough to keep those of every club in memory.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use diesel::prelude::*;
use domain::Finish;
use engine::Side;

use crate::club_tx::ClubTx;
use crate::matches::{History, Played, PlayedSide};
use crate::store::schema::players;
use crate::{AccountId, PlayerId, Result};

#[derive(Clone, Default)]
pub(super) struct PublicGames {
    /// The club's version that these are of.
    pub version: Option<i64>,
    /// In the order played.
    pub games: Vec<Game>,
    /// Only ever added to, as the games refer to it by index. A guest with no name is a new entry each time.
    people: Vec<(Option<PlayerId>, Option<AccountId>)>,
}

#[derive(Clone, Copy)]
pub(super) struct Game {
    pub day: NaiveDate,
    /// Unique in the club. Matches that are reordered exchange theirs, and all count as changed.
    sequence: i64,
    chairs: [Option<Chair>; Side::ALL.len()],
}

#[derive(Clone, Copy)]
struct Chair {
    person: u32,
    score: i16,
    side: Side,
}

/// One person across clubs, where an account says so.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Person {
    Account(AccountId),
    Player(PlayerId),
}

impl PublicGames {
    /// Reads only the matches that have changed.
    pub(super) fn catch_up(mut self, tx: &mut ClubTx) -> Result<Self> {
        if self.version > Some(tx.club.version) {
            self = Self::default();
        }
        let changed = History::changed_since(tx, self.version.unwrap_or(-1))?;
        let replaced: HashSet<i64> = changed.iter().map(|played| played.sequence).collect();
        self.games.retain(|game| !replaced.contains(&game.sequence));
        let mut indices =
            (0..).zip(&self.people).filter_map(|(index, (player, _))| Some(((*player)?, index))).collect();
        for played in changed.iter().filter(|played| played.is_rated()) {
            let game = self.pack(played, &mut indices);
            self.games.push(game);
        }
        self.games.sort_by_key(|game| (game.day, game.sequence));
        self.games.shrink_to_fit();

        let linked =
            players::table.filter(players::club_id.eq(tx.club.id).and(players::account_id.is_not_null()));
        let accounts: HashMap<PlayerId, Option<AccountId>> =
            linked.select((players::id, players::account_id)).load(tx.conn)?.into_iter().collect();
        for (player, account) in &mut self.people {
            *account = player.and_then(|player| *accounts.get(&player)?);
        }
        Ok(Self { version: Some(tx.club.version), ..self })
    }

    fn pack(&mut self, played: &Played, indices: &mut HashMap<PlayerId, u32>) -> Game {
        let mut chairs = [None; Side::ALL.len()];
        for &PlayedSide { side, player, score, .. } in &played.sides {
            let next = self.people.len() as u32;
            let person = player.map_or(next, |player| *indices.entry(player).or_insert(next));
            if person == next {
                self.people.push((player, None));
            }
            let score = score.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            chairs[side as usize] = Some(Chair { person, score, side });
        }
        Game { day: played.day, sequence: played.sequence, chairs }
    }

    pub(super) fn finishes(&self, game: &Game) -> Vec<Finish<Option<Person>>> {
        let finish = |&Chair { person, score, side }| {
            let (player, account) = self.people[person as usize];
            Finish {
                player: account.map(Person::Account).or(player.map(Person::Player)),
                side,
                score: score.into(),
            }
        };
        game.chairs.iter().flatten().map(finish).collect()
    }
}
