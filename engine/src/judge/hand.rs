use crate::{Equipment, EquipmentCard, Loadout, Order, Weapon};

/// A squad's cards, and what the alien's cards have done to it.
#[derive(Clone, Default)]
pub(crate) struct Hand {
    pub equipment: Vec<EquipmentCard>,
    pub orders: Vec<Order>,
    /// Whether the box has a bolter left for one who runs out of ammunition.
    pub spare_bolter: bool,
    /// Blind grenades cover it in the alien's next turn.
    pub hidden: bool,
}

impl Hand {
    pub(super) fn new(loadout: Loadout) -> Self {
        let bolters = loadout.marines.iter().filter(|&&weapon| weapon == Weapon::Bolter).count();
        Self {
            equipment: loadout.equipment,
            orders: loadout.orders,
            spare_bolter: bolters < 3,
            hidden: false,
        }
    }

    pub(crate) fn holds(&self, equipment: Equipment) -> bool {
        self.equipment.iter().any(|card| card.equipment == equipment)
    }

    pub(super) fn targeters(&self, weapon: Weapon) -> u8 {
        self.equipment.iter().filter(|&&card| card == EquipmentCard::targeter(weapon)).count() as u8
    }

    /// Gives up one copy of a card, if it is held.
    pub(super) fn discard(&mut self, card: EquipmentCard) -> bool {
        take_one(&mut self.equipment, &card)
    }
}

pub(super) fn take_one<T: PartialEq>(cards: &mut Vec<T>, card: &T) -> bool {
    cards.iter().position(|other| other == card).map(|at| cards.remove(at)).is_some()
}
