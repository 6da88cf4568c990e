//! Entering a result.

use chrono::NaiveDate;
use domain::score_sheet::ScoreSheet;
use engine::{MissionName, Side};
use serde::Deserialize;
use utoipa::ToSchema;

use super::revision::Revision;
use super::row::State;
use super::venue::Host;
use super::{MatchRecord, MatchRow, Venue, record};
use crate::club_tx::ClubTx;
use crate::ledger::Ledger;
use crate::{
    AuditAction, Caller, CampaignId, MatchId, PlayerId, Result, Role, SeatId, Service, input, notes,
};

/// A result: bare totals in `scores`, or a `sheet` or a `log` from which the totals are worked out.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[schema(example = json!({
    "mission": 1,
    "played_on": "2026-03-14",
    "scores": [
        {"player": "019ce2a4-7b10-7c3e-9a51-2f6d8e0b4c17", "side": "ultramarines", "score": 42},
        {"player": "019ce2a4-7b11-7d02-8e44-90b1c6a7f3d5", "side": "alien", "score": 35}
    ]
}))]
pub struct Report {
    /// A number from the mission book, or the name of one of the club's own. A log's own line comes first.
    pub mission: Option<MissionName>,
    /// Needed unless a log has a `date` line, which comes first.
    pub played_on: Option<NaiveDate>,
    /// With a sheet or a log these only say who played, where the names or the seats leave it open.
    #[serde(default)]
    pub scores: Vec<ReportedScore>,
    pub sheet: Option<ScoreSheet>,
    pub log: Option<String>,
    /// It moves no rank and no rating. A correction that leaves it out keeps it.
    pub friendly: Option<bool>,
    /// A correction that leaves it out keeps it, and an empty one removes it.
    pub note: Option<String>,
    /// An organiser's reason for accepting a sheet or a log that breaks a rule.
    pub accept_faults: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
pub struct ReportedScore {
    pub side: Side,
    /// Who played. Only a guest may have no name on the roster.
    pub player: Option<PlayerId>,
    /// He fills the chair, and no career moves.
    #[serde(default)]
    pub guest: bool,
    /// The alien's career that he played as a stand-in. Unless given, his own or the shared one.
    pub seat: Option<SeatId>,
    #[schema(minimum = -9999, maximum = 9999, example = 42)]
    pub score: Option<i32>,
    #[serde(default)]
    pub commander_lost: bool,
}

impl ReportedScore {
    /// Says who played a side, and no more.
    pub fn new(side: Side, player: Option<PlayerId>) -> Self {
        Self { side, player, guest: false, seat: None, score: None, commander_lost: false }
    }
}

impl Service {
    /// An organiser's report counts at once. A player's, of a game that he was in, waits to be confirmed.
    pub fn report(&self, caller: &Caller, venue: Venue, report: &Report) -> Result<MatchRecord> {
        self.write(caller, venue, |tx| {
            let host = tx.as_found(|tx| venue.load(tx))?;
            let id = enter(tx, venue, &host, report)?.id;
            record(tx, id)
        })
    }
}

/// Its rules and allowances were fixed when it started, and hold whatever has changed since.
pub(crate) fn enter_forum_game(tx: &mut ClubTx, campaign: CampaignId, report: &Report) -> Result<MatchRow> {
    let host = Host::Forum(Ledger::of(tx, campaign)?);
    enter(tx, Venue::Campaign(campaign), &host, report)
}

fn enter(tx: &mut ClubTx, venue: Venue, host: &Host, report: &Report) -> Result<MatchRow> {
    tx.access.require(Role::Player)?;
    let mut row = MatchRow::new(tx, venue)?;
    let revision = Revision::check(tx, host, &row, &host.completed(report, tx.today()), None)?;
    row.round = host.round_for(&revision.played(&row))?;
    if tx.access.organises() {
        row.set_confirmed();
    } else {
        row.confirms_at = host.confirmation_deadline(tx.now);
    }
    row.note_id = notes::add_any(tx, input::text("note", report.note.as_deref())?.as_deref())?;
    row.insert(tx)?;
    revision.insert(tx)?;
    let state = revision.played(&row).audited();
    AuditAction::MatchReported.of(row.id).after(state).because(revision.row.acceptance_id).record(tx)?;
    Ok(row)
}

/// For a preview only, as it confirms whoever reports.
pub(crate) fn report_as_confirmed(tx: &mut ClubTx, venue: Venue, report: &Report) -> Result<MatchId> {
    let host = venue.load(tx)?;
    let mut row = enter(tx, venue, &host, report)?;
    row.status.0 = State::Confirmed;
    row.save(tx)?;
    Ok(row.id)
}
