//! New ids for everything in an export, so that it can neither clash with nor refer to what a server has.

use uuid::Uuid;
use uuid::fmt::Hyphenated;

use crate::{Error, Result};

/// Changes an id's last 32 bits, which are random. Its time and counter stay, and so does the order of ids.
pub(super) struct FreshIds(u32);

impl FreshIds {
    pub(super) fn new() -> Result<Self> {
        Ok(Self(getrandom::u32().map_err(Error::internal)?.max(1)))
    }

    /// Renews every id in a text, which may be JSON.
    pub(super) fn renew(&self, text: &mut String) {
        let mut start = 0;
        while start + Hyphenated::LENGTH <= text.len() {
            let span = start..start + Hyphenated::LENGTH;
            let Some(id) = text.get(span.clone()).and_then(id) else {
                start += 1;
                continue;
            };
            start = span.end;
            text.replace_range(span, &Uuid::from_u128(id.as_u128() ^ u128::from(self.0)).to_string());
        }
    }
}

/// An id in the one form that is stored. Another spelling would escape renewal.
pub(super) fn id(text: &str) -> Option<Uuid> {
    let is_hyphenated = text.len() == Hyphenated::LENGTH && text.as_bytes()[8] == b'-';
    is_hyphenated.then(|| Uuid::try_parse(text).ok()).flatten()
}
