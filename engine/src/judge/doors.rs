//! Opening doors, and trying to close them.

use super::slips::Habit;
use super::{Ruling, Table};
use crate::log::DoorEdge;
use crate::ship::Id;
use crate::{Direction, Edge, Effect, MarkRole, Reason, Rule, Square};

impl Table {
    /// Each closed door that lies along a square of the piece, once.
    pub(crate) fn doors_beside(&self, id: Id) -> Vec<(u16, Square, Direction)> {
        let piece = &self.ship[id];
        let mut doors: Vec<(u16, Square, Direction)> = Vec::new();
        for square in piece.squares().filter(|_| !piece.is_docked()) {
            for &edge in Direction::ALL {
                if let Edge::Door(door) = self.ship.map().edge(square, edge)
                    && !self.ship.terrain().is_open(door)
                    && doors.iter().all(|known| known.0 != door)
                {
                    doors.push((door, square, edge));
                }
            }
        }
        doors
    }

    pub(super) fn open_door(&mut self, id: Id, named: Square, written: &mut DoorEdge) -> Ruling {
        let rule = Rule::DoorOpenFrontally;
        let figure = self.ship[id].figure_name();
        let beside = self.doors_beside(id);
        let mut meant = beside.iter().filter(|door| written.edge.is_none_or(|edge| edge == door.2));
        let on_own_edge =
            written.edge.is_some_and(|edge| matches!(self.ship.map().edge(named, edge), Edge::Door(_)));
        let (square, direction) = match (written.square, written.edge, meant.next(), meant.next()) {
            (Some(square), Some(edge), ..) => (square, edge),
            (_, Some(edge), ..) if on_own_edge && !self.ship[id].is_docked() => (named, edge),
            (.., Some(&(_, square, edge)), None) => (square, edge),
            (.., Some(one), Some(other)) => {
                let line =
                    |&(_, square, edge): &(u16, Square, Direction)| format!("{figure} open {square} {edge}");
                return Err(Reason::ambiguous(line(one), line(other)).under(Rule::Syntax));
            }
            (_, Some(edge), ..) if !self.ship[id].is_docked() => (named, edge),
            _ => return Err(Reason::NoDoorBeside { figure }.under(rule)),
        };
        let Edge::Door(door) = self.ship.map().edge(square, direction) else {
            return Err(Reason::NoDoor { square, direction }.under(rule).at_edge(square, Some(direction)));
        };
        if self.ship.terrain().is_open(door) {
            if self.slips.has_habit(Habit::DoorAjar(door)) {
                self.excuse();
            }
            return Err(Reason::DoorAlreadyOpen { square, direction }
                .under(rule)
                .at_edge(square, Some(direction)));
        }
        if let Some(&(_, own, edge)) = beside.iter().find(|beside| beside.0 == door) {
            *written = DoorEdge { square: Some(own).filter(|&own| own != named), edge: Some(edge) };
        } else {
            let from = self.squares_before(door, named);
            let breach = Reason::NotAtDoor { figure, square, direction, from: from.clone() }.under(rule);
            self.flag(breach.at_edge(square, Some(direction)).marking(MarkRole::Legal, from));
        }
        self.set_door(door, true);
        self.find_watched_blips();
        Ok(())
    }

    /// The squares along a door, on the side of it that is nearer to a figure.
    fn squares_before(&self, door: u16, figure: Square) -> Vec<Square> {
        let door = self.ship.map().door(door);
        let across: Vec<_> = door.squares.iter().filter_map(|square| square.towards(door.edge)).collect();
        let apart = |squares: &Vec<Square>| {
            let (east, south) = squares.first().map_or((0, 0), |square| square.offset_to(figure));
            east.unsigned_abs() + south.unsigned_abs()
        };
        std::cmp::min_by_key(door.squares, across, apart)
    }

    pub(super) fn close_door(&mut self, id: Id, named: Square, written: &DoorEdge) -> Ruling {
        let square = written.square.unwrap_or(named);
        let place = written.edge.filter(|_| written.square.is_some() || !self.ship[id].is_docked());
        let breach = match place.map(|edge| self.ship.map().edge(square, edge)) {
            Some(Edge::Doorway) => Reason::ClosesDoorway.under(Rule::FixedDoorway),
            Some(Edge::Door(door)) => {
                self.set_door(door, false);
                Reason::ClosesDoor.under(Rule::DoorStaysOpen)
            }
            _ => return Err(Reason::ClosesDoor.under(Rule::DoorStaysOpen)),
        };
        Err(breach.at_edge(square, place))
    }

    pub(super) fn set_door(&mut self, number: u16, open: bool) {
        self.ship.set_door(number, open);
        self.show(|| Effect::Door { number, open });
    }
}
