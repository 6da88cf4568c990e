//! A history in a sixth of the room, so that every club's stays in memory. Unpacking one takes a small
//! part of the time that reading it from the database does.

use std::hash::Hash;
use std::sync::Arc;

use chrono::NaiveDate;
use engine::{MissionName, Side};
use foldhash::HashMap;

use super::{Played, PlayedSide};
use crate::MatchId;
use crate::cache::Rows;

/// What many matches have in common is kept once, and each refers to it by index.
pub(crate) struct Packed {
    matches: Vec<PackedMatch>,
    /// Matches that lack all that a [`PackedMatch`] holds.
    patterns: Vec<Played>,
    missions: Vec<Option<MissionName>>,
    /// Sides that lack their score.
    chairs: Vec<PlayedSide>,
}

struct PackedMatch {
    id: MatchId,
    day: NaiveDate,
    sequence: i64,
    changed_in: i64,
    pattern: u16,
    mission: u16,
    /// A chair and a score each.
    sides: [(u16, i16); Side::ALL.len()],
    side_count: u8,
}

impl Packed {
    /// `None` if the indices or a score do not fit.
    pub(super) fn of(history: &[Arc<Played>]) -> Option<Self> {
        let (mut patterns, mut missions, mut chairs) = (Distinct::new(), Distinct::new(), Distinct::new());
        let mut matches = Vec::with_capacity(history.len());
        for played in history {
            let &Played { id, day, sequence, changed_in, .. } = played.as_ref();
            let mut sides = [(0, 0); Side::ALL.len()];
            for (packed, &side) in sides.iter_mut().zip(&played.sides) {
                *packed = (chairs.index(PlayedSide { score: 0, ..side })?, side.score.try_into().ok()?);
            }
            let pattern = Played {
                id: MatchId::FIRST,
                day: NaiveDate::MIN,
                sequence: 0,
                changed_in: 0,
                mission: None,
                sides: Vec::new(),
                ..**played
            };
            let (pattern, mission) = (patterns.index(pattern)?, missions.index(played.mission.clone())?);
            let side_count = played.sides.len().try_into().ok()?;
            matches.push(PackedMatch { id, day, sequence, changed_in, pattern, mission, sides, side_count });
        }
        Some(Self {
            matches,
            patterns: patterns.into_vec(),
            missions: missions.into_vec(),
            chairs: chairs.into_vec(),
        })
    }

    pub(super) fn unpack(&self) -> Vec<Arc<Played>> {
        let side = |&(chair, score): &(u16, i16)| PlayedSide {
            score: score.into(),
            ..self.chairs[usize::from(chair)]
        };
        let played = |packed: &PackedMatch| Played {
            id: packed.id,
            day: packed.day,
            sequence: packed.sequence,
            changed_in: packed.changed_in,
            mission: self.missions[usize::from(packed.mission)].clone(),
            sides: packed.sides.iter().take(packed.side_count.into()).map(side).collect(),
            ..self.patterns[usize::from(packed.pattern)]
        };
        self.matches.iter().map(played).map(Arc::new).collect()
    }
}

impl Rows for Packed {
    fn rows(&self) -> usize {
        self.matches.len() + self.chairs.len() + 3 * self.patterns.len()
    }
}

/// Numbers values as they are first seen.
struct Distinct<T>(HashMap<T, u16>);

impl<T: Eq + Hash> Distinct<T> {
    fn new() -> Self {
        Self(HashMap::default())
    }

    fn index(&mut self, value: T) -> Option<u16> {
        let next = self.0.len().try_into().ok()?;
        Some(*self.0.entry(value).or_insert(next))
    }

    fn into_vec(self) -> Vec<T> {
        let mut numbered = Vec::from_iter(self.0);
        numbered.sort_unstable_by_key(|(_, index)| *index);
        numbered.into_iter().map(|(value, _)| value).collect()
    }
}
