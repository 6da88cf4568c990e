//! A tournament's facts, read together.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use diesel::prelude::*;
use domain::campaign::HouseRules;
use domain::tournament::Placing;

use super::entrants::EntrantRow;
use super::rounds::RoundRow;
use super::{TournamentRow, TournamentSettings, TournamentStage};
use crate::cache::Rows;
use crate::club_tx::ClubTx;
use crate::matches::{History, Played};
use crate::notes::Notes;
use crate::players::Roster;
use crate::store::schema::{entrants, rounds, tournaments};
use crate::tables::Table;
use crate::{Error, PlayerId, Result, TournamentId};

pub(crate) struct TournamentState {
    pub row: TournamentRow,
    /// A tournament's games are scored by the rules as they are written.
    pub rules: HouseRules,
    pub(super) place: Option<String>,
    pub(super) roster: Arc<Roster>,
    /// In order of entry.
    pub(super) entrants: Vec<EntrantRow>,
    pub(super) rounds: Vec<RoundRow>,
    /// The matches that are not voided, by their round and their first player.
    results: HashMap<(i32, PlayerId), Arc<Played>>,
    pub(super) placings: OnceLock<Vec<Placing<PlayerId>>>,
}

impl TournamentState {
    pub(crate) fn of(tx: &mut ClubTx, id: TournamentId) -> Result<Arc<Self>> {
        Self::of_each(tx, &[id])?.pop().ok_or(Error::NotFound)
    }

    /// In the order given, with as few queries for many as for one.
    pub(super) fn of_each(tx: &mut ClubTx, ids: &[TournamentId]) -> Result<Vec<Arc<Self>>> {
        tx.service.0.tournaments.get_each(tx, ids, Self::load)
    }

    fn load(tx: &mut ClubTx, ids: &[TournamentId]) -> Result<HashMap<TournamentId, Self>> {
        let rows: Vec<TournamentRow> =
            tournaments::table.filter(tournaments::id.eq_any(ids)).load(tx.conn)?;
        let (places, roster) = (Notes::load(tx, rows.iter().map(|row| row.place_id))?, Roster::of(tx)?);
        let empty = |row: TournamentRow| Self {
            rules: HouseRules::default(),
            place: places.get(row.place_id),
            roster: Arc::clone(&roster),
            entrants: Vec::new(),
            rounds: Vec::new(),
            results: HashMap::new(),
            placings: OnceLock::new(),
            row,
        };
        let mut states: HashMap<_, _> = rows.into_iter().map(|row| (row.id, empty(row))).collect();
        let entered = entrants::table.filter(entrants::tournament_id.eq_any(ids)).order(entrants::position);
        for entrant in entered.load::<EntrantRow>(tx.conn)? {
            states.entry(entrant.tournament_id).and_modify(|state| state.entrants.push(entrant));
        }
        let paired = rounds::table.filter(rounds::tournament_id.eq_any(ids)).order(rounds::number);
        for round in paired.load::<RoundRow>(tx.conn)? {
            states.entry(round.tournament_id).and_modify(|state| state.rounds.push(round));
        }
        for played in History::of(tx)?.iter().filter(|played| !played.voided) {
            if let Some(state) = played.tournament.and_then(|id| states.get_mut(&id)) {
                state
                    .results
                    .extend(played.round.zip(played.players().next()).map(|key| (key, Arc::clone(played))));
            }
        }
        Ok(states)
    }

    pub(crate) fn settings(&self) -> &TournamentSettings {
        &self.row.settings.0
    }

    pub(super) fn round(&self, number: usize) -> Result<&RoundRow> {
        number.checked_sub(1).and_then(|index| self.rounds.get(index)).ok_or(Error::NotFound)
    }

    pub(super) fn has_final(&self) -> bool {
        self.rounds.last().is_some_and(RoundRow::is_final)
    }

    pub(super) fn result(&self, round: &RoundRow, table: &Table) -> Option<&Played> {
        self.results.get(&(round.number, table.players().next()?)).map(Arc::as_ref)
    }

    /// The first round that lacks a confirmed result, and the numbers of those tables.
    pub(super) fn unfinished(&self) -> Option<(&RoundRow, Vec<usize>)> {
        self.rounds.iter().find_map(|round| {
            let is_done = |table| self.result(round, table).is_some_and(Played::is_confirmed);
            let tables = round.seating.0.open_tables().filter(|(_, table)| !is_done(table));
            let numbers: Vec<usize> = tables.map(|(number, _)| number).collect();
            (!numbers.is_empty()).then_some((round, numbers))
        })
    }

    pub(super) fn stage(&self) -> TournamentStage {
        match self.rounds.len() {
            0 => TournamentStage::SignUp,
            _ if self.unfinished().is_some() => TournamentStage::Playing,
            paired if paired < self.settings().rounds.into() => TournamentStage::RoundDue,
            _ if self.settings().final_table && !self.has_final() => TournamentStage::FinalDue,
            _ => TournamentStage::Finished,
        }
    }
}

impl Rows for TournamentState {
    /// The roster counts too, as this keeps it alive.
    fn rows(&self) -> usize {
        self.entrants.len() * (self.rounds.len() + 1) + self.roster.rows()
    }
}
