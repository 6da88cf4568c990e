//! Hand-to-hand.

use crate::geometry::Step;
use crate::judge::score::Blow;
use crate::judge::slips::Habit;
use crate::judge::{Ruling, Table, forbid};
use crate::log::{Fight, Roll};
use crate::ship::Id;
use crate::{Cause, Dice, Effect, Equipment, MarkRole, Order, Reason, Rule, Weapon};

const MELTA_BOMB_DICE: u8 = 2;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    Straight,
    /// Diagonally, with close-assault blades.
    Blades,
}

impl Table {
    pub(crate) fn reach(&self, id: Id, target: Id) -> Option<Reach> {
        let (piece, other) = (&self.ship[id], &self.ship[target]);
        if piece.is_docked() {
            return self.is_blockader(id, target).then_some(Reach::Straight);
        }
        let blades = piece.is_bolter_marine() && self.hand(piece.side()).holds(Equipment::CloseAssaultBlades);
        let pairs = piece.squares().flat_map(|from| other.squares().map(move |to| (from, to)));
        let steps = pairs.filter_map(|(from, to)| {
            Step::along(from, to).filter(|&step| self.ship.terrain().step(from, step) == Some(to))
        });
        steps
            .filter_map(|step| {
                if step.is_diagonal() { blades.then_some(Reach::Blades) } else { Some(Reach::Straight) }
            })
            .min()
    }

    fn melee_dice(&self, id: Id) -> Dice {
        let piece = &self.ship[id];
        let dice = piece.weapon.filter(|_| piece.name.is_some()).map_or(piece.kind.melee(), Weapon::melee);
        let pistol = piece.is_bolter_marine() && self.hand(piece.side()).holds(Equipment::BoltPistols);
        Dice { white: dice.white + u8::from(pistol), ..dice }
    }

    /// A defender who loses dice picks which, so he may keep his red ones.
    fn defence_dice(&self, target: Id, reach: Option<Reach>) -> Dice {
        let dazzled = self.turn.order == Some(Order::PhotonGrenades) && self.ship[target].name.is_none();
        let dice = self.melee_dice(target);
        let count = dice.count().saturating_sub(u8::from(dazzled) + u8::from(reach == Some(Reach::Blades)));
        Dice { red: dice.red.min(count), white: count.saturating_sub(dice.red) }
    }

    fn roll_to_fight(&mut self, id: Id, roll: &mut Roll, dice: Dice, rerolls: u8) {
        let (side, pistols) = (self.ship[id].side(), Equipment::BoltPistols);
        let unarmed = self.ship[id].is_bolter_marine() && !self.hand(side).holds(pistols);
        let as_if_armed = unarmed && roll.dice().len() == usize::from(dice.count()) + 1;
        if as_if_armed && self.slips.acquire(Habit::Lacking(side, pistols)) {
            self.excuse();
        }
        self.roll(side, roll, dice, rerolls);
    }

    pub(in crate::judge) fn fight(&mut self, id: Id, fight: &mut Fight) -> Ruling {
        let attacker = self.ship[id];
        let side = attacker.side();
        let ruling = self.check_not_blip(id).and_then(|()| self.check_doom_allows(id, false));
        self.note(ruling);
        let mut dice = self.melee_dice(id);
        if fight.melta_bomb {
            let held = self.hand_mut(side).discard(Equipment::MeltaBomb.into());
            self.note(forbid(!held, Reason::NotHeld { side, card: Rule::MeltaBomb }, Rule::CardNotHeld));
            dice.red += MELTA_BOMB_DICE;
        }
        self.spend_attack(id, None);
        let in_reach = |table: &Self, other: Id| {
            table.ship[other].is_aboard() && other != id && table.reach(id, other).is_some()
        };
        let found = self.find(&mut fight.target, in_reach, Rule::MeleeReach)?;
        let to = found.square();
        self.attack_from_dock(id, found, false);
        let target = self.victim(id, found, Reason::NobodyThere { square: to }, Rule::NoSuchFigure)?;
        let (defender, reach) = (self.ship[target], self.reach(id, target));
        self.note(self.check_not_hidden(target));
        self.roll_to_fight(id, &mut fight.attack, dice, self.rerolls(id, None));
        // A die that was given up for blades that do not reach is no second fault.
        let across_corner = matches!(attacker.square.offset_to(to), (-1 | 1, -1 | 1));
        let short = fight.defence.dice().len() < self.defence_dice(target, None).count().into();
        let for_blades = across_corner && short && self.hand(side).holds(Equipment::CloseAssaultBlades);
        let rolled_for = reach.or(for_blades.then_some(Reach::Blades));
        self.roll_to_fight(target, &mut fight.defence, self.defence_dice(target, rolled_for), 0);
        let from = self.muzzle(id, to);
        self.show(|| Effect::Melee { from, to });
        let (attack, defence) = (fight.attack.total(), fight.defence.total());
        self.wound(target, attack.saturating_sub(defence), Blow::of(&attacker, Cause::Melee));
        self.wound(id, defence.saturating_sub(attack), Blow::of(&defender, Cause::Melee));
        let apart = Reason::OutOfReach { figure: attacker.figure_name(), target: to };
        forbid(reach.is_none(), apart, Rule::MeleeReach)
            .map_err(|breach| breach.marking(MarkRole::Target, [to]))
    }
}
