//! One value of any column.

use chrono::{Datelike, NaiveDate, NaiveDateTime};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The column types that migrations may use.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(crate) enum Kind {
    Text,
    Integer,
    BigInt,
    Boolean,
    Date,
    Timestamp,
}

/// A null keeps its type, which PostgreSQL wants to be told.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Cell {
    Text(Option<String>),
    Integer(Option<i32>),
    BigInt(Option<i64>),
    Boolean(Option<bool>),
    Date(Option<NaiveDate>),
    Timestamp(Option<NaiveDateTime>),
}

impl Kind {
    /// Reads a value as either backend or an export writes it in JSON, if both backends can store it.
    pub(crate) fn read(self, value: &Value) -> Option<Cell> {
        let is_storable = |day: &NaiveDate| (1..=9999).contains(&day.year());
        let text = |value: &Value| value.as_str().filter(|text| !text.contains('\0')).map(str::to_owned);
        let boolean = |value: &Value| value.as_bool().or_else(|| Some(value.as_u64()? != 0));
        let date = |value: &Value| value.as_str()?.parse().ok().filter(is_storable);
        let moment = |value: &Value| {
            let moment: NaiveDateTime = value.as_str()?.replacen(' ', "T", 1).parse().ok()?;
            is_storable(&moment.date()).then_some(moment)
        };
        Some(match self {
            Self::Text => Cell::Text(nullable(value, text)?),
            Self::Integer => Cell::Integer(nullable(value, |value| value.as_i64()?.try_into().ok())?),
            Self::BigInt => Cell::BigInt(nullable(value, Value::as_i64)?),
            Self::Boolean => Cell::Boolean(nullable(value, boolean)?),
            Self::Date => Cell::Date(nullable(value, date)?),
            Self::Timestamp => Cell::Timestamp(nullable(value, moment)?),
        })
    }
}

impl Cell {
    /// Roughly the memory that it takes.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + if let Self::Text(Some(text)) = self { text.len() } else { 0 }
    }
}

fn nullable<T>(value: &Value, read: impl FnOnce(&Value) -> Option<T>) -> Option<Option<T>> {
    if value.is_null() { Some(None) } else { read(value).map(Some) }
}
