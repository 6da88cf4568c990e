//! Walking towards a goal, and opening the doors on the way.

use std::collections::VecDeque;

use super::Players;
use crate::ship::{Id, Routes, Walker};
use crate::{Direction, Edge, Side, Square};

/// For each square, the steps to the nearest goal with every door open.
pub(super) struct Distances(Vec<u8>);

impl Distances {
    pub(super) fn of(&self, square: Square) -> u8 {
        self.0[square.index()]
    }
}

impl Players {
    pub(super) fn distances(&self, goals: impl IntoIterator<Item = Square>) -> Distances {
        let mut distances = vec![u8::MAX; Square::COUNT];
        let mut frontier: VecDeque<Square> = goals.into_iter().collect();
        frontier.iter().for_each(|goal| distances[goal.index()] = 0);
        while let Some(square) = frontier.pop_front() {
            let further = distances[square.index()].saturating_add(1);
            for next in self.open_plan.neighbours(square) {
                if further < distances[next.index()] {
                    distances[next.index()] = further;
                    frontier.push_back(next);
                }
            }
        }
        Distances(distances)
    }

    /// Moves as near to the goal as it can. One that is `homeward` steps on into its dock.
    pub(super) fn march(&mut self, id: Id, goal: &Distances, homeward: bool) {
        while (self.table.ship[id].is_aboard() || !homeward)
            && (self.open_door(id, goal) || self.step_closer(id, goal, homeward))
        {}
    }

    fn open_door(&mut self, id: Id, goal: &Distances) -> bool {
        let leads_on = |square: Square, edge| {
            square.towards(edge).is_some_and(|beyond| goal.of(beyond) <= goal.of(square))
        };
        let door = self.table.doors_beside(id).into_iter().find(|&(_, square, edge)| leads_on(square, edge));
        door.is_some_and(|(_, square, edge)| {
            self.table.ship[id].is_aboard() && self.attempt(self.table.opening(id, square, edge))
        })
    }

    fn step_closer(&mut self, id: Id, goal: &Distances, homeward: bool) -> bool {
        let (table, left) = (&self.table, self.table.steps_left(id));
        let piece = &table.ship[id];
        if left == 0 || !(piece.is_aboard() || piece.is_docked()) {
            return false;
        }
        // The squads let each other pass, and the alien lets nobody.
        let allies: Vec<Side> = table
            .squads
            .iter()
            .copied()
            .filter(|&side| piece.name.is_some() && side != piece.side())
            .collect();
        let walker = Walker { ship: &table.ship, id, consent: &allies };
        let routes = Routes::search(walker, walker.start(), left, None, true);
        let docks =
            |square, steps| homeward && goal.of(square) == 0 && steps < left && walker.pass(square).is_ok();
        let remaining = |corner| piece.squares_at(corner).map(|square| goal.of(square)).min();
        // Of equally near squares, the better is one from which a door can be opened.
        let at_door = |square| {
            Direction::ALL.iter().any(|&edge| matches!(table.ship.map().edge(square, edge), Edge::Door(_)))
        };
        let stops =
            routes.squares().filter(|&(square, steps)| docks(square, steps) || walker.can_stop(square));
        let best = stops.min_by_key(|&(square, steps)| {
            (remaining(square), !docks(square, steps), !at_door(square), steps)
        });
        let Some((square, steps)) = best.filter(|&(square, steps)| steps > 0 || docks(square, steps)) else {
            return false;
        };
        let path = routes.path_to(square).unwrap_or_default();
        let asked = [&[][..]].into_iter().chain(allies.chunks(1)).chain([&allies[..]]);
        let ways: Vec<_> =
            asked.map(|consent| table.walking(id, &path, docks(square, steps), consent)).collect();
        ways.into_iter().any(|way| self.attempt(way))
    }
}
