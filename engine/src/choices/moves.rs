use serde::Serialize;

use crate::judge::{Table, waypoints};
use crate::log::{Action, Route, Statement};
use crate::ship::{Id, Routes, Walker};
use crate::{Side, Square};

/// A place that a figure can go to, by a shortest path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema), schema(as = MoveChoice))]
#[non_exhaustive]
pub struct Move {
    /// Where it stops, the dreadnought by its top left square; none for the dock.
    pub to: Option<Square>,
    /// Every square that it steps on.
    pub path: Vec<Square>,
    /// The sides that must let it pass. There are some only where no path does without them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub consent: Vec<Side>,
    /// The line that makes the move.
    pub line: String,
}

impl Table {
    pub(crate) fn moves(&self, id: Id) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        for consent in self.consents(id) {
            let walker = Walker { ship: &self.ship, id, consent: &consent };
            let routes = Routes::search(walker, walker.start(), self.steps_left(id), None, true);
            let stops = routes.squares().filter(|&(square, steps)| steps > 0 && walker.can_stop(square));
            let home = routes.squares().filter(|&(square, _)| {
                walker.start().is_some() && walker.landing_squares().any(|own| own == square)
            });
            for (last, to) in
                stops.map(|(square, _)| (square, Some(square))).chain(home.map(|(square, _)| (square, None)))
            {
                if moves.iter().any(|known| known.to == to) {
                    continue;
                }
                let path = routes.path_to(last).unwrap_or_default();
                let statement = self.walking(id, &path, to.is_none(), &consent);
                if self.after(&statement).is_some_and(|after| after.can_meet_doom()) {
                    moves.push(Move { to, path, consent: consent.clone(), line: statement.to_string() });
                }
            }
        }
        moves
    }

    pub(crate) fn walking(&self, id: Id, path: &[Square], to_dock: bool, consent: &[Side]) -> Statement {
        let start = Walker { ship: &self.ship, id, consent }.start();
        self.deed(
            id,
            Action::Move(Route { waypoints: waypoints(start, path), to_dock, consent: consent.into() }),
        )
    }

    /// Each set of the other sides that have a piece near enough to be in the way, the smallest first.
    fn consents(&self, id: Id) -> Vec<Vec<Side>> {
        let piece = &self.ship[id];
        let is_near = |square: Square| {
            piece.is_docked() || usize::from(piece.square.distance(square)) <= self.steps_left(id) + 1
        };
        let in_the_way = |&side: &Side| {
            side != piece.side()
                && self.ship.aboard().any(|(_, other)| other.side() == side && is_near(other.square))
        };
        let mut sets = vec![Vec::new()];
        for side in Side::ALL.into_iter().filter(in_the_way) {
            sets.extend(sets.clone().into_iter().map(|set| [set, vec![side]].concat()));
        }
        sets.sort_by_key(Vec::len);
        sets
    }
}
