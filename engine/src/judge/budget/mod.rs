//! How many moves and attacks a figure has, under the turn's card.

mod limits;

use super::activation::Activation;
use super::{Ruling, Table, forbid};
use crate::ship::Id;
use crate::{Equipment, Event, Kind, Order, Reason, Rule, Weapon};
use limits::Budget;

fn bit(weapon: Weapon) -> u16 {
    1 << weapon as u16
}

impl Table {
    pub(crate) fn stride(&self, id: Id) -> usize {
        let piece = &self.ship[id];
        let burdened = piece.kind == Kind::Marine && !self.hand(piece.side()).holds(Equipment::Suspensors);
        piece.weapon.filter(|_| burdened).map_or(piece.kind.steps(), Weapon::bearer_steps).into()
    }

    /// The turn's card, if it would reach that figure, though another may have used it up.
    fn card_for(&self, id: Id) -> Option<Rule> {
        let piece = &self.ship[id];
        let of_order = self.turn.order.and_then(|order| match order {
            Order::Fire => Some(Rule::Fire),
            Order::MoveIt => Some(Rule::MoveIt),
            Order::BySections => Some(Rule::BySections),
            Order::CloseAssault => piece.is_bolter_marine().then_some(Rule::CloseAssault),
            Order::HeavyWeapon => piece.is_heavy_marine().then_some(Rule::HeavyWeapon),
            Order::PhotonGrenades => None,
        });
        of_order.or(match (self.turn.event, piece.kind) {
            (Some(Event::AlienElite), _) if self.turn.chosen == Some(id) => Some(Rule::AlienElite),
            (Some(Event::MechanicalAssault), Kind::Android | Kind::Dreadnought) => {
                Some(Rule::MechanicalAssault)
            }
            (Some(Event::Frenzy), Kind::Ork | Kind::Gretchin) => Some(Rule::Frenzy),
            _ => None,
        })
    }

    /// Its budget, and the one that it would have if another figure had not been first to use the card.
    fn budgets(&self, id: Id) -> [Budget; 2] {
        let full = Budget { card: self.card_for(id), stride: self.stride(id), done: self.activation(id) };
        let for_one = matches!(full.card, Some(Rule::HeavyWeapon | Rule::Frenzy));
        let spent = for_one && self.turn.chosen.is_some_and(|first| first != id);
        [Budget { card: full.card.filter(|_| !spent), ..full }, full]
    }

    /// The event that keeps a figure from moving and from firing.
    fn hindrance(&self, id: Id) -> Option<Event> {
        self.turn.event.or(self.turn.curse).filter(|event| {
            matches!(
                (event, self.ship[id].kind),
                (Event::ReportIn, Kind::Commander)
                    | (Event::AndroidFault, Kind::Android | Kind::Dreadnought)
                    | (Event::PsychicAttack, Kind::Ork | Kind::Gretchin)
            )
        })
    }

    pub(crate) fn steps_left(&self, id: Id) -> usize {
        let [budget, _] = self.budgets(id);
        if self.hindrance(id).is_some() { 0 } else { budget.stretch().saturating_sub(budget.done.steps) }
    }

    pub(super) fn check_steps(&self, id: Id, more: usize) -> Ruling {
        if more <= self.steps_left(id) {
            return Ok(());
        }
        let ([budget, full], figure) = (self.budgets(id), self.ship[id].figure_name());
        let steps = budget.done.steps + more;
        Err(match (self.hindrance(id), full.card) {
            (Some(event), _) => Reason::CannotMove { figure, card: event.into() }.under(event),
            (_, Some(card)) if steps <= full.stretch() => Reason::CardSpent { card }.under(card),
            (_, Some(card)) if budget.moves_allowed() == 0 => Reason::MoveAndFire { figure }.under(card),
            (_, card) if budget.stretch() == 0 => {
                let rule = card.filter(|_| budget.moves_allowed() > 1).unwrap_or(Rule::OneMove);
                Reason::NoMoveLeft { figure }.under(rule)
            }
            _ => {
                Reason::TooFar { figure, steps, allowed: budget.stretch() }.under(match self.ship[id].kind {
                    Kind::Blip => Rule::BlipMove,
                    _ if budget.done.revealed_moving => Rule::BlipRevealedMoving,
                    _ => Rule::MoveAllowance,
                })
            }
        })
    }

    /// Whether it may fire that weapon now or, without one, fight hand-to-hand.
    pub(crate) fn check_attack(&self, id: Id, weapon: Option<Weapon>) -> Ruling {
        let ([budget, full], figure) = (self.budgets(id), self.ship[id].figure_name());
        let melee = weapon.is_none();
        if let Some(event) = self.hindrance(id).filter(|&event| !melee || event == Event::ReportIn) {
            return Err(Reason::CannotAttack { figure, card: event.into() }.under(event));
        }
        let salvo = weapon.filter(|_| budget.in_salvo());
        if salvo.is_some_and(|weapon| budget.done.fired & bit(weapon) == 0) {
            return Ok(());
        }
        let done = budget.done;
        let (shots, melees) =
            (done.shots.saturating_add((!melee).into()), done.melees.saturating_add(melee.into()));
        if !budget.allows_attacks(shots, melees) {
            return Err(match (salvo, full.card) {
                (Some(weapon), None) => Reason::WeaponFiredTwice { weapon }.under(Rule::DreadnoughtSight),
                (_, Some(card)) if full.allows_attacks(shots, melees) => {
                    Reason::CardSpent { card }.under(card)
                }
                _ => Reason::NoAttackLeft { figure }.under(budget.attack_rule(melee)),
            });
        }
        match budget.card {
            Some(card @ Rule::BySections) if melee => {
                forbid(budget.moves_used() > 1, Reason::MovedTooFarToFight { figure }, card)
            }
            Some(card @ Rule::BySections) => forbid(done.has_moved(), Reason::MoveAndFire { figure }, card),
            Some(card @ Rule::CloseAssault) => {
                forbid(done.attacks() > 0 && done.steps > 0, Reason::MoveBetweenAttacks { figure }, card)
            }
            _ => Ok(()),
        }
    }

    /// Counts steps, whose ruling is flagged unless this stretch has already been found too long.
    pub(super) fn spend_steps(&mut self, id: Id, steps: usize, ruling: Ruling) {
        let [mut budget, _] = self.budgets(id);
        if ruling.is_err() && budget.done.overran {
            self.excuse();
        }
        budget.done.overran |= !self.note(ruling);
        budget.done.steps += steps;
        self.spend(budget);
    }

    pub(super) fn spend_attack(&mut self, id: Id, weapon: Option<Weapon>) {
        let ruling = self.check_attack(id, weapon);
        self.note(ruling);
        let [mut budget, _] = self.budgets(id);
        let fired = weapon.filter(|_| self.ship[id].is_dreadnought()).map_or(0, bit);
        if fired != 0 && budget.in_salvo() && budget.done.fired & fired == 0 {
            budget.done.fired |= fired;
        } else {
            let count = if weapon.is_some() { &mut budget.done.shots } else { &mut budget.done.melees };
            *count = count.saturating_add(1);
            let moves = budget.moves_used();
            budget.done = Activation { moves, steps: 0, fired, revealed_moving: false, ..budget.done };
        }
        self.spend(budget);
    }

    fn spend(&mut self, budget: Budget) {
        let for_one = matches!(budget.card, Some(Rule::HeavyWeapon | Rule::Frenzy));
        if for_one && !budget.done.overran && (budget.done.attacks() > 1 || budget.moves_used() > 1) {
            self.turn.chosen = Some(budget.done.id);
        }
        self.turn.active = Some(budget.done);
    }
}
