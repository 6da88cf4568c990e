use domain::NameError;
use domain::campaign::{SeatRefusal, TableRefusal};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use utoipa::ToSchema;

use crate::header::Heading;

/// How many problems are reported at once. The rest are usually more of the same.
pub(crate) const MOST_PROBLEMS: usize = 20;

/// Something that keeps a spreadsheet from being read, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SpreadsheetProblem)]
pub struct Problem {
    /// From 1, as a spreadsheet numbers it.
    pub row: Option<usize>,
    /// The column's heading, as the file has it.
    pub column: Option<String>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[schema(as = SpreadsheetFault)]
pub enum Fault {
    Empty,
    TooLarge { mebibytes: usize },
    TooLargeUnpacked { mebibytes: usize },
    TooManyCells { rows: usize, columns: usize, cells: usize },
    OldExcel,
    NotASpreadsheet,
    UnclosedQuote,
    NoHeader,
    MissingColumn { heading: Heading },
    ColumnTwice,
    EmptyCell,
    NotAName { because: NameError },
    NotASide { text: String },
    NotANumber { text: String },
    NotYesOrNo { text: String },
    NotADate { text: String },
    AmbiguousDate { text: String },
    MixedDates { text: String, other_row: usize },
    TwoMissions { other_row: usize },
    Table { because: TableRefusal },
    Seat { name: String, because: SeatRefusal },
}

impl Problem {
    /// Whether choosing day-first or month-first would mend it.
    pub fn needs_date_order(&self) -> bool {
        matches!(self.fault, Fault::AmbiguousDate { .. })
    }

    pub fn is_about_size(&self) -> bool {
        matches!(
            self.fault,
            Fault::TooLarge { .. } | Fault::TooLargeUnpacked { .. } | Fault::TooManyCells { .. }
        )
    }
}

impl Fault {
    pub fn in_row(self, row: usize) -> Problem {
        Problem { row: Some(row), column: None, fault: self }
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        Self { row: None, column: None, fault }
    }
}

impl From<Problem> for Vec<Problem> {
    fn from(problem: Problem) -> Self {
        vec![problem]
    }
}

/// Every value, or else the first problems, so that one attempt shows all that there is to mend.
pub(crate) fn gather<T>(read: impl IntoIterator<Item = Result<T, Problem>>) -> Result<Vec<T>, Vec<Problem>> {
    let (mut values, mut problems) = (Vec::new(), Vec::new());
    for outcome in read {
        match outcome {
            Ok(value) => values.push(value),
            Err(problem) if problems.len() < MOST_PROBLEMS => problems.push(problem),
            Err(_) => break,
        }
    }
    if problems.is_empty() { Ok(values) } else { Err(problems) }
}
