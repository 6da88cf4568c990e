//! The audit trail: who changed what, when, from what and to what.
//!
//! A state holds ids, never names or free text. Those are in [`crate::notes`], and a state refers to one
//! under a key that ends in `_note`.

mod action;
mod trail;

use chrono::NaiveDateTime;
use diesel::prelude::*;
use serde_json::Value;
use uuid::Uuid;

pub use action::AuditAction;
pub use trail::{AuditEntry, AuditFilter};

use crate::club_tx::ClubTx;
use crate::ids::{AuditId, NoteId};
use crate::store::schema::audit_entries;
use crate::store::{Json, Word};
use crate::{AccountId, ClubId, Result};

/// What a use case did, to be recorded in its transaction.
#[must_use]
pub(crate) struct Audit {
    action: AuditAction,
    subject: Uuid,
    before: Option<Value>,
    after: Option<Value>,
    reason: Option<NoteId>,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = audit_entries)]
struct AuditRow {
    id: AuditId,
    club_id: ClubId,
    account_id: Option<AccountId>,
    action: Word<AuditAction>,
    subject: Word<Uuid>,
    state_before: Option<Json<Value>>,
    state_after: Option<Json<Value>>,
    reason_id: Option<NoteId>,
    created_at: NaiveDateTime,
}

impl AuditAction {
    pub(crate) fn of(self, subject: impl Into<Uuid>) -> Audit {
        Audit { action: self, subject: subject.into(), before: None, after: None, reason: None }
    }
}

impl Audit {
    pub(crate) fn before(self, state: Value) -> Self {
        Self { before: Some(state), ..self }
    }

    pub(crate) fn after(self, state: Value) -> Self {
        Self { after: Some(state), ..self }
    }

    pub(crate) fn because(self, reason: Option<NoteId>) -> Self {
        Self { reason, ..self }
    }

    pub(crate) fn record(self, tx: &mut ClubTx) -> Result<()> {
        let row = AuditRow {
            id: AuditId::generate(),
            club_id: tx.club.id,
            account_id: tx.access.account(),
            action: Word(self.action),
            subject: Word(self.subject),
            state_before: self.before.map(Json),
            state_after: self.after.map(Json),
            reason_id: self.reason,
            created_at: tx.now,
        };
        diesel::insert_into(audit_entries::table).values(&row).execute(tx.conn)?;
        Ok(())
    }
}
