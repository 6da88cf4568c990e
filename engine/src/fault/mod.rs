//! What was wrong, as values.

mod expected;
mod mark;
mod reason;

use serde::{Deserialize, Serialize};

use crate::{Direction, Rule, Square};
pub use expected::Expected;
pub use mark::{Mark, MarkRole};
pub use reason::Reason;

/// A line of a log that breaks a rule or cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Fault {
    /// The line, counted from 1 as [`lines`](crate::lines) does.
    pub line: usize,
    /// The rule, which is `syntax` for a line that cannot be read.
    pub rule: Rule,
    /// The particulars.
    pub reason: Reason,
    /// What to point at on the board.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// Where the word that cannot be read starts and ends, in bytes from the start of the line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub span: Option<[usize; 2]>,
}

/// A rule that was broken, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Breach {
    /// The rule.
    pub rule: Rule,
    /// The particulars.
    pub reason: Reason,
    /// What to point at on the board.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
}

impl Reason {
    pub(crate) fn ambiguous(first: impl ToString, second: impl ToString) -> Self {
        Self::Ambiguous { first: first.to_string(), second: second.to_string() }
    }

    pub(crate) fn under(self, rule: impl Into<Rule>) -> Breach {
        Breach { rule: rule.into(), reason: self, marks: Vec::new() }
    }
}

impl Breach {
    pub(crate) fn on_line(self, line: usize) -> Fault {
        Fault { line, rule: self.rule, reason: self.reason, marks: self.marks, span: None }
    }

    pub(crate) fn marking(mut self, role: MarkRole, squares: impl IntoIterator<Item = Square>) -> Self {
        self.marks.extend(squares.into_iter().map(|square| Mark { role, square, edge: None }));
        self
    }

    /// Points at the square that is wrong.
    pub(crate) fn at(self, square: Square) -> Self {
        self.marking(MarkRole::Wrong, [square])
    }

    /// Points at the edge that is in the way, or without one at its square.
    pub(crate) fn at_edge(mut self, square: Square, edge: Option<Direction>) -> Self {
        self.marks.push(Mark { role: MarkRole::Wrong, square, edge });
        self
    }
}
