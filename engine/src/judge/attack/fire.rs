//! The `fire` line.

use crate::judge::reference::Found;
use crate::judge::score::Blow;
use crate::judge::{Ruling, Table, forbid};
use crate::log::{Reference, Roll, Shot};
use crate::ship::Id;
use crate::{Cause, Effect, Event, Reason, Rule, Weapon};

impl Table {
    pub(in crate::judge) fn fire(&mut self, id: Id, shot: &mut Shot) -> Ruling {
        let is_mekaniak = self.takes_last_shot(id);
        let ruling = self.shoot(id, shot, is_mekaniak);
        if is_mekaniak {
            self.meet_doom(id, Event::OrkMekaniak);
        }
        ruling
    }

    fn shoot(&mut self, id: Id, shot: &mut Shot, is_mekaniak: bool) -> Ruling {
        let weapon = self.draw_weapon(id, shot);
        let ruling = self.check_doom_allows(id, true);
        self.note(ruling);
        self.spend_attack(id, Some(weapon));
        let dreadnought = self.ship[id].is_dreadnought();
        self.note(forbid(
            shot.over && !dreadnought,
            Reason::OnlyDreadnoughtFiresOver,
            Rule::DreadnoughtFiresOver,
        ));
        shot.over &= !dreadnought || weapon == Weapon::PlasmaGun;
        if weapon == Weapon::AssaultCannon {
            return self.fire_cannon(id, shot);
        }
        self.note(forbid(shot.targets[0].1.is_some(), Reason::OneTargetOnly { weapon }, Rule::Weapon));
        if weapon.hits_area() {
            return self.fire_at_area(id, weapon, shot);
        }
        let target = self.aim_at_figure(id, weapon, &mut shot.targets[0].0)?;
        self.note(forbid(
            is_mekaniak && self.ship[target].name.is_none(),
            Reason::MekaniakMustFire,
            Rule::OrkMekaniak,
        ));
        self.note(self.check_not_hidden(target));
        self.roll_to_fire(id, weapon, &mut shot.roll);
        self.shoot_figure(id, weapon, target, shot.roll.total());
        Ok(())
    }

    /// What a shot is aimed at. A kind is the one of it in the shooter's sight.
    pub(super) fn aim(&mut self, id: Id, target: &mut Reference) -> Ruling<Found> {
        self.find(target, |table, other| table.can_aim_at(id, other), Rule::LineOfSight)
    }

    /// Whether another figure is in the shooter's sight or, from a dock, on his landing squares.
    pub(crate) fn can_aim_at(&self, id: Id, other: Id) -> bool {
        if self.ship[id].is_docked() {
            return self.is_blockader(id, other);
        }
        other != id && self.ship[other].is_aboard() && self.ship.sees(id, other)
    }

    pub(super) fn aim_at_figure(&mut self, id: Id, weapon: Weapon, target: &mut Reference) -> Ruling<Id> {
        let found = self.aim(id, target)?;
        self.attack_from_dock(id, found, false);
        self.victim(id, found, Reason::NeedsFigure { weapon, square: found.square() }, Rule::Weapon)
    }

    pub(super) fn roll_to_fire(&mut self, id: Id, weapon: Weapon, roll: &mut Roll) {
        let piece = self.ship[id];
        let dice = piece.kind.fires(weapon).unwrap_or_default();
        self.roll(piece.side(), roll, dice, self.rerolls(id, Some(weapon)));
    }

    pub(super) fn shoot_figure(&mut self, id: Id, weapon: Weapon, target: Id, points: u8) {
        self.note(self.check_sight_of(id, target));
        let to = self.ship[target].square;
        let from = self.muzzle(id, to);
        self.show(|| Effect::Shot { from, to, weapon });
        self.hit(target, points, Blow::of(&self.ship[id], Cause::Shot { weapon }));
    }
}
