//! The assault cannon, whose total is shared out.

use crate::judge::{Ruling, Table, forbid};
use crate::log::Shot;
use crate::ship::Id;
use crate::{MarkRole, Reason, Rule, Weapon};

const CANNON: Weapon = Weapon::AssaultCannon;

impl Table {
    pub(super) fn fire_cannon(&mut self, id: Id, shot: &mut Shot) -> Ruling {
        let mut shares: Vec<(Id, u8)> = Vec::new();
        for (target, points) in &mut shot.targets {
            let victim = self.aim_at_figure(id, CANNON, target)?;
            let target = self.ship[victim].figure_name();
            let twice = shares.iter().any(|&(earlier, _)| earlier == victim);
            forbid(twice, Reason::TargetTwice { target }, Rule::AssaultCannon)?;
            self.note(forbid(*points == Some(0), Reason::EmptyShare { target }, Rule::AssaultCannon));
            shares.push((victim, points.unwrap_or(shot.roll.total())));
        }
        let gives_away = shares.iter().any(|&(victim, _)| self.is_exposed_marine(victim));
        for (index, &(victim, _)) in shares.iter().enumerate() {
            if index == 0 || !gives_away {
                self.note(self.check_not_hidden(victim));
            }
        }
        self.roll_to_fire(id, CANNON, &mut shot.roll);
        let (total, shared) =
            (shot.roll.total(), shares.iter().map(|&(_, points)| usize::from(points)).sum());
        self.note(forbid(
            shared > total.into(),
            Reason::SharesAboveTotal { shared, total },
            Rule::AssaultCannon,
        ));
        if let ([(_, share)], true) = (&mut shot.targets[..], shared == usize::from(total) && total > 0) {
            *share = None;
        }
        let mut spare = total;
        for &(victim, points) in &shares {
            spare = spare.saturating_sub(points.min(self.soaks(victim)));
            self.shoot_figure(id, CANNON, victim, points);
        }
        self.check_nothing_spared(id, spare, &shares, gives_away)
    }

    /// The most points that a target takes up.
    pub(crate) fn soaks(&self, id: Id) -> u8 {
        self.armour(id) + self.ship[id].life
    }

    fn check_nothing_spared(&self, id: Id, spare: u8, shares: &[(Id, u8)], gives_away: bool) -> Ruling {
        if spare == 0 || self.ship[id].is_docked() {
            return Ok(());
        }
        let spared = self.ship.marines_aboard().find(|&(other, ..)| {
            let taken = shares.iter().find(|share| share.0 == other).map_or(0, |share| share.1);
            let hurts = taken.saturating_add(spare) > self.armour(other);
            other != id && hurts && (gives_away || self.hidden(other).is_none()) && self.ship.sees(id, other)
        });
        spared.map_or(Ok(()), |(_, marine, piece)| {
            let breach = Reason::PointsLeftOver { points: spare, marine }.under(Rule::CannonSpendsEveryPoint);
            Err(breach.marking(MarkRole::Legal, [piece.square]))
        })
    }
}
