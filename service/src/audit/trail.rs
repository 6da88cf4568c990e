//! Reading the audit trail, with today's names put back in.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{AuditAction, AuditRow};
use crate::clubs::authors::{Author, Authors};
use crate::ids::{AuditId, NoteId};
use crate::notes::Notes;
use crate::players::Roster;
use crate::store::Word;
use crate::store::schema::audit_entries;
use crate::{Caller, ClubId, Page, Paging, PlayerId, Result, Role, Service};

const NOTE_SUFFIX: &str = "_note";

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct AuditEntry {
    pub id: AuditId,
    pub at: DateTime<Utc>,
    /// Null when the server itself acted.
    pub by: Option<Author>,
    pub action: AuditAction,
    /// The id of what was changed.
    #[schema(value_type = String)]
    pub subject: Uuid,
    #[schema(value_type = Option<Object>)]
    pub before: Option<Value>,
    #[schema(value_type = Option<Object>)]
    pub after: Option<Value>,
    pub reason: Option<String>,
    /// The present name of each player whose id is the subject or stands in a state.
    #[schema(value_type = BTreeMap<String, String>)]
    pub names: BTreeMap<PlayerId, String>,
}

#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AuditFilter {
    /// Only the changes to the match, campaign or player with this id.
    #[param(value_type = Option<String>)]
    pub subject: Option<Uuid>,
}

impl Service {
    /// Newest first.
    pub fn audit_trail(
        &self,
        caller: &Caller,
        club: ClubId,
        filter: &AuditFilter,
        paging: &Paging,
    ) -> Result<Page<AuditEntry>> {
        self.read(caller, club, |tx| {
            tx.access.require(Role::Organiser)?;
            let mut query = audit_entries::table
                .filter(audit_entries::club_id.eq(club))
                .filter(audit_entries::id.lt(paging.after()?.unwrap_or(AuditId::LAST)))
                .into_boxed();
            if let Some(subject) = filter.subject {
                query = query.filter(audit_entries::subject.eq(Word(subject)));
            }
            let rows =
                query.order(audit_entries::id.desc()).limit(paging.sql_limit()).load::<AuditRow>(tx.conn)?;
            let page = paging.cut(rows, |row| row.id);
            let notes = Notes::load(tx, page.items.iter().flat_map(AuditRow::notes))?;
            let authors = Authors::load(tx, page.items.iter().map(|row| row.account_id))?;
            let roster = Roster::of(tx)?;
            Ok(page.map(|row| row.view(&notes, &authors, &roster)))
        })
    }
}

impl AuditRow {
    fn states(&self) -> impl Iterator<Item = &Value> {
        self.state_before.iter().chain(&self.state_after).map(|state| &state.0)
    }

    fn notes(&self) -> impl Iterator<Item = Option<NoteId>> {
        let fields = self.states().filter_map(Value::as_object).flatten();
        fields
            .filter(|(key, _)| key.ends_with(NOTE_SUFFIX))
            .map(|(_, id)| note_id(id))
            .chain([self.reason_id])
    }

    fn view(self, notes: &Notes, authors: &Authors, roster: &Roster) -> AuditEntry {
        let mut ids = vec![self.subject.0];
        self.states().for_each(|state| collect_ids(state, &mut ids));
        let named = |id: PlayerId| Some((id, roster.get(id)?.name.clone()));
        AuditEntry {
            id: self.id,
            at: self.created_at.and_utc(),
            by: authors.get(self.account_id),
            action: self.action.0,
            subject: self.subject.0,
            before: self.state_before.map(|state| with_texts(state.0, notes)),
            after: self.state_after.map(|state| with_texts(state.0, notes)),
            reason: notes.get(self.reason_id),
            names: ids.into_iter().map(PlayerId::from).filter_map(named).collect(),
        }
    }
}

fn note_id(value: &Value) -> Option<NoteId> {
    value.as_str()?.parse().ok()
}

fn with_texts(state: Value, notes: &Notes) -> Value {
    let Value::Object(fields) = state else { return state };
    let resolve = |(key, value): (String, Value)| match key.strip_suffix(NOTE_SUFFIX) {
        Some(key) => (key.to_owned(), notes.get(note_id(&value)).into()),
        None => (key, value),
    };
    Value::Object(fields.into_iter().map(resolve).collect())
}

fn collect_ids(state: &Value, ids: &mut Vec<Uuid>) {
    match state {
        Value::String(text) => ids.extend(text.parse::<Uuid>()),
        Value::Array(items) => items.iter().for_each(|item| collect_ids(item, ids)),
        Value::Object(fields) => fields.values().for_each(|field| collect_ids(field, ids)),
        _ => {}
    }
}
