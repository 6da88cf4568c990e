use diesel::prelude::*;

use super::entrants::EntrantRow;
use super::{EntrantStatus, TournamentState};
use crate::club_tx::ClubTx;
use crate::store::schema::entrants;
use crate::{PlayerId, Result, tables};

/// Gives `kept` the entries, chairs and byes of `duplicate`.
pub(crate) fn merge(tx: &mut ClubTx, kept: PlayerId, duplicate: PlayerId) -> Result<()> {
    let entries: Vec<EntrantRow> = entrants::table.filter(entrants::player_id.eq(duplicate)).load(tx.conn)?;
    let ids: Vec<_> = entries.iter().map(|entry| entry.tournament_id).collect();
    for (entry, state) in entries.iter().zip(TournamentState::of_each(tx, &ids)?) {
        for mut round in state.rounds.iter().filter(|round| round.involves(duplicate)).cloned() {
            round.seating.0 = tables::merged(&round.seating.0, kept, duplicate)?;
            let seeds = round.draft.iter_mut().flat_map(|draft| &mut draft.0.seeds);
            seeds.filter(|seed| **seed == duplicate).for_each(|seed| *seed = kept);
            round.save(tx)?;
        }
        let row = entrants::table.find((entry.tournament_id, duplicate));
        let Some(twin) = state.entrant(kept) else {
            diesel::update(row).set(entrants::player_id.eq(kept)).execute(tx.conn)?;
            continue;
        };
        diesel::delete(row).execute(tx.conn)?;
        if entry.status.0 == EntrantStatus::CheckedIn {
            twin.set(tx, EntrantStatus::CheckedIn)?;
        }
    }
    Ok(())
}
