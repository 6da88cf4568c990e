use serde::{Deserialize, Serialize};

use super::{Allowance, Equipment, EquipmentCard, Event, Order, Rule, Weapon};
use crate::{Breach, Reason, Side};

/// A squad's weapons and cards for one mission.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Loadout {
    /// The commander's weapons.
    pub commander: Weapon,
    /// The weapons of marines 1 to 4.
    #[cfg_attr(feature = "utoipa", schema(min_items = 4, max_items = 4))]
    pub marines: [Weapon; 4],
    /// The equipment cards.
    #[serde(default)]
    pub equipment: Vec<EquipmentCard>,
    /// The order cards.
    #[serde(default)]
    pub orders: Vec<Order>,
}

impl Loadout {
    /// A squad with these weapons and no cards yet.
    pub fn new(commander: Weapon, marines: [Weapon; 4]) -> Self {
        Self { commander, marines, equipment: Vec::new(), orders: Vec::new() }
    }

    /// Everything that forbids this loadout to a chapter with that allowance.
    pub fn check(&self, side: Side, allowance: Allowance) -> Vec<Breach> {
        let checks =
            [self.check_weapons(), self.check_equipment(side, allowance), self.check_orders(side, allowance)];
        checks.into_iter().filter_map(Result::err).collect()
    }

    pub(crate) fn check_weapons(&self) -> Result<(), Breach> {
        let marines = &self.marines;
        let reason = if !Weapon::COMMANDER.contains(&self.commander) {
            Reason::NotForCommander { weapon: self.commander }
        } else if let Some(&weapon) = marines.iter().find(|weapon| !Weapon::MARINE.contains(weapon)) {
            Reason::NotForMarine { weapon }
        } else if !marines.contains(&Weapon::Bolter) {
            Reason::NoBolter
        } else if !marines.iter().any(|weapon| weapon.is_heavy()) {
            Reason::NoHeavyWeapon
        } else if let Some(&weapon) = Weapon::HEAVY.iter().find(|weapon| count(marines, weapon) > 1) {
            Reason::HeavyWeaponTwice { weapon }
        } else {
            return Ok(());
        };
        Err(reason.under(Rule::SquadWeaponMix))
    }

    pub(crate) fn check_equipment(&self, side: Side, allowance: Allowance) -> Result<(), Breach> {
        let kinds: Vec<_> = self.equipment.iter().map(|card| card.equipment).collect();
        check_copies(side, &kinds, |card| if card.chapters().contains(&side) { card.copies() } else { 0 })?;
        if kinds.len() > allowance.equipment.into() {
            let reason = Reason::TooMuchEquipment { side, taken: kinds.len(), allowed: allowance.equipment };
            return Err(reason.under(Rule::CardAllowance));
        }
        for card in self.equipment.iter().filter(|card| card.equipment == Equipment::Targeter) {
            match card.weapon {
                Some(weapon) if self.marines.contains(&weapon) => {}
                Some(weapon) => return Err(Reason::TargeterWithoutBearer { weapon }.under(Rule::Targeter)),
                None => return Err(Reason::TargeterNotSet.under(Rule::Targeter)),
            }
        }
        Ok(())
    }

    pub(crate) fn check_orders(&self, side: Side, allowance: Allowance) -> Result<(), Breach> {
        check_copies(side, &self.orders, |card| card.chapters().contains(&side).into())?;
        if self.orders.len() > allowance.orders.into() {
            let reason = Reason::TooManyOrders { side, taken: self.orders.len(), allowed: allowance.orders };
            return Err(reason.under(Rule::CardAllowance));
        }
        Ok(())
    }
}

impl Allowance {
    /// Whether the alien may hold these events.
    pub fn check_held(self, held: &[Event]) -> Result<(), Breach> {
        check_copies(Side::Alien, held, Event::copies)?;
        if held.len() > self.events.into() {
            return Err(
                Reason::TooManyHeld { taken: held.len(), allowed: self.events }.under(Rule::CardAllowance)
            );
        }
        Ok(())
    }
}

fn check_copies<Card>(side: Side, cards: &[Card], copies: impl Fn(Card) -> u8) -> Result<(), Breach>
where
    Card: Copy + PartialEq + Into<Rule>,
{
    let Some(&card) = cards.iter().find(|card| count(cards, card) > copies(**card).into()) else {
        return Ok(());
    };
    let reason = match copies(card) {
        0 => Reason::OtherChaptersCard { side, card: card.into() },
        copies => Reason::TooManyCopies { card: card.into(), copies },
    };
    Err(reason.under(Rule::CardAllowance))
}

fn count<T: PartialEq>(items: &[T], item: &T) -> usize {
    items.iter().filter(|other| *other == item).count()
}
