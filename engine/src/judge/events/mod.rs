//! The alien's event cards.

mod aliens;
mod deck;
mod doom;
mod marines;
mod ship;
mod squads;

use super::slips::Habit;
use super::{Ruling, Table, forbid};
use crate::log::{EventPlay, Terms};
use crate::{Event, Kind, Order, Reason, Rule, Side};
pub(crate) use deck::Deck;

const TASK_FORCE_TOKENS: u8 = 2;

impl Table {
    pub(super) fn event(&mut self, play: &mut EventPlay) -> Ruling {
        if let Err(breach) = self.check_aliens_turn() {
            if !self.next_sides().contains(&Side::Alien) {
                return Err(breach);
            }
            self.flag(breach);
            self.assume_turn(Side::Alien);
        }
        if std::mem::take(&mut play.either_defence) {
            play.event = self.which_defence(play)?;
        }
        let event = play.event;
        self.turn.owes_event = false;
        let second = self.turn.event.replace(event).is_some();
        self.note(forbid(second, Reason::SecondEvent, Rule::EventFirst));
        let drawn = self.deck.play(event, play.held);
        if self.slips.has_habit(Habit::Overtime) {
            self.excuse();
        }
        self.note(drawn);
        match &mut play.terms {
            Terms::None => self.bare_event(event),
            Terms::Strike { target, roll, landing } if event == Event::LureOfChaos => {
                self.lure(target, roll, landing)
            }
            Terms::Strike { target, roll, .. } => self.spring_trap(event, target, roll),
            Terms::Shifts(shifts) => self.redeploy(shifts),
            Terms::Doors(doors) => {
                self.master_control(doors);
                Ok(())
            }
            Terms::Squad(side) => self.curse(event, *side),
            Terms::Figure(marine) if event == Event::OutOfAmmo => self.out_of_ammo(marine),
            Terms::Figure(alien) => self.choose(event, alien),
            Terms::Swap(aliens) => self.teleport(aliens),
            Terms::Square(square) if event == Event::Genestealer => self.genestealer(*square),
            Terms::Square(square) => self.mothership_scan(*square),
            Terms::Equipment(side, card) => self.malfunction(*side, card),
            Terms::Orders(orders) => self.new_orders(event, orders),
        }
    }

    /// An event with nothing after its id: one that always applies, or one that is waived.
    fn bare_event(&mut self, event: Event) -> Ruling {
        let unwaivable = match event {
            Event::MothershipCommunication => {
                self.deck.secondary_exists = true;
                false
            }
            Event::AlienTaskForce => {
                self.supply.extra = self.supply.extra.saturating_add(TASK_FORCE_TOKENS);
                false
            }
            Event::OrkMekaniak if !self.is_settled() => return self.check_no_mekaniak(),
            Event::MothershipScan => self.ship.of_kind(Kind::Blip).any(|(_, blip)| !blip.overlooked),
            Event::NewOrders => self
                .squads
                .iter()
                .any(|&side| Order::of(side).any(|order| !self.hand(side).orders.contains(&order))),
            _ => false,
        };
        forbid(unwaivable, Reason::CannotWaive { event }, event)
    }
}
