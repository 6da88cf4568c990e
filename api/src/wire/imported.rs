use chrono::NaiveDate;
use domain::score_sheet::TotalsWarning;
use messages::Language;
use serde::Serialize;
use service::Seat;
use sheets::Doubt;
use utoipa::ToSchema;

use super::{Standings, Worded};

/// What an import adds.
#[derive(Serialize, ToSchema)]
pub(crate) struct Imported {
    #[schema(example = 7)]
    games: usize,
    trades: usize,
    grants: usize,
    /// Games, trades, grants or names that were left out, as they are on record already.
    already_there: usize,
    /// With `last_day`, it shows how the dates were read.
    first_day: Option<NaiveDate>,
    last_day: Option<NaiveDate>,
    #[schema(example = json!(["Ada", "Bruno"]))]
    new_players: Vec<String>,
    new_seats: Vec<Seat>,
    /// What was read, though perhaps not as it was meant.
    doubts: Vec<Worded<Doubt>>,
    /// The first twenty totals that the rules cannot produce. They are imported all the same.
    warnings: Vec<RowWarning>,
}

#[derive(Serialize, ToSchema)]
struct RowWarning {
    row: usize,
    #[serde(flatten)]
    warning: Worded<TotalsWarning>,
}

/// What an import would do. Nothing was stored.
#[derive(Serialize, ToSchema)]
pub(crate) struct ImportPreview {
    #[serde(flatten)]
    pub imported: Imported,
    pub after: Standings,
}

impl Imported {
    pub(crate) fn new(language: Language, imported: service::Imported) -> Self {
        let warning = |service::RowWarning { row, warning }| RowWarning {
            row,
            warning: Worded::new(language, "totals-warning", warning),
        };
        Self {
            games: imported.games,
            trades: imported.trades,
            grants: imported.grants,
            already_there: imported.already_there,
            first_day: imported.first_day,
            last_day: imported.last_day,
            new_players: imported.new_players,
            new_seats: imported.new_seats,
            doubts: Worded::all(language, "spreadsheet-doubt", imported.doubts),
            warnings: imported.warnings.into_iter().map(warning).collect(),
        }
    }
}
