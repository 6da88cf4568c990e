use chrono::{NaiveDateTime, SubsecRound, Utc};

/// UTC, to the second: the backends keep fractions differently.
pub(crate) fn now() -> NaiveDateTime {
    Utc::now().naive_utc().trunc_subsecs(0)
}
