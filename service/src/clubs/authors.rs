//! How a club names the account that did something.

use std::collections::HashMap;

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::members;
use crate::club_tx::ClubTx;
use crate::store::schema::memberships;
use crate::{AccountId, PlayerId, Result};

#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Author {
    pub player: Option<PlayerId>,
    /// His name on the roster, or else, to members only, his username. Null once he has left the club.
    #[schema(example = "Ada")]
    pub name: Option<String>,
}

/// The authors of a page of rows, read in one query.
pub(crate) struct Authors(HashMap<AccountId, Author>);

impl Authors {
    pub(crate) fn load(
        tx: &mut ClubTx,
        accounts: impl IntoIterator<Item = Option<AccountId>>,
    ) -> Result<Self> {
        let accounts: Vec<AccountId> = accounts.into_iter().flatten().collect();
        let query = members::of_club(tx.club.id).filter(memberships::account_id.eq_any(accounts));
        let is_member = tx.access.role.is_some();
        let author = |member: members::MemberRow| {
            let name = member.player_name.or(is_member.then_some(member.username));
            (member.account, Author { player: member.player, name })
        };
        Ok(Self(query.load(tx.conn)?.into_iter().map(author).collect()))
    }

    pub(crate) fn get(&self, account: Option<AccountId>) -> Option<Author> {
        account.map(|account| self.0.get(&account).cloned().unwrap_or_default())
    }
}
