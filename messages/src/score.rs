//! One side's score sheet in words, as the command and the pages list it.

use std::collections::BTreeMap;

use engine::{Removal, Side, Tally};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Language;

/// How a side came by its points.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SideScore {
    pub side: Side,
    #[schema(example = "Ada")]
    pub player: String,
    /// By the kind of figure removed.
    pub kills: Vec<ScoreLine>,
    /// The same kills by the weapon or card that made them.
    pub by_weapon: Vec<ScoreLine>,
    /// The same kills by the marine who made them.
    pub by_marine: Vec<ScoreLine>,
    /// A squad's, by kind, with the points that they cost. The alien's cost him nothing.
    pub losses: Vec<ScoreLine>,
    pub objectives: Vec<ScoreLine>,
    pub total: i32,
}

/// So many of one thing, and their points together.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ScoreLine {
    #[schema(example = "ork")]
    pub label: String,
    pub count: usize,
    pub points: i32,
}

impl Language {
    /// A side's kills, losses and objectives, grouped and named.
    pub fn side_score(self, tally: &Tally) -> SideScore {
        let kind = |removal: &Removal| Some(self.name(&removal.kind));
        let costly = if tally.side.is_alien() { &[][..] } else { &tally.losses };
        let losses = grouped(costly, kind).into_iter().map(|line| ScoreLine { points: -line.points, ..line });
        let objectives = tally.objectives.iter().map(|objective| ScoreLine {
            label: self.say("verdict-objective", objective),
            count: 1,
            points: objective.points(),
        });
        SideScore {
            side: tally.side,
            player: tally.player.clone(),
            kills: grouped(&tally.kills, kind),
            by_weapon: grouped(&tally.kills, |kill| Some(self.say("cause", &kill.cause))),
            by_marine: grouped(&tally.kills, |kill| Some(kill.by_marine?.to_string())),
            losses: losses.collect(),
            objectives: objectives.collect(),
            total: tally.total,
        }
    }
}

/// The most points first.
fn grouped(removals: &[Removal], label: impl Fn(&Removal) -> Option<String>) -> Vec<ScoreLine> {
    let mut groups = BTreeMap::new();
    for (label, removal) in removals.iter().filter_map(|removal| Some((label(removal)?, removal))) {
        let line = groups.entry(label.clone()).or_insert(ScoreLine { label, count: 0, points: 0 });
        line.count += 1;
        line.points += removal.points;
    }
    let mut lines: Vec<ScoreLine> = groups.into_values().collect();
    lines.sort_by_key(|line| -line.points);
    lines
}
