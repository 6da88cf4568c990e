//! Results: reported, confirmed, disputed and corrected.
//!
//! A [`Report`] is checked into a `revision`, which never changes. The match's row says which revision
//! stands and what has become of it, and the club's [`History`] keeps all of that in memory.

mod answers;
mod corrections;
mod evidence;
mod history;
mod list;
mod log;
mod packed;
mod past;
mod report;
mod revision;
mod row;
mod seating;
mod venue;
mod view;

pub use answers::{Answer, AnswerKind};
pub(crate) use answers::{confirm, reset_deadlines};
pub use corrections::Amendment;
pub(crate) use corrections::{amend, correct, reorder, restore, void};
pub use evidence::{Evidence, Findings};
pub(crate) use history::{History, Played, PlayedSide};
pub use list::MatchFilter;
pub(crate) use list::record;
pub(crate) use log::first_fault;
pub(crate) use packed::Packed;
pub(crate) use past::{PastGame, enter_past};
pub use report::{Report, ReportedScore};
pub(crate) use report::{enter_forum_game, report_as_confirmed};
pub(crate) use row::{MatchRow, mark_changed};
pub use venue::Venue;
pub(crate) use view::Viewer;
pub use view::{Match, MatchRecord, MatchRights, MatchStatus, Score};
