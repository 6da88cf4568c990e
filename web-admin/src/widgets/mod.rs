//! Pieces of forms and pages that several pages share.

pub mod career;
pub mod game;
pub(crate) mod house_rules;
pub mod lists;
pub mod loadout;
pub mod missions;
pub(crate) mod race;
pub mod review;
pub(crate) mod score_sheet;
pub(crate) mod secret;
pub(crate) mod standings;
