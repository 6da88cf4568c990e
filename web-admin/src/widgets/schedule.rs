//! When and where an event is.

use chrono::{NaiveDate, NaiveTime};

use crate::frame::Page;

pub(crate) fn when_and_where(
    page: &Page,
    day: &NaiveDate,
    starts_at: &Option<NaiveTime>,
    place: &Option<String>,
) -> String {
    let parts = [Some(page.date(day).to_string()), hour(starts_at), place.clone()];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// As a time field holds it.
pub(crate) fn hour(time: &Option<NaiveTime>) -> Option<String> {
    time.map(|time| time.format("%H:%M").to_string())
}
