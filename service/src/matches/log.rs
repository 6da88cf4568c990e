//! A log as evidence. None is taken until the engine can judge one.

use domain::campaign::Career;
use engine::{Side, Verdict};

use super::evidence::Account;
use super::venue::Host;
use crate::club_tx::ClubTx;
use crate::library::Library;
use crate::{Caller, Error, MatchId, Result, Service};

pub(super) struct StoredLog {
    pub text: String,
    pub hash: String,
}

impl Service {
    pub fn match_log(&self, _: &Caller, _: MatchId) -> Result<String> {
        Err(Error::NotFound)
    }
}

pub(super) fn read(_: &mut ClubTx, _: &Host, _: &Library, _: &str, _: &mut Account) -> Result<()> {
    Err(Error::Required { field: "scores".to_owned() })
}

impl StoredLog {
    pub(super) fn judge(&mut self, _: &[(Side, Career)], _: &mut Verdict) -> Option<Error> {
        None
    }
}
