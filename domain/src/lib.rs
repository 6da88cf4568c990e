//! Internal to starquest: campaigns, tournaments and ratings.

pub mod campaign;
mod name;
pub mod score_sheet;

pub use name::{Name, NameError};
