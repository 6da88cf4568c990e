use engine::Side;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::HouseRulesError;

const MOST_BANDS: usize = 10;
const MOST_AWARDS: u8 = 8;

/// What a score earns, from this one up to the next band's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ScoreBand)]
pub struct Band {
    pub from: i32,
    pub awards: u8,
}

/// Each side's bands in rising order. A score below the first is in the lowest band.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = ScoreBands)]
pub struct Bands {
    pub marine: Vec<Band>,
    pub alien: Vec<Band>,
}

impl Default for Bands {
    fn default() -> Self {
        let from = |scores: [i32; 3]| scores.into_iter().zip(1..).map(|(from, awards)| Band { from, awards });
        Self { marine: from([11, 31, 51]).collect(), alien: from([30, 61, 81]).collect() }
    }
}

impl Bands {
    pub fn of(&self, side: Side) -> &[Band] {
        if side.is_alien() { &self.alien } else { &self.marine }
    }

    /// The awards that a score earns, or `None` in the lowest band.
    pub fn earned(&self, side: Side, score: i32) -> Option<u8> {
        self.of(side).iter().rev().find(|band| score >= band.from).map(|band| band.awards)
    }

    pub(super) fn validate(&self) -> Result<(), HouseRulesError> {
        for bands in [&self.marine, &self.alien] {
            if !(1..=MOST_BANDS).contains(&bands.len()) {
                return Err(HouseRulesError::BandCount { most: MOST_BANDS });
            }
            if bands.iter().any(|band| band.awards > MOST_AWARDS) {
                return Err(HouseRulesError::BandAwards { most: MOST_AWARDS });
            }
            let falls = |pair: &&[Band]| pair[1].from <= pair[0].from || pair[1].awards < pair[0].awards;
            if let Some(pair) = bands.windows(2).find(falls) {
                return Err(HouseRulesError::BandOrder { from: pair[1].from });
            }
        }
        Ok(())
    }
}
