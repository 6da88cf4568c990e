//! A campaign's club in one statement, for the read that is asked for most: have the standings changed?

use chrono_tz::Tz;
use diesel::prelude::*;

use crate::access::Access;
use crate::caller::Credential;
use crate::store::schema::{accounts, campaigns, clubs, memberships};
use crate::store::{Word, hot_row};
use crate::{Caller, CampaignId, Result, Service, Visibility};

type Columns = (i64, Word<Tz>, Word<Visibility>);

impl Service {
    /// The club's version and time zone, if the caller may see it. Any other case, a refusal too, is left to
    /// [`Service::read`].
    pub(crate) fn glance(&self, caller: &Caller, campaign: CampaignId) -> Result<(i64, Tz)> {
        let club =
            campaigns::table.find(campaign).inner_join(clubs::table.on(clubs::id.eq(campaigns::club_id)));
        let columns = (clubs::version, clubs::time_zone, clubs::visibility);
        // Not `first`: with a bound `LIMIT`, PostgreSQL may plan the statement anew each time.
        let seen: Option<(Columns, bool)> = match &caller.credential {
            None => {
                let query = club.select(columns);
                let found = self.0.store.statements(|conn| Ok(hot_row!(query, conn).optional()?))?;
                found.map(|club| (club, false))
            }
            Some(Credential::AccessToken(token)) => {
                let claims = self.0.signer.verify(token)?;
                let signed_in = accounts::id.eq(claims.sub).and(accounts::session_epoch.eq(claims.epoch));
                let member = memberships::club_id.eq(clubs::id).and(memberships::account_id.eq(accounts::id));
                let query = club
                    .inner_join(accounts::table.on(signed_in))
                    .left_join(memberships::table.on(member))
                    .select((columns, memberships::role.nullable().is_not_null()));
                self.0.store.statements(|conn| Ok(hot_row!(query, conn).optional()?))?
            }
            Some(_) => None,
        };
        match seen {
            Some(((version, Word(zone), Word(visibility)), is_member))
                if Access::sees(visibility, is_member) =>
            {
                Ok((version, zone))
            }
            _ => self.read(caller, campaign, |tx| Ok((tx.club.version, tx.club.time_zone.0))),
        }
    }
}
