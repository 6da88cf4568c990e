use chrono::{NaiveDate, NaiveTime};
use domain::night::SitOut;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::NightRow;
use super::seating::attendee;
use crate::club_tx::ClubTx;
use crate::ledger::Ledger;
use crate::notes::Notes;
use crate::players::Roster;
use crate::tables::Seating;
use crate::{CampaignId, ClubId, Error, GameTable, NamedPlayer, NightId, PlayerId, Result};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Night {
    pub id: NightId,
    pub club: ClubId,
    pub campaign: CampaignId,
    #[schema(example = "Spring campaign")]
    pub campaign_name: String,
    pub day: NaiveDate,
    /// By the club's clock.
    #[schema(value_type = Option<String>, example = "19:30:00")]
    pub starts_at: Option<NaiveTime>,
    pub place: Option<String>,
    #[schema(example = 2)]
    pub boxes: Option<u16>,
    /// Empty until the organiser has said who came.
    pub tables: Vec<GameTable>,
    pub sitting_out: Vec<SittingOut>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct SittingOut {
    pub player: PlayerId,
    #[schema(example = "Ada")]
    pub name: String,
    pub because: SitOut,
}

pub(super) fn one(tx: &mut ClubTx, row: NightRow) -> Result<Night> {
    each(tx, vec![row])?.pop().ok_or(Error::NotFound)
}

pub(super) fn each(tx: &mut ClubTx, rows: Vec<NightRow>) -> Result<Vec<Night>> {
    let mut campaigns: Vec<CampaignId> = rows.iter().map(|row| row.campaign_id).collect();
    campaigns.sort_unstable();
    campaigns.dedup();
    let (ledgers, roster) = (Ledger::of_each(tx, &campaigns)?, Roster::of(tx)?);
    let places = Notes::load(tx, rows.iter().map(|row| row.place_id))?;
    let view = |row: &NightRow| {
        let ledger = ledgers.iter().find(|ledger| ledger.campaign.id == row.campaign_id)?;
        let seating = row.laid().ok();
        Some(Night {
            id: row.id,
            club: row.club_id,
            campaign: row.campaign_id,
            campaign_name: ledger.campaign.name.clone(),
            day: row.day,
            starts_at: row.starts_at.map(|time| time.0),
            place: places.get(row.place_id),
            boxes: row.boxes(),
            tables: seating.map(|seating| tables(row, seating, ledger, &roster)).unwrap_or_default(),
            sitting_out: seating.map(|seating| sitting_out(seating, ledger, &roster)).unwrap_or_default(),
        })
    };
    Ok(rows.iter().filter_map(view).collect())
}

fn tables(row: &NightRow, seating: &Seating, ledger: &Ledger, roster: &Roster) -> Vec<GameTable> {
    let view = |(number, table)| {
        let mission = row.missions.0.get(number - 1)?;
        Some(GameTable::new(roster, number, table, mission, row.result(ledger, table)))
    };
    seating.open_tables().filter_map(view).collect()
}

fn sitting_out(seating: &Seating, ledger: &Ledger, roster: &Roster) -> Vec<SittingOut> {
    let view = |&player| {
        let NamedPlayer { player, name } = NamedPlayer::of(roster, player);
        SittingOut { player, name, because: attendee(ledger, player).sits_out(seating) }
    };
    seating.byes.iter().map(view).collect()
}
