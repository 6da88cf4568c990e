//! Free text: reasons, notes on matches, and players' former names.

use std::collections::HashMap;

use diesel::prelude::*;

use crate::club_tx::ClubTx;
use crate::ids::NoteId;
use crate::store::schema::notes;
use crate::{PlayerId, Result};

pub(crate) fn add(tx: &mut ClubTx, text: &str) -> Result<NoteId> {
    insert(tx, text, None)
}

pub(crate) fn add_any(tx: &mut ClubTx, text: Option<&str>) -> Result<Option<NoteId>> {
    text.map(|text| add(tx, text)).transpose()
}

/// Keeps a name that a player has had, for the audit trail and to strike it if he is forgotten.
pub(crate) fn add_name(tx: &mut ClubTx, name: &str, player: PlayerId) -> Result<NoteId> {
    insert(tx, name, Some(player))
}

fn insert(tx: &mut ClubTx, text: &str, name_of: Option<PlayerId>) -> Result<NoteId> {
    let id = NoteId::generate();
    let row =
        (notes::id.eq(id), notes::club_id.eq(tx.club.id), notes::name_of.eq(name_of), notes::text.eq(text));
    diesel::insert_into(notes::table).values(row).execute(tx.conn)?;
    Ok(id)
}

/// The texts that a page of rows refers to, read in one query.
#[derive(Default)]
pub(crate) struct Notes(HashMap<NoteId, String>);

impl Notes {
    pub(crate) fn load(tx: &mut ClubTx, ids: impl IntoIterator<Item = Option<NoteId>>) -> Result<Self> {
        let ids: Vec<NoteId> = ids.into_iter().flatten().collect();
        if ids.is_empty() {
            return Ok(Self(HashMap::new()));
        }
        let rows = notes::table.filter(notes::id.eq_any(ids)).select((notes::id, notes::text));
        Ok(Self(rows.load(tx.conn)?.into_iter().collect()))
    }

    pub(crate) fn get(&self, id: Option<NoteId>) -> Option<String> {
        self.0.get(&id?).cloned()
    }
}
