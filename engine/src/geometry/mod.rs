//! Squares and the ways between them.

mod direction;
mod square;
mod step;
mod stretch;

pub use direction::Direction;
pub use square::{NotASquare, Square};
pub(crate) use step::Step;
pub(crate) use stretch::Stretch;
