//! What may happen next. Each candidate is put to the judge, and listed only if he finds it legal.

mod attacks;
mod demand;
mod events;
mod figure;
mod moves;
mod play;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::judge::Table;
use crate::log::Statement;
use crate::{Dice, Effect, Game, Side};
pub use attacks::Attack;
pub use demand::Demand;
pub use figure::{FigureChoices, Opening};
pub use moves::Move;
pub use play::{Play, PlayKind};

/// Every legal next line. Each `line` can be added to the log as it is, or with its dice.
///
/// ```
/// use starquest_engine::{Context, Game, Status, adjudicate};
///
/// let log = "map crossroads
///     alien Dana
///     squad UM Ada commander heavy-bolter marines bolter bolter bolter plasma-gun
///     turn UM\n";
/// let choices = Game::read(log, &Context::default()).choices();
/// let first = &choices.figures[0].moves[0];
/// assert_eq!(first.line, "UMC move f1");
/// assert_eq!(adjudicate(&format!("{log}{}", first.line)).status, Status::Legal);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Choices {
    /// The side whose player writes the next line.
    pub answers: Option<Side>,
    /// What the rules ask for before the turn can go on or end, the most pressing first.
    pub demands: Vec<Demand>,
    /// The figures and blips that can do something.
    pub figures: Vec<FigureChoices>,
    /// Everything else: cards, reveals, scans, reinforcements, objectives, the next turn and the end.
    pub plays: Vec<Play>,
}

impl Game {
    /// What may happen next. There is nothing in a game that is over or unreadable.
    pub fn choices(&self) -> Choices {
        self.running().map_or_else(Choices::default, |table| Choices {
            answers: self.answers(),
            demands: table.demands(),
            figures: table.figure_choices(),
            plays: table.plays(),
        })
    }

    /// The side whose player writes the next line: the alien if a reveal is due, or else the side on turn.
    pub fn answers(&self) -> Option<Side> {
        let table = self.running()?;
        if table.due.is_empty() {
            table.turn.side.or(table.next_sides().first().copied())
        } else {
            Some(Side::Alien)
        }
    }

    fn running(&self) -> Option<&Table> {
        self.table.as_ref().filter(|table| table.ending.is_none())
    }
}

impl Table {
    /// The table after a statement, if it is legal. Dice that are yet to be rolled count as blank.
    pub(crate) fn after(&self, statement: &Statement) -> Option<Self> {
        self.trial(&mut statement.clone()).ok()
    }

    /// The dice and the re-rolls of each roll that the last statement made.
    pub(crate) fn rolls(&self) -> impl Iterator<Item = (Dice, u8)> {
        self.effects.iter().flatten().filter_map(|effect| match effect {
            Effect::Roll { dice, rerolls, .. } => Some((*dice, *rerolls)),
            _ => None,
        })
    }
}
