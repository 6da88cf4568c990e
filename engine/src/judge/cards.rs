//! A squad's orders, and the equipment that it uses.

use super::hand::take_one;
use super::{Ruling, Table, forbid};
use crate::ship::State;
use crate::{Equipment, Event, Kind, Marine, Order, Reason, Rule, Side, Square};

const BIO_SCANNER_BLIPS: u8 = 3;

impl Table {
    pub(super) fn order(&mut self, order: Order) -> Ruling {
        let side = self.squad_playing(|hand| hand.orders.contains(&order))?;
        let held = take_one(&mut self.hand_mut(side).orders, &order);
        let earlier = self.turn.order.replace(order);
        self.turn.late_order = self.turn.has_acted.then_some((order, held));
        self.check_no_grenades()?;
        forbid(earlier.is_some(), Reason::SecondOrder, Rule::OrderOnce)?;
        forbid(!held, Reason::NotHeld { side, card: order.into() }, Rule::CardNotHeld)?;
        let cut_off = self.turn.curse == Some(Event::CommunicationsMalfunction);
        forbid(cut_off, Reason::NoOrderThisTurn { side }, Rule::CommunicationsMalfunction)?;
        forbid(self.turn.has_acted, Reason::CardTooLate { card: order.into() }, Rule::OrderFirst)?;
        let commands = self
            .ship
            .squad(side)
            .next()
            .is_some_and(|piece| matches!(piece.state, State::Aboard | State::Stray));
        forbid(!commands, Reason::CommanderAway { side }, Rule::OrderNeedsCommander)
    }

    pub(super) fn use_card(&mut self, card: Equipment, squares: &[Square]) -> Ruling {
        let side = self.squad_playing(|hand| hand.holds(card))?;
        if card == Equipment::BlindGrenades {
            self.end_activation();
        }
        self.note(forbid(
            !self.hand(side).holds(card),
            Reason::NotHeld { side, card: card.into() },
            Rule::CardNotHeld,
        ));
        self.note(self.check_no_grenades());
        if card == Equipment::BioScanner {
            return self.bio_scan(squares);
        }
        self.hand_mut(side).discard(card.into());
        if card == Equipment::MediKit {
            return self.heal_commander(side);
        }
        self.hand_mut(side).hidden = true;
        self.turn.threw_grenades = true;
        Ok(())
    }

    pub(super) fn check_no_grenades(&self) -> Ruling {
        forbid(self.turn.threw_grenades, Reason::ActsAfterGrenades, Rule::BlindGrenades)
    }

    fn heal_commander(&mut self, side: Side) -> Ruling {
        let living =
            self.ship.marine(Marine::commander(side)).filter(|&id| self.ship[id].state != State::Removed);
        let id = living.ok_or_else(|| Reason::CommanderDead { side }.under(Rule::MediKit))?;
        self.ship[id].life = Kind::Commander.life();
        Ok(())
    }

    fn bio_scan(&mut self, squares: &[Square]) -> Ruling {
        let (card, named, most) = (Rule::BioScanner, squares.len(), BIO_SCANNER_BLIPS);
        forbid(std::mem::replace(&mut self.turn.bio_scanned, true), Reason::UsedThisTurn { card }, card)?;
        forbid(self.turn.has_acted, Reason::CardTooLate { card }, card)?;
        forbid(named > most.into(), Reason::TooManyTargets { named, most }, card)?;
        squares.iter().try_for_each(|&square| self.named_blip(square, card).map(drop))
    }

    /// A targeter goes when nobody carries its weapon any more.
    pub(super) fn drop_idle_targeters(&mut self, side: Side) {
        let ship = &self.ship;
        let bearers =
            || ship.squad(side).filter(|piece| piece.kind == Kind::Marine && piece.state != State::Removed);
        let in_use = |weapon| bearers().any(|piece| piece.weapon == Some(weapon));
        self.hands[side as usize].equipment.retain(|card| card.weapon.is_none_or(in_use));
    }
}
