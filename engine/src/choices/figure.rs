use serde::Serialize;

use super::{Attack, Move};
use crate::judge::Table;
use crate::log::{Action, DoorEdge, Reference, Statement};
use crate::ship::Id;
use crate::{Direction, FigureName, Square};

/// What one figure or blip can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct FigureChoices {
    /// How a line names it.
    pub name: FigureName,
    /// Its [id](crate::Figure::id).
    pub id: u8,
    /// Where it can go, nearest first, those that need no consent before the rest.
    pub moves: Vec<Move>,
    /// The doors that it can open.
    pub doors: Vec<Opening>,
    /// The attacks that it can make.
    pub attacks: Vec<Attack>,
}

/// A door that can be opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema), schema(as = DoorChoice))]
#[non_exhaustive]
pub struct Opening {
    /// The door's [number](crate::Door::number).
    pub number: u16,
    /// The figure's square that it lies along.
    pub square: Square,
    /// The edge of that square.
    pub edge: Direction,
    /// The line that opens it.
    pub line: String,
}

impl Table {
    pub(super) fn figure_choices(&self) -> Vec<FigureChoices> {
        let choices = self.ready().into_iter().map(|id| FigureChoices {
            name: self.ship[id].figure_name(),
            id: id.0,
            moves: self.moves(id),
            doors: self.openings(id),
            attacks: self.attacks(id),
        });
        choices.filter(|can| can.moves.len() + can.doors.len() + can.attacks.len() > 0).collect()
    }

    /// The pieces of the side on turn that are not done.
    pub(crate) fn ready(&self) -> Vec<Id> {
        let own = self.ship.pieces().filter(|(_, piece)| {
            Some(piece.side()) == self.turn.side && piece.is_in_play() && !piece.is_doubtful()
        });
        let held_up = !self.due.is_empty() || self.turn.owes_event;
        own.map(|(id, _)| id).filter(|&id| !held_up && self.check_may_act(id).is_ok()).collect()
    }

    /// A statement in which a piece does something.
    pub(crate) fn deed(&self, id: Id, action: Action) -> Statement {
        Statement::Act(Reference::Name(self.ship[id].figure_name()), action)
    }

    pub(crate) fn opening(&self, id: Id, square: Square, edge: Direction) -> Statement {
        let square = Some(square).filter(|&square| square != self.ship[id].square);
        self.deed(id, Action::Open(DoorEdge { square, edge: Some(edge) }))
    }

    fn openings(&self, id: Id) -> Vec<Opening> {
        let doors = self.doors_beside(id).into_iter().filter_map(|(number, square, edge)| {
            let statement = self.opening(id, square, edge);
            self.after(&statement).map(|_| Opening { number, square, edge, line: statement.to_string() })
        });
        doors.collect()
    }
}
