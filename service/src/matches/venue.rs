//! Where a match belongs, and what that place asks of it.

use std::sync::Arc;

use chrono::NaiveDateTime;
use domain::campaign::{Career, EntryId, HouseRules};
use engine::{Edition, Side};

use super::Played;
use crate::club_tx::ClubTx;
use crate::ids::InClub;
use crate::ledger::Ledger;
use crate::store::Conn;
use crate::{CampaignId, ClubId, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Campaign(CampaignId),
    /// A friendly outside any campaign.
    Club(ClubId),
}

/// A venue, loaded.
pub(super) enum Host {
    Campaign(Arc<Ledger>),
    /// A campaign, for a game whose allowances were checked as it started.
    Forum(Arc<Ledger>),
    Club,
}

impl Venue {
    pub(super) fn campaign(self) -> Option<CampaignId> {
        if let Self::Campaign(id) = self { Some(id) } else { None }
    }

    pub(super) fn load(self, tx: &mut ClubTx) -> Result<Host> {
        Ok(match self {
            Self::Campaign(id) => Host::Campaign(Ledger::of(tx, id)?),
            Self::Club(_) => Host::Club,
        })
    }
}

impl InClub for Venue {
    fn club(self, conn: &mut Conn) -> Result<ClubId> {
        match self {
            Self::Campaign(id) => id.club(conn),
            Self::Club(id) => Ok(id),
        }
    }
}

impl Host {
    pub(super) fn ledger(&self) -> Option<&Ledger> {
        if let Self::Campaign(ledger) | Self::Forum(ledger) = self { Some(ledger) } else { None }
    }

    /// The edition and the house rules that a game here must follow, if any are set.
    pub(super) fn rules(&self) -> Option<(Edition, &HouseRules)> {
        self.ledger().map(|ledger| (ledger.campaign.edition.0, ledger.campaign.rules()))
    }

    pub(super) fn checks_claims(&self) -> bool {
        !matches!(self, Self::Forum(_))
    }

    pub(super) fn has_only_friendlies(&self) -> bool {
        matches!(self, Self::Club)
    }

    pub(super) fn confirmation_deadline(&self, now: NaiveDateTime) -> Option<NaiveDateTime> {
        self.ledger()?.campaign.confirmation_deadline(now)
    }

    /// What each side had as it went into this game. A side that is left out may take anything.
    pub(super) fn careers(&self, game: &Played) -> Vec<(Side, Career)> {
        let Some(ledger) = self.ledger().filter(|_| !game.friendly && self.checks_claims()) else {
            return Vec::new();
        };
        let progress = ledger.fold_with(game);
        let career = |seat: crate::SeatId| progress.career_before(seat.into(), EntryId(game.id.into()));
        game.sides.iter().filter_map(|played| Some((played.side, career(played.seat?)))).collect()
    }
}
