//! A transaction on one club, in which nearly every use case runs.
//!
//! Each has the same rhythm: [`Service::read`] or [`Service::write`] finds the club and the caller's place
//! in it, the use case calls a guard from [`crate::access`], does its work and adds an audit entry.

use chrono::{NaiveDate, NaiveDateTime};
use diesel::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::access::Access;
use crate::caller::Actor;
use crate::clubs::ClubRow;
use crate::idempotency::Attempt;
use crate::ids::InClub;
use crate::store::schema::clubs;
use crate::store::{Conn, Mode};
use crate::{Caller, ClubId, Error, Result, Service, clock};

pub(crate) struct ClubTx<'a> {
    pub conn: &'a mut Conn,
    pub service: &'a Service,
    pub club: ClubRow,
    pub access: Access,
    pub now: NaiveDateTime,
    pub mode: Mode,
}

impl Service {
    /// Reads one snapshot of a club that the caller may see.
    pub(crate) fn read<T>(
        &self,
        caller: &Caller,
        of: impl InClub,
        work: impl FnOnce(&mut ClubTx) -> Result<T>,
    ) -> Result<T> {
        self.in_club(Mode::Read, caller, of, work)
    }

    /// Changes a club, once for each idempotency key.
    pub(crate) fn write<T: Serialize + DeserializeOwned>(
        &self,
        caller: &Caller,
        to: impl InClub,
        work: impl FnOnce(&mut ClubTx) -> Result<T>,
    ) -> Result<T> {
        self.write_unkept(caller, to, |tx| {
            let Some(attempt) = Attempt::of(caller, tx.access.actor()?, tx.now) else { return work(tx) };
            if let Some(reply) = attempt.first_reply(tx.conn)? {
                return Ok(reply);
            }
            let reply = work(tx)?;
            attempt.keep(tx.conn, Some(tx.club.id), &reply)?;
            Ok(reply)
        })
    }

    /// Changes a club and never keeps the reply, as one that holds a secret must not be.
    pub(crate) fn write_unkept<T>(
        &self,
        caller: &Caller,
        to: impl InClub,
        work: impl FnOnce(&mut ClubTx) -> Result<T>,
    ) -> Result<T> {
        let (reply, club, version) =
            self.in_club(Mode::Write, caller, to, |tx| Ok((work(tx)?, tx.club.id, tx.club.version)))?;
        self.0.watchers.announce(club, version);
        Ok(reply)
    }

    /// Makes a change, reads what it would do, and takes it back.
    pub(crate) fn rehearse<T>(
        &self,
        caller: &Caller,
        to: impl InClub,
        work: impl FnOnce(&mut ClubTx) -> Result<T>,
    ) -> Result<T> {
        self.in_club(Mode::Rehearse, caller, to, work)
    }

    /// Changes a club with no role in it: the server's own work, or that of an invitation's holder.
    pub(crate) fn write_unchecked<T>(
        &self,
        club: ClubId,
        work: impl FnOnce(&mut ClubTx) -> Result<T>,
    ) -> Result<T> {
        let (reply, version) = self.0.store.transaction(Mode::Write, |conn| {
            let mut tx = ClubTx::unchecked(self, conn, club)?;
            Ok((work(&mut tx)?, tx.club.version))
        })?;
        self.0.watchers.announce(club, version);
        Ok(reply)
    }

    fn in_club<T>(
        &self,
        mode: Mode,
        caller: &Caller,
        of: impl InClub,
        work: impl FnOnce(&mut ClubTx) -> Result<T>,
    ) -> Result<T> {
        self.0.store.transaction(mode, |conn| {
            let now = clock::now();
            let actor = caller.identify(self, conn, now)?;
            if mode != Mode::Read && actor.is_none() {
                return Err(Error::NotSignedIn);
            }
            let club = of.club(conn)?;
            work(&mut ClubTx::enter(self, conn, mode, actor, club, now)?)
        })
    }
}

impl<'a> ClubTx<'a> {
    pub(crate) fn enter(
        service: &'a Service,
        conn: &'a mut Conn,
        mode: Mode,
        actor: Option<Actor>,
        club: ClubId,
        now: NaiveDateTime,
    ) -> Result<Self> {
        let club = if mode == Mode::Read { ClubRow::load(conn, club)? } else { ClubRow::lock(conn, club)? };
        let access = Access::to(conn, &club, actor)?;
        Ok(Self { conn, service, club, access, now, mode })
    }

    /// Locks a club for a write by somebody who has no role in it.
    pub(crate) fn unchecked(service: &'a Service, conn: &'a mut Conn, club: ClubId) -> Result<Self> {
        let club = ClubRow::lock(conn, club)?;
        Ok(Self { conn, service, club, access: Access::default(), now: clock::now(), mode: Mode::Write })
    }

    /// Reads the club as this write found it, from the caches if they have it. Only before any change.
    pub(crate) fn as_found<T>(&mut self, read: impl FnOnce(&mut ClubTx) -> Result<T>) -> Result<T> {
        let club = ClubRow { version: self.club.version - 1, ..self.club.clone() };
        read(&mut ClubTx { conn: self.conn, club, mode: Mode::Read, ..*self })
    }

    /// The date where the club plays.
    pub(crate) fn today(&self) -> NaiveDate {
        self.club.date_at(self.now)
    }

    /// An entity tag for a version of this club, or of something in it.
    pub(crate) fn tag(&self, version: i64) -> String {
        format!("{}.{version}", self.service.0.epoch)
    }

    /// The next place in the club's order of entry.
    pub(crate) fn next_sequence(&mut self) -> Result<i64> {
        self.club.last_sequence += 1;
        let raised = clubs::last_sequence.eq(self.club.last_sequence);
        diesel::update(clubs::table.find(self.club.id)).set(raised).execute(self.conn)?;
        Ok(self.club.last_sequence)
    }
}
