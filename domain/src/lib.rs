//! Internal to starquest: campaigns, tournaments and ratings.

pub mod campaign;
mod name;
pub mod score_sheet;

pub use name::{Name, NameError};
mod finish;
pub mod night;
pub mod rating;
pub mod seating;
pub mod tournament;

pub use finish::Finish;
