//! What a figure fires, and the re-rolls that its cards give it.

use crate::judge::{Ruling, Table, forbid};
use crate::log::{Action, Shot};
use crate::ship::Id;
use crate::{Equipment, Event, Kind, Reason, Rule, Weapon};

impl Table {
    /// The weapons that a figure has now, its own first.
    pub(crate) fn weapons(&self, id: Id) -> impl Iterator<Item = Weapon> + use<> {
        let piece = &self.ship[id];
        let combi = piece.name.is_some()
            && piece.weapon == Some(Weapon::HeavyBolter)
            && self.hand(piece.side()).holds(Equipment::CombiWeapon);
        let bomber = self.turn.event == Some(Event::GretchinBomber) && self.turn.chosen == Some(id);
        let own = piece.weapon.filter(|weapon| weapon.fires().is_some());
        let by_card = [combi.then_some(Weapon::PlasmaGun), bomber.then_some(Weapon::Grenade)];
        own.into_iter().chain(piece.heavy_weapons()).chain(by_card.into_iter().flatten())
    }

    /// The weapon of a shot. The strict form names it only for the dreadnought, or where it is not the figure's own.
    pub(super) fn draw_weapon(&mut self, id: Id, shot: &mut Shot) -> Weapon {
        let piece = self.ship[id];
        let weapon = match shot.weapon {
            Some(weapon) => weapon,
            None if piece.is_dreadnought() => self.dreadnoughts_weapon(id, shot),
            None => self.weapons(id).next().unwrap_or(Weapon::Bolter),
        };
        let ruling = self.check_weapon(id, weapon, shot.weapon.is_some());
        self.note(ruling);
        shot.weapon = if piece.is_dreadnought() {
            Some(weapon)
        } else {
            shot.weapon.filter(|_| piece.weapon != Some(weapon))
        };
        weapon
    }

    /// The one weapon with which the line is legal.
    fn dreadnoughts_weapon(&mut self, id: Id, shot: &Shot) -> Weapon {
        let with = |weapon| Shot { weapon: Some(weapon), ..shot.clone() };
        let is_legal = |&weapon: &Weapon| {
            let mut table = self.clone();
            table.fire(id, &mut with(weapon)).is_ok() && table.slips.close_line().is_none()
        };
        let legal: Vec<_> = self.weapons(id).filter(is_legal).collect();
        if let [first, second, ..] = legal[..]
            && !self.is_shaken()
        {
            let line = |weapon| format!("{} {}", self.ship[id].square, Action::Fire(with(weapon)));
            self.flag(Reason::ambiguous(line(first), line(second)).under(Rule::Syntax));
        }
        legal.first().copied().unwrap_or(Weapon::Bolter)
    }

    fn check_weapon(&mut self, id: Id, weapon: Weapon, named: bool) -> Ruling {
        let piece = self.ship[id];
        let (figure, side) = (piece.figure_name(), piece.side());
        self.check_not_blip(id)?;
        if piece.came_with(weapon) {
            return self.check_mount(id, weapon);
        }
        let rule = if piece.out_of_ammo { Rule::OutOfAmmo } else { Rule::Weapon };
        let unarmed =
            self.weapons(id).next().is_none() || (piece.out_of_ammo && !self.hand(side).spare_bolter);
        forbid(unarmed, Reason::NoWeapon { figure }, rule)?;
        forbid(
            named && !self.weapons(id).any(|own| own == weapon),
            Reason::WeaponNotCarried { figure, weapon },
            rule,
        )?;
        let jammed = self.turn.curse == Some(Event::WeaponsJammed)
            && (weapon.is_heavy() || weapon == Weapon::HeavyBolter);
        forbid(jammed, Reason::CannotAttack { figure, card: Rule::WeaponsJammed }, Rule::WeaponsJammed)
    }

    /// The re-rolls of an attack with that weapon or, without one, hand-to-hand.
    pub(super) fn rerolls(&self, id: Id, weapon: Option<Weapon>) -> u8 {
        let piece = &self.ship[id];
        let hand = self.hand(piece.side());
        match (piece.kind, weapon) {
            (Kind::Commander, _) => {
                let bionic = if weapon.is_some() { Equipment::BionicEye } else { Equipment::BionicArm };
                u8::from(hand.holds(Equipment::DigitalWeapons)) + u8::from(hand.holds(bionic))
            }
            (Kind::Marine, Some(weapon)) => hand.targeters(weapon),
            _ => 0,
        }
    }
}
