//! The players and seats that a file names, found or else added.

use std::collections::HashMap;
use std::sync::Arc;

use domain::Name;
use domain::campaign::{self, ChapterChange, PersonId, check_seats, seat_for};
use engine::Side;

use crate::campaigns::seats;
use crate::club_tx::ClubTx;
use crate::ledger::Ledger;
use crate::players::{PlayerRow, Roster};
use crate::{Error, PlayerId, Result, Seat, SeatId, input};

const MOST_NEW_PLAYERS: usize = 2000;

pub(super) struct People {
    by_key: HashMap<String, PlayerId>,
    pub added: Vec<String>,
}

pub(super) struct Seats {
    ledger: Arc<Ledger>,
    careers: Vec<campaign::Seat>,
    pub added: Vec<Seat>,
}

impl People {
    pub(super) fn load(tx: &mut ClubTx) -> Result<Self> {
        let by_key = Roster::of(tx)?.iter().map(|player| (player.name_key.clone(), player.id)).collect();
        Ok(Self { by_key, added: Vec::new() })
    }

    pub(super) fn find(&self, name: &Name) -> Option<PlayerId> {
        self.by_key.get(&name.key()).copied()
    }

    pub(super) fn find_or_add(&mut self, tx: &mut ClubTx, name: &Name) -> Result<PlayerId> {
        if let Some(id) = self.find(name) {
            return Ok(id);
        }
        input::at_most("file", self.added.len() + 1, MOST_NEW_PLAYERS)?;
        let player = PlayerRow::add(tx, name)?;
        self.by_key.insert(player.name_key, player.id);
        self.added.push(player.name);
        Ok(player.id)
    }
}

impl Seats {
    pub(super) fn of(ledger: Arc<Ledger>) -> Self {
        Self { careers: ledger.careers.clone(), added: Vec::new(), ledger }
    }

    pub(super) fn get(&self, id: SeatId) -> Result<&Seat> {
        self.ledger.seat(id).or_else(|| self.added.iter().find(|seat| seat.id == id)).ok_or(Error::NotFound)
    }

    /// The career that this person moves when he plays this side, which may be the shared alien's.
    pub(super) fn played_by(&self, player: PlayerId, side: Side) -> Option<SeatId> {
        seat_for(&self.careers, PersonId(player.into()), side).ok().map(|seat| seat.id.into())
    }

    /// The seat of this holder, or with none the shared one. Where the house rules allow it, taking up a
    /// second chapter retires the first.
    pub(super) fn find_or_add(
        &mut self,
        tx: &mut ClubTx,
        player: Option<PlayerId>,
        name: &Name,
        side: Side,
    ) -> Result<SeatId> {
        let (holder, campaign) = (player.map(|player| PersonId(player.into())), &self.ledger.campaign);
        if let Some(seat) = self.careers.iter().find(|seat| (seat.holder, seat.side) == (holder, side)) {
            return Ok(seat.id.into());
        }
        if campaign.rules().chapter_change == ChapterChange::ByRetiring && !side.is_alien() {
            let is_former =
                |seat: &&mut campaign::Seat| seat.holder == holder && !seat.side.is_alien() && !seat.retired;
            for former in self.careers.iter_mut().filter(is_former) {
                *former = seats::leave(tx, former.id.into())?.in_domain();
                self.added.iter_mut().for_each(|seat| seat.retired |= seat.id == former.id.into());
            }
        }
        let row = seats::join(tx, campaign.id, player, side)?;
        self.careers.push(row.in_domain());
        let name = player.map(|_| name.to_string());
        check_seats(&self.careers, campaign.rules())
            .map_err(|(_, because)| Error::SeatClash { name: name.clone(), because })?;

        self.added.push(Seat { id: row.id, campaign: campaign.id, side, player, name, retired: false });
        Ok(row.id)
    }
}
