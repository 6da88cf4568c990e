//! Internal to starquest: spreadsheets in and out, and the tables and calendars that clubs pass on.

mod calendar;
mod cell;
mod dates;
mod export;
mod file;
mod header;
mod poster;
mod problem;
mod results;
mod roster;
mod season;

pub use calendar::{Appointment, Start, calendar};
pub use dates::DateOrder;
pub use export::{StandingRow, guarded, results_csv, standings_csv};
pub use file::MAX_FILE_BYTES;
pub use header::Heading;
pub use poster::{Column, Poster};
pub use problem::{Fault, Problem};
pub use results::{Deed, Doubt, Item, Mission, Player, Results, Score, read_results};
pub use roster::{RosterLine, read_roster};
pub use season::Season;
