use std::fmt;

use super::{Reference, Roll};
use crate::notation::Spaced;
use crate::{Direction, EquipmentCard, Event, Order, Side, Square};

/// An `event` line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EventPlay {
    pub event: Event,
    /// The Italian cards have one name for both Defences, so the judge tells which it was.
    pub either_defence: bool,
    pub terms: Terms,
    pub held: bool,
}

/// What is written after an event's id.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Terms {
    None,
    /// An attack on a marine, and the landing square of one who is lured in his dock.
    Strike {
        target: Reference,
        roll: Roll,
        landing: Option<Square>,
    },
    /// Blips, from and to.
    Shifts(Vec<[Square; 2]>),
    /// Whether to open, and which door.
    Doors(Vec<(bool, Square, Direction)>),
    Squad(Side),
    Figure(Reference),
    Swap([Reference; 2]),
    Square(Square),
    Equipment(Side, EquipmentCard),
    Orders(Vec<(Side, Order)>),
}

impl fmt::Display for EventPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "event {}{}{}", self.event, self.terms, if self.held { " held" } else { "" })
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => Ok(()),
            Self::Strike { target, roll, landing } => {
                write!(f, " {target}{}", roll.announced())?;
                landing.map_or(Ok(()), |landing| write!(f, " to {landing}"))
            }
            Self::Shifts(shifts) => shifts.iter().try_for_each(|[from, to]| write!(f, " {from}>{to}")),
            Self::Doors(doors) => doors.iter().try_for_each(|(open, square, edge)| {
                write!(f, " {} {square} {edge}", if *open { "open" } else { "close" })
            }),
            Self::Squad(side) => write!(f, " {}", side.initials()),
            Self::Figure(figure) => write!(f, " {figure}"),
            Self::Swap(figures) => Spaced(figures).fmt(f),
            Self::Square(square) => write!(f, " {square}"),
            Self::Equipment(side, card) => write!(f, " {} {card}", side.initials()),
            Self::Orders(orders) => {
                orders.iter().try_for_each(|(side, order)| write!(f, " {} {order}", side.initials()))
            }
        }
    }
}
