//! Reads a date, year first or year last.

use chrono::NaiveDate;

use super::cursor::{Cursor, Read, shortened};
use crate::{Expected, Reason};

pub(super) fn date(cursor: &mut Cursor) -> Read<NaiveDate> {
    let before = *cursor;
    let parts = cursor.take(|tokens| {
        let parts: Option<Vec<u16>> =
            tokens[0].word.split(['-', '/', '.']).map(|part| part.parse().ok()).collect();
        let parts = <[u16; 3]>::try_from(parts?).ok()?;
        [parts[0], parts[2]]
            .iter()
            .any(|year| (1000..=9999).contains(year))
            .then_some(((parts, tokens[0].raw), 1))
    });
    let ([first, second, third], written) = parts.ok_or_else(|| before.expected(Expected::Date, []))?;
    let day =
        |year: u16, month: u16, day: u16| NaiveDate::from_ymd_opt(year.into(), month.into(), day.into());
    let readings = if first >= 1000 {
        [day(first, second, third), None]
    } else {
        [day(third, second, first), day(third, first, second)]
    };
    match readings {
        [Some(one), Some(other)] if one != other => Err(before.blame(Reason::ambiguous(one, other))),
        [Some(date), _] | [_, Some(date)] => Ok(date),
        [None, None] => Err(before.blame(Reason::NoSuchDate { found: shortened(written) })),
    }
}
