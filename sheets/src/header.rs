//! The header: which row it is, and what its columns hold.

use engine::Side;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use utoipa::ToSchema;

use crate::file::Row;
use crate::{Fault, Problem, cell};

/// How far down a header is looked for, under titles and notes.
pub(crate) const ROWS_ABOVE: usize = 50;

/// A column that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = SpreadsheetHeading)]
pub enum Heading {
    Game,
    Date,
    Mission,
    Player,
    Side,
    Score,
    Trade,
    CommanderLost,
    Guest,
    Shared,
    GrantedRanks,
    GrantedAwards,
}

/// The words for each heading, the likeliest first: with both "Score" and "Points", the score is read.
const HEADINGS: [(Heading, &[&str]); 12] = [
    (Heading::Game, &["game", "partita", "match", "gameno", "gamenumber", "gameid", "npartita"]),
    (Heading::Date, &["date", "data", "playedon", "dateplayed", "day", "giorno"]),
    (Heading::Mission, &["mission", "missione", "scenario"]),
    (
        Heading::Player,
        &[
            "player",
            "giocatore",
            "giocatrice",
            "playername",
            "players",
            "giocatori",
            "name",
            "nome",
            "names",
            "nomi",
        ],
    ),
    (
        Heading::Side,
        &[
            "side",
            "fazione",
            "chapter",
            "capitolo",
            "faction",
            "schieramento",
            "lato",
            "parte",
            "squad",
            "squadra",
        ],
    ),
    (Heading::Score, &["score", "punteggio", "points", "punti", "pts"]),
    (Heading::Trade, &["trade", "scambio", "traded"]),
    (Heading::CommanderLost, &["commanderlost", "comandanteperso", "comandantecaduto"]),
    (Heading::Guest, &["guest", "ospite"]),
    (Heading::Shared, &["shared", "condiviso"]),
    (Heading::GrantedRanks, &["grantedranks", "gradiassegnati"]),
    (Heading::GrantedAwards, &["grantedawards", "ricompenseassegnate"]),
];

/// A tab from its header down.
pub(crate) struct Table<'a> {
    pub(crate) header: &'a Row,
    /// The rows below, without totals and repeats of the header.
    pub(crate) rows: Vec<&'a Row>,
    columns: Vec<(Heading, usize)>,
}

/// A column of a table, by which cells are read and problems placed.
#[derive(Clone, Copy)]
pub(crate) struct Column<'a> {
    pub(crate) index: usize,
    pub(crate) title: &'a str,
}

impl<'a> Table<'a> {
    /// The table under the row that has the highest `merit` as a header, the earliest of equals.
    pub(crate) fn find(tabs: &'a [Vec<Row>], merit: impl Fn(&Row) -> usize) -> Result<Option<Self>, Problem> {
        let starts = tabs.iter().flat_map(|tab| (0..tab.len().min(ROWS_ABOVE)).map(|top| &tab[top..]));
        let rated = starts.map(|rows| (merit(&rows[0]), rows)).filter(|(merit, _)| *merit > 0);
        rated
            .rev()
            .max_by_key(|(merit, _)| *merit)
            .map(|(_, rows)| Self::new(&rows[0], &rows[1..]))
            .transpose()
    }

    fn new(header: &'a Row, below: &'a [Row]) -> Result<Self, Problem> {
        let mut found: Vec<_> = header
            .cells()
            .filter_map(|(index, title)| Some((heading(title)?, Column { index, title })))
            .collect();
        found.sort_by_key(|((heading, likeliness), _)| (*heading as usize, *likeliness));
        if let Some(pair) = found.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(pair[1].1.problem(header, Fault::ColumnTwice));
        }
        found.dedup_by_key(|((heading, _), _)| *heading);
        let columns: Vec<_> = found.iter().map(|((heading, _), column)| (*heading, column.index)).collect();
        let is_name = |index| columns.contains(&(Heading::Player, index));
        let is_total =
            |row: &Row| row.cells().next().is_some_and(|(at, text)| !is_name(at) && cell::is_total(text));
        let is_data = |row: &&Row| !is_total(row) && !is_markup(row) && !row.cells().eq(header.cells());
        Ok(Self { header, rows: below.iter().filter(is_data).collect(), columns })
    }

    pub(crate) fn column(&self, wanted: Heading) -> Option<Column<'a>> {
        let &(_, index) = self.columns.iter().find(|(heading, _)| *heading == wanted)?;
        Some(Column { index, title: self.header.text(index) })
    }

    pub(crate) fn required(&self, heading: Heading) -> Result<Column<'a>, Problem> {
        self.column(heading).ok_or(Fault::MissingColumn { heading }.in_row(self.header.number))
    }

    /// A cell's value; `None` if it is empty or the table has no such column.
    pub(crate) fn optional<T>(
        &self,
        row: &Row,
        heading: Heading,
        read: impl Fn(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Problem> {
        let filled = self.column(heading).filter(|column| !row.text(column.index).is_empty());
        filled.map(|column| column.read(row, read)).transpose()
    }

    /// The columns under no heading of ours.
    pub(crate) fn other_columns(&self) -> impl Iterator<Item = Column<'a>> {
        let is_ours = |index: usize| self.columns.iter().any(|(_, ours)| *ours == index);
        self.header
            .cells()
            .filter(move |(index, _)| !is_ours(*index))
            .map(|(index, title)| Column { index, title })
    }
}

impl Column<'_> {
    pub(crate) fn read<T>(self, row: &Row, read: impl Fn(&str) -> Result<T, Fault>) -> Result<T, Problem> {
        let text = row.text(self.index);
        let value = if text.is_empty() { Err(Fault::EmptyCell) } else { read(text) };
        value.map_err(|fault| self.problem(row, fault))
    }

    pub(crate) fn problem(self, row: &Row, fault: Fault) -> Problem {
        Problem { column: Some(self.title.into()), ..fault.in_row(row.number) }
    }
}

/// A heading, and how far down its list of words the title is. A remark in brackets is left out.
pub(crate) fn heading(title: &str) -> Option<(Heading, usize)> {
    let word = cell::word(title.split('(').next()?);
    let found = HEADINGS
        .iter()
        .find_map(|(heading, words)| Some((*heading, words.iter().position(|ours| *ours == word)?)));
    found.filter(|_| seat_heading(title).is_none())
}

/// The name and the side in a heading such as `Ada (Ultramarines)` or `Ada - UM`.
pub(crate) fn seat_heading(title: &str) -> Option<(&str, Side)> {
    let (name, side) = split_seat(title)?;
    Some((name, cell::side(side).ok()?))
}

pub(crate) fn split_seat(title: &str) -> Option<(&str, &str)> {
    ["(", "（", "[", " - ", " – ", "/", ":", "\n"].into_iter().find_map(|mark| title.rsplit_once(mark))
}

pub(crate) fn is_heading(title: &str) -> bool {
    heading(title).is_some() || seat_heading(title).is_some()
}

/// The fence or the rule of a table that was copied from a forum.
pub(crate) fn is_markup(row: &Row) -> bool {
    row.cells().all(|(_, text)| text.starts_with("```") || text.trim_matches(':').starts_with("---"))
}
