use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{Error, Result};

const DEFAULT_SIZE: u16 = 50;
const MAX_SIZE: u16 = 200;

/// Which part of a list to give.
#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The `next` of the page before.
    pub cursor: Option<String>,
    /// How many items at most: 50 unless given, and never over 200.
    pub limit: Option<u16>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// The `cursor` of the next page, or null on the last.
    #[schema(required)]
    pub next: Option<String>,
}

impl Paging {
    /// The key of the last item on the page before.
    pub(crate) fn after<K: FromStr>(&self) -> Result<Option<K>> {
        match self.cursor.as_deref() {
            None | Some("") => Ok(None),
            // PostgreSQL cannot compare with a NUL.
            Some(cursor) if cursor.contains('\0') => Err(Error::BadCursor),
            Some(cursor) => cursor.parse().map(Some).map_err(|_| Error::BadCursor),
        }
    }

    fn size(&self) -> usize {
        self.limit.unwrap_or(DEFAULT_SIZE).clamp(1, MAX_SIZE).into()
    }

    /// A query's `LIMIT`: one more than the page, to learn whether another follows.
    pub(crate) fn sql_limit(&self) -> i64 {
        self.size() as i64 + 1
    }

    /// Cuts a page from the items that follow the cursor.
    pub(crate) fn cut<T, K: Display>(
        &self,
        items: impl IntoIterator<Item = T>,
        key: impl Fn(&T) -> K,
    ) -> Page<T> {
        let mut rest = items.into_iter();
        let items: Vec<T> = rest.by_ref().take(self.size()).collect();
        let next = rest.next().and(items.last()).map(|last| key(last).to_string());
        Page { items, next }
    }

    /// Where the page starts in a list that is in memory, given the key of each item.
    pub(crate) fn start_in<K: FromStr + PartialEq>(
        &self,
        mut keys: impl Iterator<Item = K>,
    ) -> Result<usize> {
        let Some(last) = self.after::<K>()? else { return Ok(0) };
        keys.position(|key| key == last).map(|index| index + 1).ok_or(Error::BadCursor)
    }

    /// Cuts a page from a whole list whose items have no key, so that the cursor counts them.
    pub(crate) fn cut_by_count<T>(&self, items: impl IntoIterator<Item = T>) -> Result<Page<T>> {
        let rest = items.into_iter().zip(1usize..).skip(self.after()?.unwrap_or(0));
        Ok(self.cut(rest, |(_, count)| *count).map(|(item, _)| item))
    }
}

impl<T> Page<T> {
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Page<U> {
        Page { items: self.items.into_iter().map(convert).collect(), next: self.next }
    }
}
