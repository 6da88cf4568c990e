//! A campaign's club in one statement, for the read that is asked for most: have the standings changed?

use chrono_tz::Tz;
use diesel::prelude::*;

use crate::access::Access;
use crate::caller::Credential;
use crate::store::schema::{accounts, campaigns, clubs, memberships};
use crate::store::{Conn, Word, hot_row};
use crate::{Caller, CampaignId, Result, Service, Visibility, clock};

type Columns = (i64, Word<Tz>, Word<Visibility>);

impl Service {
    /// The `version` that the standings have now. It costs one query.
    pub fn standings_version(&self, caller: &Caller, campaign: CampaignId) -> Result<String> {
        match self.0.store.statements(|conn| self.glance(conn, caller, campaign))? {
            Some(version) => Ok(version),
            None => self.read(caller, campaign, |tx| Ok(self.version_on(tx.club.version, tx.today()))),
        }
    }

    /// The same if it can be had with no waiting, which takes less time than handing the call to a thread.
    pub fn standings_version_at_once(&self, caller: &Caller, campaign: CampaignId) -> Option<String> {
        self.glance(&mut *self.0.store.idle_local_connection()?, caller, campaign).ok()?
    }

    /// Nothing unless the caller may see the club. Any other case, a refusal too, is left to [`Service::read`].
    fn glance(&self, conn: &mut Conn, caller: &Caller, campaign: CampaignId) -> Result<Option<String>> {
        let club =
            campaigns::table.find(campaign).inner_join(clubs::table.on(clubs::id.eq(campaigns::club_id)));
        let columns = (clubs::version, clubs::time_zone, clubs::visibility);
        let found: Option<(Columns, bool)> = match &caller.credential {
            None => hot_row!(club.select(columns), conn).optional()?.map(|club| (club, false)),
            Some(Credential::AccessToken(token)) => {
                let claims = self.0.signer.verify(token)?;
                let signed_in = accounts::id.eq(claims.sub).and(accounts::session_epoch.eq(claims.epoch));
                let member = memberships::club_id.eq(clubs::id).and(memberships::account_id.eq(accounts::id));
                let query = club
                    .inner_join(accounts::table.on(signed_in))
                    .left_join(memberships::table.on(member))
                    .select((columns, memberships::role.nullable().is_not_null()));
                hot_row!(query, conn).optional()?
            }
            Some(_) => None,
        };
        let Some(((version, Word(zone), Word(visibility)), is_member)) = found else { return Ok(None) };
        let today = clock::date_in(zone, clock::now());
        Ok(Access::sees(visibility, is_member).then(|| self.version_on(version, today)))
    }
}
