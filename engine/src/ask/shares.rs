//! A sensible way to share out an assault cannon's total.

use crate::judge::Table;
use crate::log::{Action, Reference, Shot, Statement};
use crate::notation::read_draft;
use crate::ship::{Id, State};
use crate::{Breach, FigureName, Game, Reason, Weapon};

impl Game {
    /// Shares out the total of a cannon's line that has its dice and one target.
    ///
    /// The target gets what removes it, then the most valuable enemies that the rest can remove, and a friend
    /// only if the rules demand it. Any other line that can be read comes back in the strict form.
    pub fn share_out(&self, line: &str) -> Option<String> {
        let (table, mut statement) = (self.table.as_ref()?, read_draft(line, &self.names).ok()?);
        table.share_out(&mut statement);
        table.as_played(&mut statement);
        Some(statement.to_string())
    }
}

impl Table {
    pub(super) fn share_out(&self, statement: &mut Statement) {
        let Statement::Act(shooter, Action::Fire(shot)) = statement else { return };
        let (Some(id), [(target, None)]) = (self.piece_named(*shooter), &shot.targets[..]) else { return };
        if shot.weapon.or(self.ship[id].weapon) == Some(Weapon::AssaultCannon)
            && shot.roll.total() > 0
            && let Some(first) = self.piece_seen(id, *target)
        {
            shot.targets = self.shares(id, first, shot);
        }
    }

    fn shares(&self, id: Id, first: Id, shot: &Shot) -> Vec<(Reference, Option<u8>)> {
        let mut shot = Shot { targets: Vec::new(), ..shot.clone() };
        let (mut cleared, mut left, mut next) = (self.clone(), shot.roll.total(), Some(first));
        let mut done = Vec::new();
        while let Some(victim) = next.filter(|victim| left > 0 && !done.contains(victim)) {
            let points = left.min(self.soaks(victim));
            shot.targets.push((Reference::Name(self.ship[victim].figure_name()), Some(points)));
            if points == self.soaks(victim) {
                cleared.ship.set_state(victim, State::Removed);
            }
            left -= points;
            done.push(victim);
            let enemies = cleared.others(id).map(|(other, _)| other).filter(|&other| {
                let is_enemy = self.ship[other].side().is_alien() != self.ship[id].side().is_alien();
                is_enemy
                    && self.hidden(other).is_none()
                    && !done.contains(&other)
                    && cleared.can_aim_at(id, other)
            });
            let harmed = |other| left > self.armour(other);
            let best = enemies.max_by_key(|&other| (harmed(other), self.ship[other].points()));
            next = match self.trial(&mut self.deed(id, Action::Fire(shot.clone()))) {
                Err(Breach { reason: Reason::PointsLeftOver { marine, .. }, .. }) => {
                    best.or(self.piece_named(Reference::Name(FigureName::Marine(marine))))
                }
                _ => best.filter(|&other| harmed(other)),
            };
        }
        shot.targets
    }
}
