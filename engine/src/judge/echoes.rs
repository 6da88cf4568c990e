//! Faults that only say again what an earlier one did: that a line about a marine, or a card, is wrong or missing.

use super::Table;
use super::slips::Habit;
use crate::ship::Id;
use crate::{Equipment, FigureName, Reason, Rule};

/// What a fault says of the marines in it.
#[derive(Clone, Copy, PartialEq)]
enum Hint {
    /// Players do slip so, but seldom twice over one marine who has not moved.
    MayBeElsewhere,
    /// Nobody who saw the table would have played it.
    IsElsewhere,
}

impl Table {
    pub(super) fn echoes_earlier_fault(&mut self, reason: &Reason) -> bool {
        let turn = self.turn.number;
        match *reason {
            Reason::NotHeld { side, card: Rule::BioScanner } => {
                self.slips.acquire(Habit::Lacking(side, Equipment::BioScanner))
            }
            Reason::NoAttackLeft { .. } => self.may_lack_card() && self.slips.acquire(Habit::Blazing(turn)),
            // One step too many is a miscount.
            Reason::TooFar { steps, allowed, .. } if steps == allowed + 1 => {
                self.slips.has_habit(Habit::Hurrying(turn))
            }
            Reason::TooFar { .. } | Reason::NoMoveLeft { .. } => {
                self.may_lack_card() && self.slips.acquire(Habit::Hurrying(turn))
            }
            _ => self.places_in_question(reason).is_some_and(|(hint, figures)| self.query(hint, &figures)),
        }
    }

    /// Whether this turn could have had an order or an event that no line gave.
    fn may_lack_card(&self) -> bool {
        let side = self.side_on_turn();
        let has_card = self.turn.order.is_some() || self.turn.event.is_some();
        !has_card && (side.is_alien() || !self.hand(side).orders.is_empty())
    }

    /// The figures that would leave no fault if they stood elsewhere.
    fn places_in_question(&self, reason: &Reason) -> Option<(Hint, Vec<FigureName>)> {
        use FigureName::{Marine, Square};
        use Hint::{IsElsewhere, MayBeElsewhere};
        Some(match *reason {
            Reason::Occupied { square } => (IsElsewhere, vec![Square(square)]),
            Reason::TargetInDock { marine } => (IsElsewhere, vec![Marine(marine)]),
            Reason::NoDoorBeside { figure } | Reason::NothingToScan { figure } => (IsElsewhere, vec![figure]),
            Reason::NoBlockade => (IsElsewhere, vec![self.ship[self.turn.active?.id].figure_name()]),
            Reason::NeedsConsent { square, .. } => (MayBeElsewhere, vec![Square(square)]),
            Reason::CommanderAway { side } => {
                (MayBeElsewhere, vec![self.ship.squad(side).next()?.figure_name()])
            }
            Reason::NotAtDoor { figure, .. } => (MayBeElsewhere, vec![figure]),
            Reason::WallBlocksSight { figure, target, .. }
            | Reason::OutOfReach { figure, target }
            | Reason::NotInLine { figure, target } => (MayBeElsewhere, vec![figure, Square(target)]),
            Reason::FigureBlocksSight { figure, target, square } => {
                (MayBeElsewhere, vec![figure, Square(target), Square(square)])
            }
            Reason::FlanksBlockSight { figure, target, ref flanks } => {
                (MayBeElsewhere, flanks.iter().copied().chain([target]).map(Square).chain([figure]).collect())
            }
            Reason::BlipRunsOn { marine, .. }
            | Reason::Watched { marine, .. }
            | Reason::PointsLeftOver { marine, .. }
            | Reason::MekaniakAvailable { marine, .. } => (MayBeElsewhere, vec![Marine(marine)]),
            Reason::RevealMissing { ref squares } => {
                (MayBeElsewhere, vec![Marine(self.ship.watcher(*squares.first()?)?)])
            }
            Reason::MarinesAboard { ref marines } if marines.len() == 1 => {
                (IsElsewhere, vec![Marine(marines[0])])
            }
            Reason::OutOfTurn { next, .. } => {
                let mut left = self.ship.squad(next).filter(|piece| piece.is_in_play());
                (IsElsewhere, vec![left.next().filter(|_| left.next().is_none())?.figure_name()])
            }
            _ => return None,
        })
    }

    /// Counts a hint against the marines among the figures, unless one of them is known to be lost.
    fn query(&mut self, hint: Hint, figures: &[FigureName]) -> bool {
        let named = self.ship.marines().filter(|(_, name, piece)| {
            figures.contains(&FigureName::Marine(*name))
                || (piece.is_aboard() && figures.contains(&FigureName::Square(piece.square)))
        });
        let marines: Vec<Id> = named.map(|(id, ..)| id).collect();
        if marines.iter().any(|&id| self.ship[id].disputed) {
            return true;
        }
        for id in marines {
            let marine = &mut self.ship[id];
            marine.disputed = std::mem::replace(&mut marine.queried, true) || hint == Hint::IsElsewhere;
        }
        false
    }
}
