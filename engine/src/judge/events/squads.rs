//! The events that name a squad.

use crate::judge::{Ruling, Table, forbid};
use crate::{Equipment, EquipmentCard, Event, Order, Reason, Rule, Side};

impl Table {
    fn check_playing(&self, event: Event, side: Side) -> Ruling {
        forbid(!self.squads.contains(&side), Reason::NotPlaying { side }, event)
    }

    /// The events that weigh on a squad's next turn.
    pub(super) fn curse(&mut self, event: Event, side: Side) -> Ruling {
        self.deck.curse = Some((side, event));
        self.check_playing(event, side)
    }

    pub(super) fn malfunction(&mut self, side: Side, card: &mut EquipmentCard) -> Ruling {
        let event = Event::EquipmentMalfunction;
        self.check_playing(event, side)?;
        if *card == Equipment::Targeter.into() {
            let mut targeters =
                self.hand(side).equipment.iter().filter(|held| held.equipment == card.equipment);
            match (targeters.next(), targeters.next()) {
                (Some(one), Some(other)) if one != other => {
                    return Err(Reason::ambiguous(one, other).under(Rule::Syntax));
                }
                (one, _) => *card = one.copied().unwrap_or(*card),
            }
        }
        let held = self.hand_mut(side).discard(*card);
        forbid(!held, Reason::NotHeld { side, card: card.equipment.into() }, event)
    }

    /// New Orders, and Battle Plan.
    pub(super) fn new_orders(&mut self, event: Event, orders: &[(Side, Order)]) -> Ruling {
        for (index, &(side, order)) in orders.iter().enumerate() {
            self.check_playing(event, side)?;
            let again = orders[..index].iter().any(|earlier| earlier.0 == side);
            forbid(again, Reason::SecondNewOrder { side }, event)?;
            forbid(self.hand(side).orders.contains(&order), Reason::OrderAlreadyHeld { side, order }, event)?;
            self.note(forbid(
                !order.chapters().contains(&side),
                Reason::OtherChaptersCard { side, card: order.into() },
                event,
            ));
            self.hand_mut(side).orders.push(order);
        }
        Ok(())
    }
}
