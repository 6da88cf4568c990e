//! The alien's turn.

use super::Players;
use super::marching::Distances;
use crate::log::{Action, EventPlay, Roll, Statement, Terms};
use crate::ship::{Id, Routes, Walker};
use crate::{Event, Kind, Order, Side};

/// Aliens further than this from any marine mostly lie in wait.
const HUNTING_RANGE: u8 = 6;

impl Players {
    pub(super) fn play_alien(&mut self) {
        self.play_event();
        let prey = self.prey();
        if let Some((id, event)) = self.table.doomed() {
            self.meet_doom(id, event, &prey);
        }
        let (mut ready, active) = (self.table.ready(), self.table.turn.active.map(|active| active.id));
        ready.sort_by_key(|&id| (Some(id) != active, prey.of(self.table.ship[id].square)));
        for id in ready {
            if prey.of(self.table.ship[id].square) <= HUNTING_RANGE || self.one_in(6) {
                self.activate(id, &prey, false);
            }
        }
        let mut wanted = if self.one_in(3) { self.rng.u8(1..=3) } else { 0 };
        while (wanted > 0 || self.table.check_reinforced_enough().is_err()) && self.reinforce() {
            wanted = wanted.saturating_sub(1);
        }
    }

    fn prey(&self) -> Distances {
        self.distances(self.table.ship.marines_aboard().map(|(.., piece)| piece.square))
    }

    fn reinforce(&mut self) -> bool {
        let kinds = self.some_of(Kind::ALIENS.into(), usize::MAX);
        kinds.into_iter().any(|kind| {
            self.attempt_any(self.table.reinforcements(kind).into_iter().map(Statement::Reinforce).collect())
        })
    }

    fn play_event(&mut self) {
        let held = self.table.deck.cards.is_empty() || (!self.table.deck.held.is_empty() && self.one_in(4));
        let Some(event) = self.pick(self.table.deck.pile(held).into()) else { return };
        let playing = |terms| Statement::Event(EventPlay { event, either_defence: false, terms, held });
        let mut candidates = self.table.event_candidates(event, held);
        let picks = candidates.remove(0).squares;
        candidates.retain(|candidate| {
            self.table.after(&candidate.statement).is_some_and(|after| after.can_meet_doom())
        });
        if matches!(event, Event::AlienElite | Event::GretchinBomber | Event::SuicideAndroid) {
            let prey = self.prey();
            candidates.sort_by_key(|candidate| prey.of(candidate.squares[0]));
            candidates.truncate(1);
        }
        let statements = candidates.into_iter().map(|candidate| candidate.statement).collect();
        let composed = match event {
            Event::Redeploy => {
                let (blips, free) = picks.into_iter().partition(|&square| !self.table.ship.is_free(square));
                let shifts = self.some_of(blips, 3).into_iter().zip(self.some_of(free, 3));
                Some(shifts.map(<[_; 2]>::from).collect::<Vec<_>>())
                    .filter(|shifts| !shifts.is_empty())
                    .map(Terms::Shifts)
            }
            Event::AlienTeleporter => {
                <[_; 2]>::try_from(self.some_of(picks, 2)).ok().map(|pair| Terms::Swap(pair.map(Into::into)))
            }
            Event::BattlePlan => {
                Some(self.battle_plan()).filter(|orders| !orders.is_empty()).map(Terms::Orders)
            }
            _ => None,
        };
        if !(composed.is_some_and(|terms| self.attempt(playing(terms))) || self.attempt_any(statements)) {
            self.attempt(playing(Terms::None));
        }
    }

    fn battle_plan(&mut self) -> Vec<(Side, Order)> {
        let wishes = self.table.squads.clone().into_iter().filter_map(|side| {
            let lacking =
                Order::of(side).filter(|order| !self.table.hand(side).orders.contains(order)).collect();
            Some((side, self.pick(lacking)?))
        });
        wishes.collect()
    }

    fn meet_doom(&mut self, id: Id, event: Event, prey: &Distances) {
        let table = &self.table;
        let walker = Walker { ship: &table.ship, id, consent: &[] };
        let routes = Routes::search(walker, walker.start(), table.steps_left(id), None, false);
        let is_stop = |&(square, steps): &(_, usize)| steps > 0 && walker.can_stop(square);
        let last_stand = match event {
            Event::OrkMekaniak => table.firing_position(id).map(|(square, _)| square),
            _ => routes
                .squares()
                .filter(is_stop)
                .map(|(square, _)| square)
                .min_by_key(|&square| prey.of(square)),
        };
        let path = last_stand.and_then(|square| routes.path_to(square)).filter(|path| !path.is_empty());
        if let Some(walk) = path.map(|path| table.walking(id, &path, false, &[])) {
            self.attempt(walk);
        }
        let shots = self.table.attack_candidates(id, false).into_iter().map(|(_, action)| action);
        let deeds =
            shots.chain([Action::Explode(Roll::BLANK)]).map(|action| self.table.deed(id, action)).collect();
        self.attempt_any(deeds);
    }
}
