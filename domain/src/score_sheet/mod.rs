//! Results that come without a log: bare totals, and the itemised sheet.

mod check;
mod sheet;
mod tally;
mod tokens;
mod totals;

pub use check::SheetFault;
pub use sheet::{Losses, ScoreSheet, SquadSheet};
pub use tally::Tally;
pub use totals::{TotalsWarning, check_totals};
