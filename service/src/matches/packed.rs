//! A history in a seventh of the room, so that every club's stays in memory. Unpacking one takes a small
//! part of the time that reading it from the database does.

use std::hash::Hash;
use std::sync::Arc;

use chrono::NaiveDate;
use engine::{MissionName, Side};
use foldhash::HashMap;

use super::{History, Played, PlayedSide};
use crate::cache::Rows;
use crate::club_tx::ClubTx;
use crate::{MatchId, Result};

const SIDES: usize = Side::ALL.len();

/// So that every index into a volume fits 16 bits.
const VOLUME_LENGTH: usize = u16::MAX as usize / SIDES;

pub(crate) struct Packed(Vec<Volume>);

/// What many matches have in common is kept once, and each refers to it by index.
struct Volume {
    matches: Vec<PackedMatch>,
    /// Matches that lack all that a [`PackedMatch`] holds.
    patterns: Vec<Played>,
    missions: Vec<Option<MissionName>>,
    /// Sides that lack their score, or an empty chair.
    chairs: Vec<Option<PlayedSide>>,
    scores: Vec<i32>,
}

struct PackedMatch {
    id: MatchId,
    day: NaiveDate,
    sequence: i64,
    changed_in: i64,
    pattern: u16,
    mission: u16,
    /// A chair and a score each.
    sides: [(u16, u16); SIDES],
}

impl Packed {
    /// The history of the transaction's snapshot.
    pub(crate) fn of(tx: &mut ClubTx) -> Result<Arc<Self>> {
        let (cache, club) = (&tx.service.0.packed_histories, tx.club.id);
        if let Some(packed) = cache.current(tx, &club) {
            return Ok(packed);
        }
        // Reading a cold history packs it too, so the cache is asked again.
        let history = History::of(tx)?;
        cache.get(tx, club, |_| Ok(history.pack()))
    }

    pub(super) fn new(history: &[Arc<Played>]) -> Self {
        Self(history.chunks(VOLUME_LENGTH).map(Volume::new).collect())
    }

    /// In the order played.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Played> {
        self.0.iter().flat_map(|volume| volume.matches.iter().map(|packed| volume.unpack(packed)))
    }
}

impl Volume {
    fn new(history: &[Arc<Played>]) -> Self {
        let (mut patterns, mut missions) = (Distinct::new(), Distinct::new());
        let (mut chairs, mut scores) = (Distinct::new(), Distinct::new());
        let pack = |played: &Arc<Played>| {
            let &Played { id, day, sequence, changed_in, .. } = played.as_ref();
            let sides = std::array::from_fn(|place| {
                let side = played.sides.get(place);
                let chair = chairs.index(side.map(|&side| PlayedSide { score: 0, ..side }));
                (chair, scores.index(side.map_or(0, |side| side.score)))
            });
            let pattern = Played {
                id: MatchId::FIRST,
                day: NaiveDate::MIN,
                sequence: 0,
                changed_in: 0,
                mission: None,
                sides: Vec::new(),
                ..**played
            };
            let (pattern, mission) = (patterns.index(pattern), missions.index(played.mission.clone()));
            PackedMatch { id, day, sequence, changed_in, pattern, mission, sides }
        };
        Self {
            matches: history.iter().map(pack).collect(),
            patterns: patterns.into_vec(),
            missions: missions.into_vec(),
            chairs: chairs.into_vec(),
            scores: scores.into_vec(),
        }
    }

    fn unpack(&self, packed: &PackedMatch) -> Played {
        let side = |&(chair, score): &(u16, u16)| {
            Some(PlayedSide { score: self.scores[usize::from(score)], ..self.chairs[usize::from(chair)]? })
        };
        Played {
            id: packed.id,
            day: packed.day,
            sequence: packed.sequence,
            changed_in: packed.changed_in,
            mission: self.missions[usize::from(packed.mission)].clone(),
            sides: packed.sides.iter().filter_map(side).collect(),
            ..self.patterns[usize::from(packed.pattern)]
        }
    }
}

impl Rows for Packed {
    fn rows(&self) -> usize {
        self.0
            .iter()
            .map(|volume| volume.matches.len() + volume.chairs.len() + 3 * volume.patterns.len())
            .sum()
    }
}

/// Numbers values as they are first seen.
struct Distinct<T>(HashMap<T, u16>);

impl<T: Eq + Hash> Distinct<T> {
    fn new() -> Self {
        Self(HashMap::default())
    }

    fn index(&mut self, value: T) -> u16 {
        let next = self.0.len() as u16;
        *self.0.entry(value).or_insert(next)
    }

    fn into_vec(self) -> Vec<T> {
        let mut numbered = Vec::from_iter(self.0);
        numbered.sort_unstable_by_key(|(_, index)| *index);
        let mut values: Vec<T> = numbered.into_iter().map(|(value, _)| value).collect();
        values.shrink_to_fit();
        values
    }
}
