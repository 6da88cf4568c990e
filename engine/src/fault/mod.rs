//! What was wrong, as values.

mod reason;

use serde::{Deserialize, Serialize};

use crate::Rule;
pub use reason::Reason;

/// A rule that was broken, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Breach {
    /// The rule.
    pub rule: Rule,
    /// The particulars.
    pub reason: Reason,
}

impl Reason {
    pub(crate) fn under(self, rule: impl Into<Rule>) -> Breach {
        Breach { rule: rule.into(), reason: self }
    }
}
