//! Blasts and plasma lines, which hit whatever stands in them.

use crate::geometry::Step;
use crate::judge::reference::Found;
use crate::judge::score::Blow;
use crate::judge::{Ruling, Table};
use crate::log::{Reference, Roll, Shot};
use crate::ship::Id;
use crate::{Cause, Effect, MarkRole, Reason, Rule, Square, Weapon};

impl Table {
    pub(super) fn fire_at_area(&mut self, id: Id, weapon: Weapon, shot: &mut Shot) -> Ruling {
        let to = self.aim_at_square(id, weapon, &mut shot.targets[0].0)?;
        if weapon != Weapon::PlasmaGun {
            self.note(self.check_total_is_enough(to, &shot.roll));
        }
        self.roll_to_fire(id, weapon, &mut shot.roll);
        let (from, blow) = (self.muzzle(id, to), Blow::of(&self.ship[id], Cause::Shot { weapon }));
        self.note(self.check_area_in_reach(id, weapon, to));
        self.show(|| Effect::Shot { from, to, weapon });
        if weapon == Weapon::PlasmaGun {
            let line = self
                .plasma_line(id, to)
                .into_iter()
                .skip((shot.over && self.ship[id].is_dreadnought()).into());
            self.strike(line.map(|square| (square, shot.roll.total())).collect(), blow);
        } else {
            self.strike(self.blast(to, &shot.roll), blow);
        }
        Ok(())
    }

    fn aim_at_square(&mut self, id: Id, weapon: Weapon, target: &mut Reference) -> Ruling<Square> {
        let is_square = matches!(target, Reference::Name(_) | Reference::KindOn(..));
        let mut found = self.aim(id, target)?;
        if let Found::Piece(victim, _) = found
            && self.ship[victim].is_dreadnought()
            && !is_square
        {
            let mut squares =
                self.ship[victim].squares().filter(|&to| self.check_area_in_reach(id, weapon, to).is_ok());
            if let Some(first) = squares.next() {
                if let Some(second) = squares
                    .find(|&to| weapon != Weapon::PlasmaGun || !self.plasma_line(id, first).contains(&to))
                {
                    return Err(Reason::ambiguous(first, second).under(Rule::Syntax));
                }
                (found, *target) = (Found::Piece(victim, first), first.into());
            }
        }
        self.attack_from_dock(id, found, true);
        if let Found::Piece(victim, square) = found
            && !self.ship[victim].is_blip()
        {
            self.victim(id, found, Reason::NobodyThere { square }, Rule::Weapon)?;
            self.note(self.check_not_hidden(victim));
        }
        Ok(found.square())
    }

    fn check_area_in_reach(&self, id: Id, weapon: Weapon, target: Square) -> Ruling {
        let piece = &self.ship[id];
        if weapon != Weapon::PlasmaGun {
            return self.check_sight(id, target, self.ship.sight(id, piece.square, target));
        }
        let line = self.plasma_line(id, target);
        let breach = match self.plasma_heading(id, target) {
            _ if line.contains(&target) => return Ok(()),
            None => Reason::NotInLine { figure: piece.figure_name(), target }.under(Rule::PlasmaGun),
            Some((from, step)) => {
                let last = line.last().copied().unwrap_or(from);
                Reason::LineStopsShort { target, last }.under(Rule::PlasmaGun).at_edge(last, step.direction())
            }
        };
        Err(breach.marking(MarkRole::Target, [target]))
    }

    /// The square that a plasma line leaves, and its way.
    fn plasma_heading(&self, id: Id, target: Square) -> Option<(Square, Step)> {
        let piece = &self.ship[id];
        let in_line = piece.squares().filter_map(|from| Some((from, Step::along(from, target)?)));
        in_line
            .filter(|_| !piece.is_docked())
            .min_by_key(|(from, step)| (step.is_diagonal(), from.distance(target)))
    }

    pub(crate) fn plasma_line(&self, id: Id, target: Square) -> Vec<Square> {
        let (piece, terrain) = (&self.ship[id], self.ship.terrain());
        match (self.ship.map().dock(piece.side()), self.plasma_heading(id, target)) {
            (_, Some((from, step))) => terrain.ray(from, step).collect(),
            (Some(dock), _) if piece.is_docked() => {
                [target].into_iter().chain(terrain.ray(target, dock.edge.opposite().into())).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The squares of a blast, each with the points that it takes.
    pub(crate) fn blast(&self, centre: Square, roll: &Roll) -> Vec<(Square, u8)> {
        let around = self.ship.terrain().neighbours(centre).map(|square| (square, roll.highest()));
        [(centre, roll.total())].into_iter().chain(around).collect()
    }

    /// A total stands for two red dice only if it does not matter to the blast which is the higher.
    pub(in crate::judge) fn check_total_is_enough(&self, centre: Square, roll: &Roll) -> Ruling {
        let Roll::Total(total @ 2..=4) = *roll else { return Ok(()) };
        let [even, uneven] =
            [total.div_ceil(2), total.min(3)].map(|higher| Roll::of([higher, total - higher]));
        let harm = |roll| {
            let lives =
                |(id, points): (Id, u8)| points.saturating_sub(self.armour(id)).min(self.ship[id].life);
            self.victims(&self.blast(centre, roll)).into_iter().map(lives).collect::<Vec<_>>()
        };
        if harm(&even) == harm(&uneven) {
            return Ok(());
        }
        Err(Reason::ambiguous(format!("dice{uneven}"), format!("dice{even}")).under(Rule::Syntax))
    }

    /// The figures in an area, each once with its highest value. Hidden marines are spared unless another is hit.
    fn victims(&self, area: &[(Square, u8)]) -> Vec<(Id, u8)> {
        let mut victims: Vec<(Id, u8)> = Vec::new();
        for (id, points) in
            area.iter().filter_map(|&(square, points)| Some((self.ship.figure_at(square)?, points)))
        {
            match victims.iter_mut().find(|victim| victim.0 == id) {
                Some(victim) => victim.1 = victim.1.max(points),
                None => victims.push((id, points)),
            }
        }
        if !victims.iter().any(|&(id, _)| self.is_exposed_marine(id)) {
            victims.retain(|&(id, _)| self.hidden(id).is_none());
        }
        victims
    }

    pub(in crate::judge) fn strike(&mut self, area: Vec<(Square, u8)>, blow: Blow) {
        self.show(|| Effect::Area { squares: area.iter().map(|&(square, _)| square).collect() });
        self.victims(&area).into_iter().for_each(|(id, points)| self.hit(id, points, blow));
    }
}
