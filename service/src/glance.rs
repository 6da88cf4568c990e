//! A campaign's club in one statement, for the read that is asked for most: have the standings changed?

use diesel::prelude::*;

use crate::access::Access;
use crate::caller::Credential;
use crate::clubs::ClubRow;
use crate::store::schema::{accounts, campaigns, clubs, memberships};
use crate::{Caller, CampaignId, Result, Service};

impl Service {
    /// The club's row, if the caller may see it. Any other case, a refusal too, is left to [`Service::read`].
    pub(crate) fn glance(&self, caller: &Caller, campaign: CampaignId) -> Result<ClubRow> {
        let club =
            campaigns::table.find(campaign).inner_join(clubs::table.on(clubs::id.eq(campaigns::club_id)));
        let seen = match &caller.credential {
            None => {
                let query = club.select(clubs::all_columns);
                self.0
                    .store
                    .statements(|conn| Ok(query.first::<ClubRow>(conn).optional()?))?
                    .map(|club| (club, false))
            }
            Some(Credential::AccessToken(token)) => {
                let claims = self.0.signer.verify(token)?;
                let signed_in = accounts::id.eq(claims.sub).and(accounts::session_epoch.eq(claims.epoch));
                let member = memberships::club_id.eq(clubs::id).and(memberships::account_id.eq(accounts::id));
                let query = club
                    .inner_join(accounts::table.on(signed_in))
                    .left_join(memberships::table.on(member))
                    .select((clubs::all_columns, memberships::role.nullable().is_not_null()));
                self.0.store.statements(|conn| Ok(query.first::<(ClubRow, bool)>(conn).optional()?))?
            }
            Some(_) => None,
        };
        match seen {
            Some((club, is_member)) if Access::sees(&club, is_member) => Ok(club),
            _ => self.read(caller, campaign, |tx| Ok(tx.club.clone())),
        }
    }
}
