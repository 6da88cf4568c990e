//! A campaign's ledger: its results, trades and grants in order, and what they fold to.

mod adjustment;
mod effects;
mod grants;
mod lines;
mod past;
mod preview;
mod standings;
mod story;
mod summary;
mod trades;

use std::collections::HashMap;
use std::sync::Arc;

use chrono::NaiveDate;
use diesel::prelude::*;
use domain::campaign::{self, HouseRules, Progress};
use engine::MissionName;

pub use adjustment::{Adjustment, AdjustmentKind};
pub use effects::{Effects, Notice, Step};
pub use grants::NewGrant;
pub(crate) use lines::{Counting, participant};
pub(crate) use past::enter_past;
pub use preview::{CareerChange, Change, Preview};
pub use standings::{Standing, Standings};
pub use story::{Episode, StoryFilter};
pub use trades::NewTrade;

use self::adjustment::AdjustmentRow;
use self::lines::Line;
use self::summary::Summary;
use crate::cache::Rows;
use crate::campaigns::CampaignRow;
use crate::campaigns::seats::SeatRow;
use crate::club_tx::ClubTx;
use crate::matches::{History, Played};
use crate::players::Roster;
use crate::store::schema::{adjustments, campaigns};
use crate::{Campaign, CampaignId, Error, Result, Seat, SeatId};

pub(crate) struct Ledger {
    pub campaign: CampaignRow,
    /// In order of id.
    pub seats: Vec<Seat>,
    /// The same, for the rules.
    pub careers: Vec<campaign::Seat>,
    /// Every match, whether it counts or not, and every adjustment.
    lines: Vec<Line>,
    /// The fold of what is confirmed.
    pub progress: Progress,
    summary: Summary,
}

impl Ledger {
    pub(crate) fn of(tx: &mut ClubTx, id: CampaignId) -> Result<Arc<Self>> {
        Self::of_each(tx, &[id])?.pop().ok_or(Error::NotFound)
    }

    /// In the order given, with as few queries for many as for one.
    pub(crate) fn of_each(tx: &mut ClubTx, ids: &[CampaignId]) -> Result<Vec<Arc<Self>>> {
        tx.service.0.ledgers.get_each(tx, ids, Self::load)
    }

    /// Newest first.
    pub(crate) fn of_club(tx: &mut ClubTx) -> Result<Vec<Arc<Self>>> {
        let ids = campaigns::table.filter(campaigns::club_id.eq(tx.club.id)).select(campaigns::id);
        let ids = ids.order(campaigns::id.desc()).load(tx.conn)?;
        Self::of_each(tx, &ids)
    }

    fn load(tx: &mut ClubTx, ids: &[CampaignId]) -> Result<HashMap<CampaignId, Self>> {
        let in_club = campaigns::table.filter(campaigns::club_id.eq(tx.club.id));
        let campaigns: Vec<CampaignRow> = in_club.filter(campaigns::id.eq_any(ids)).load(tx.conn)?;
        let seats = SeatRow::of_campaigns(tx.conn, ids)?;
        let adjustments: Vec<AdjustmentRow> =
            adjustments::table.filter(adjustments::campaign_id.eq_any(ids)).load(tx.conn)?;
        let (history, roster) = (History::of(tx)?, Roster::of(tx)?);
        let assemble = |campaign: CampaignRow| {
            let id = campaign.id;
            let seats = seats.iter().filter(|seat| seat.campaign_id == id);
            let careers: Vec<_> = seats.clone().map(SeatRow::in_domain).collect();
            let adjustments = adjustments.iter().filter(|row| row.campaign_id == id);
            let lines =
                lines::in_order(history.of_campaign(id).cloned(), adjustments, campaign.created_at.date());
            let kept = tx.service.0.ledgers.latest(&id);
            let progress = kept
                .and_then(|(_, kept)| kept.carried_on(campaign.rules(), &careers, &lines))
                .unwrap_or_else(|| lines::fold(campaign.rules(), &careers, &lines, Counting::Confirmed));
            let summary = Summary::of(&campaign.missions.0, &lines);
            (
                id,
                Self {
                    summary,
                    campaign,
                    seats: seats.map(|seat| seat.view(&roster)).collect(),
                    careers,
                    lines,
                    progress,
                },
            )
        };
        Ok(campaigns.into_iter().map(assemble).collect())
    }

    /// Nearly every change to a club adds a game after all others, or none, and needs no fold from the start.
    fn carried_on(&self, rules: &HouseRules, careers: &[campaign::Seat], lines: &[Line]) -> Option<Progress> {
        let has_same_start = self.campaign.rules() == rules && self.careers == careers;
        let added = lines::added_since(&self.lines, lines).filter(|_| has_same_start)?;
        Some(self.progress.clone().carried_on(lines::entries(added, Counting::Confirmed)))
    }

    pub(crate) fn fold(&self, counting: Counting) -> Progress {
        lines::fold(self.campaign.rules(), &self.careers, &self.lines, counting)
    }

    /// The fold as it would be with this match stored, and with all that is pending confirmed.
    pub(crate) fn fold_with(&self, played: &Played) -> Progress {
        let others = self.matches().filter(|other| other.id != played.id).cloned();
        let matches = others.chain([Arc::new(played.clone())]);
        let lines = lines::in_order(matches, self.adjustments(), self.campaign.created_at.date());
        lines::fold(self.campaign.rules(), &self.careers, &lines, Counting::PendingToo)
    }

    /// What a fold takes, each game with its match.
    pub(crate) fn entries(
        &self,
        counting: Counting,
    ) -> impl DoubleEndedIterator<Item = (campaign::Entry, Option<&Played>)> {
        let counted = self.lines.iter().filter(move |line| line.counts(counting));
        counted.map(|line| (line.entry(), line.as_match().map(Arc::as_ref)))
    }

    pub(crate) fn matches(&self) -> impl DoubleEndedIterator<Item = &Arc<Played>> {
        self.lines.iter().filter_map(Line::as_match)
    }

    fn adjustments(&self) -> impl Iterator<Item = &AdjustmentRow> {
        self.lines.iter().filter_map(Line::as_adjustment)
    }

    pub(crate) fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seats.binary_search_by_key(&id, |seat| seat.id).ok().map(|index| &self.seats[index])
    }

    pub(crate) fn next_mission(&self, today: NaiveDate) -> Option<MissionName> {
        self.summary.next_mission.clone().filter(|_| !self.progress.is_over(today))
    }

    pub(crate) fn campaign_view(&self, today: NaiveDate) -> Campaign {
        let row = &self.campaign;
        Campaign {
            id: row.id,
            club: row.club_id,
            name: row.name.clone(),
            edition: row.edition.0,
            house_rules: row.rules().clone(),
            confirm_after_days: row.confirm_after_days.and_then(|days| days.try_into().ok()),
            missions: row.missions.0.clone(),
            next_mission: self.next_mission(today),
            seats: self.seats.clone(),
            games: self.summary.games,
            finished: self.progress.is_over(today),
            created_at: row.created_at.and_utc(),
        }
    }
}

impl Rows for Ledger {
    fn rows(&self) -> usize {
        self.lines.len() + self.seats.len()
    }
}

impl From<SeatId> for campaign::SeatId {
    fn from(id: SeatId) -> Self {
        Self(id.into())
    }
}

impl From<campaign::SeatId> for SeatId {
    fn from(id: campaign::SeatId) -> Self {
        id.0.into()
    }
}
