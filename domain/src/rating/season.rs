use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};

/// A stretch of the calendar with a leaderboard of its own: `2026`, `2026-Q4` or `2026-11`.
///
/// A game belongs to it by the day on which it was played, which is a day in its club's time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Season {
    Year(i32),
    Quarter(i32, u32),
    Month(i32, u32),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a season is a year, a quarter or a month, such as 2026, 2026-Q4 or 2026-11")]
pub struct UnknownSeason;

impl Season {
    /// The year, the quarter and the month of that day.
    pub fn around(day: NaiveDate) -> [Self; 3] {
        [
            Self::Year(day.year()),
            Self::Quarter(day.year(), day.quarter()),
            Self::Month(day.year(), day.month()),
        ]
    }

    pub fn contains(self, day: NaiveDate) -> bool {
        Self::around(day).contains(&self)
    }
}

impl FromStr for Season {
    type Err = UnknownSeason;

    fn from_str(text: &str) -> Result<Self, UnknownSeason> {
        let number =
            |text: &str, last: u32| text.parse().ok().filter(|n| (1..=last).contains(n)).ok_or(UnknownSeason);
        let year = |text| number(text, 9999).map(u32::cast_signed);
        Ok(match text.trim().split_once('-') {
            None => Self::Year(year(text.trim())?),
            Some((first, part)) => match part.strip_prefix(['Q', 'q']) {
                Some(quarter) => Self::Quarter(year(first)?, number(quarter, 4)?),
                None => Self::Month(year(first)?, number(part, 12)?),
            },
        })
    }
}

impl fmt::Display for Season {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Year(year) => write!(f, "{year}"),
            Self::Quarter(year, quarter) => write!(f, "{year}-Q{quarter}"),
            Self::Month(year, month) => write!(f, "{year}-{month:02}"),
        }
    }
}
