//! How a club names the account that did something.

use std::collections::HashMap;

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::members;
use crate::club_tx::ClubTx;
use crate::players::Roster;
use crate::store::schema::{imported_authors, memberships};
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
        let query = members::of_club(tx.club.id).filter(memberships::account_id.eq_any(&accounts));
        let is_member = tx.access.role.is_some();
        let author = |member: members::MemberRow| {
            let name = member.player_name.or(is_member.then_some(member.username));
            (member.account, Author { player: member.player, name })
        };
        let mut authors: HashMap<_, _> = query.load(tx.conn)?.into_iter().map(author).collect();
        if accounts.iter().any(|account| !authors.contains_key(account)) {
            authors.extend(imported(tx, &accounts)?);
        }
        Ok(Self(authors))
    }

    pub(crate) fn get(&self, account: Option<AccountId>) -> Option<Author> {
        account.map(|account| self.0.get(&account).cloned().unwrap_or_default())
    }
}

/// Those who wrote on the server that the club came from.
fn imported(tx: &mut ClubTx, accounts: &[AccountId]) -> Result<Vec<(AccountId, Author)>> {
    let rows: Vec<(AccountId, PlayerId)> = imported_authors::table
        .filter(imported_authors::account_id.eq_any(accounts))
        .select((imported_authors::account_id, imported_authors::player_id))
        .load(tx.conn)?;
    let roster = Roster::of(tx)?;
    let author =
        |id| roster.get(id).map(|player| Author { player: Some(player.id), name: Some(player.name.clone()) });
    Ok(rows.into_iter().filter_map(|(account, player)| Some((account, author(player)?))).collect())
}
