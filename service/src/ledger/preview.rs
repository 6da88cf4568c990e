//! What a change would do to everybody's rank. The change is really made, and then rolled back, so a
//! preview cannot disagree with what follows it.

use chrono::NaiveDate;
use domain::campaign::Career;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Ledger, NewGrant, NewTrade, Standings, grants, trades};
use crate::club_tx::ClubTx;
use crate::matches::{self, MatchRow};
use crate::{
    AdjustmentId, Amendment, Caller, CampaignChange, CampaignId, Error, MatchId, MatchRecord, Report, Result,
    Role, Seat, Service, Venue, campaigns,
};

/// Anything that can move a career. It needs the same rights as the change itself.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(tag = "change", rename_all = "kebab-case")]
#[schema(as = ProposedChange)]
pub enum Change {
    /// A new result, as it will count once it is confirmed.
    Report {
        report: Report,
    },
    Confirm {
        r#match: MatchId,
    },
    Correct {
        r#match: MatchId,
        report: Report,
    },
    Amend {
        r#match: MatchId,
        amendment: Amendment,
    },
    Void {
        r#match: MatchId,
    },
    Restore {
        r#match: MatchId,
    },
    Reorder {
        day: NaiveDate,
        matches: Vec<MatchId>,
    },
    Settings {
        settings: CampaignChange,
    },
    Trade {
        trade: NewTrade,
    },
    TakeBackTrade {
        trade: AdjustmentId,
    },
    Grant {
        grant: NewGrant,
    },
    TakeBackGrant {
        grant: AdjustmentId,
    },
}

#[derive(Clone, Debug)]
pub struct Preview {
    pub before: Standings,
    pub after: Standings,
    /// The careers that would end otherwise than they do now.
    pub changes: Vec<CareerChange>,
    /// The match as it would be, where the change is to one.
    pub game: Option<MatchRecord>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CareerChange {
    pub seat: Seat,
    pub before: Career,
    pub after: Career,
}

impl Service {
    pub fn preview(&self, caller: &Caller, campaign: CampaignId, change: &Change) -> Result<Preview> {
        self.rehearse(caller, campaign, |tx| {
            tx.access.require(Role::Player)?;
            let (mut preview, game) = Preview::of(tx, campaign, |tx| apply(tx, campaign, change))?;
            preview.game = game.map(|id| matches::record(tx, id)).transpose()?;
            Ok(preview)
        })
    }
}

impl Preview {
    /// The standings on either side of some work.
    pub(crate) fn of<T>(
        tx: &mut ClubTx,
        campaign: CampaignId,
        work: impl FnOnce(&mut ClubTx) -> Result<T>,
    ) -> Result<(Self, T)> {
        let earlier = Ledger::of(tx, campaign)?;
        let outcome = work(tx)?;
        let (before, after) = (earlier.standings(tx), Ledger::of(tx, campaign)?.standings(tx));
        let changes = after.rows.iter().filter_map(|row| {
            let before = earlier.progress.career(row.seat.id.into());
            (before != row.career).then(|| CareerChange { seat: row.seat.clone(), before, after: row.career })
        });
        Ok((Self { changes: changes.collect(), before, after, game: None }, outcome))
    }
}

fn apply(tx: &mut ClubTx, campaign: CampaignId, change: &Change) -> Result<Option<MatchId>> {
    let mut on_match = |id, work: &dyn Fn(&mut ClubTx, MatchRow) -> Result<()>| {
        let row = MatchRow::find(tx, id)?.filter(|row| row.campaign_id == Some(campaign));
        work(tx, row.ok_or_else(|| Error::UnknownMatch { field: "match".to_owned() })?).map(|()| Some(id))
    };
    match change {
        Change::Confirm { r#match } => on_match(*r#match, &matches::confirm),
        Change::Correct { r#match, report } => {
            on_match(*r#match, &|tx, row| matches::correct(tx, row, report))
        }
        Change::Amend { r#match, amendment } => {
            on_match(*r#match, &|tx, row| matches::amend(tx, row, amendment))
        }
        Change::Void { r#match } => on_match(*r#match, &|tx, row| matches::void(tx, row, None)),
        Change::Restore { r#match } => on_match(*r#match, &matches::restore),
        Change::Report { report } => {
            matches::report_as_confirmed(tx, Venue::Campaign(campaign), report).map(Some)
        }
        Change::Reorder { day, matches } => matches::reorder(tx, campaign, *day, matches).map(|()| None),
        Change::Settings { settings } => campaigns::change(tx, campaign, settings).map(|()| None),
        Change::Trade { trade } => trades::make(tx, campaign, trade).map(|_| None),
        Change::TakeBackTrade { trade } => trades::take_back(tx, *trade).map(|()| None),
        Change::Grant { grant } => grants::make(tx, campaign, grant).map(|_| None),
        Change::TakeBackGrant { grant } => grants::take_back(tx, *grant).map(|()| None),
    }
}
