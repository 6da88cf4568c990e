use engine::{Rule, Side};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use utoipa::ToSchema;

use super::Tie;

/// Why some sides and people are no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TableRefusal {
    NoAlien,
    NoSquad,
    SideTwice { side: Side },
    PlayerTwice { first: Side, second: Side },
}

impl TableRefusal {
    /// The game's rule that refuses, if one does.
    pub fn rule(self) -> Option<Rule> {
        (!matches!(self, Self::PlayerTwice { .. })).then_some(Rule::AlienIsAPlayer)
    }
}

/// One alien, one to three different chapters, and nobody twice. A nameless guest is `None`.
pub fn check_table<Who: PartialEq>(table: &[(Side, Option<Who>)]) -> Result<(), TableRefusal> {
    for (index, (side, who)) in table.iter().enumerate() {
        let earlier = &table[..index];
        if earlier.iter().any(|(other, _)| other == side) {
            return Err(TableRefusal::SideTwice { side: *side });
        }
        if let Some((first, _)) = earlier.iter().find(|(_, other)| who.is_some() && other == who) {
            return Err(TableRefusal::PlayerTwice { first: *first, second: *side });
        }
    }
    if !table.iter().any(|(side, _)| side.is_alien()) {
        return Err(TableRefusal::NoAlien);
    }
    if table.len() == 1 {
        return Err(TableRefusal::NoSquad);
    }
    Ok(())
}

/// Who won a game: the highest score, and with a tie nobody or all of them.
pub fn winning_sides(scores: impl Iterator<Item = (Side, i32)> + Clone, tie: Tie) -> Vec<Side> {
    let highest = scores.clone().map(|(_, score)| score).max();
    let top: Vec<Side> = scores.filter(|&(_, score)| Some(score) == highest).map(|(side, _)| side).collect();
    if top.len() > 1 && tie == Tie::NoWinner { Vec::new() } else { top }
}
