//! Picking the attack that promises most.

use super::Players;
use super::marching::Distances;
use crate::Kind;
use crate::log::{Action, Fight, Statement};
use crate::ship::Id;

impl Players {
    /// One figure's whole activation.
    pub(super) fn activate(&mut self, id: Id, goal: &Distances, homeward: bool) {
        let strikes_first = homeward || self.one_in(2);
        let fought = strikes_first && self.fight(id);
        if !fought || homeward || self.one_in(2) {
            self.march(id, goal, homeward);
            self.fight(id);
        }
    }

    /// Attacks as often as it may and finds it worth while.
    pub(super) fn fight(&mut self, id: Id) -> bool {
        let mut fought = false;
        while self.best_attack(id).is_some_and(|attack| self.attempt(attack)) {
            fought = true;
        }
        fought
    }

    fn best_attack(&mut self, id: Id) -> Option<Statement> {
        let piece = self.table.ship[id];
        let candidates = if piece.is_aboard() || piece.is_docked() {
            self.table.attack_candidates(id, false)
        } else {
            Vec::new()
        };
        let enemies = candidates
            .into_iter()
            .filter(|(square, _)| self.table.ship.at(*square).is_some_and(|other| self.is_enemy(id, other)));
        let attacks = enemies.map(|(_, action)| self.table.deed(id, action)).collect();
        let attacks = self.some_of(attacks, 6).into_iter();
        let valued = attacks.filter_map(|attack| Some((self.promise(id, &attack)?, attack)));
        valued
            .filter(|(promise, _)| *promise > 0)
            .max_by_key(|(promise, _)| *promise)
            .map(|(_, attack)| attack)
    }

    fn is_enemy(&self, id: Id, other: Id) -> bool {
        self.table.ship[id].side().is_alien() != self.table.ship[other].side().is_alien()
    }

    /// How far the best roll would pass the armour or the defence of those it hits. A friend counts double against.
    fn promise(&self, id: Id, attack: &Statement) -> Option<i32> {
        let after = self.table.after(attack)?;
        let mut rolls = after.rolls().map(|(dice, _)| i32::from(dice.highest()));
        let (best, defence) = (rolls.next()?, rolls.next());
        let with_bomb = matches!(attack, Statement::Act(_, Action::Melee(Fight { melta_bomb: true, .. })));
        let victims = after.hits().into_iter().filter_map(|square| self.table.ship.figure_at(square));
        let gains = victims.map(|other| {
            let margin = best - defence.map_or(self.table.armour(other).into(), |defence| defence / 2);
            let wasteful = with_bomb && matches!(self.table.ship[other].kind, Kind::Gretchin | Kind::Ork);
            if self.is_enemy(id, other) && !wasteful { margin } else { -2 * margin }
        });
        Some(gains.sum())
    }
}
