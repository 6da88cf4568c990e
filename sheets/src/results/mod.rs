//! A campaign's results, in either shape: a row per player and game, or a row per game.

mod by_game;
mod by_player;

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use domain::Name;
use domain::campaign::check_table;
use engine::Side;
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use utoipa::ToSchema;

use crate::dates::Calendar;
use crate::file::{Row, read_tabs};
use crate::header::{Column, Heading, Table, is_heading};
use crate::problem::{MOST_PROBLEMS, gather};
use crate::{DateOrder, Fault, Problem, cell};

/// What a results spreadsheet says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// In the order played.
    pub items: Vec<Item>,
    /// The players in the header, where it has any, whether or not they have played.
    pub seated: Vec<Player>,
    pub doubts: Vec<Doubt>,
}

/// Something that was read, though perhaps not as it was meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[schema(as = SpreadsheetDoubt)]
pub enum Doubt {
    IgnoredColumns {
        columns: Vec<String>,
    },
    /// They differ only in punctuation or spaces, and count as two people.
    SimilarNames {
        first: String,
        second: String,
    },
}

/// A game, a trade or a grant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub row: usize,
    /// `None` only where the sheet has no dates at all.
    pub day: Option<NaiveDate>,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Game { mission: Option<Mission>, scores: Vec<Score> },
    Trade(Player),
    Grant { player: Player, ranks: i8, awards: i32 },
}

/// A mission of the book, or a club's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mission {
    Numbered(u8),
    Named(Name),
}

/// Somebody and the side that he has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    pub side: Side,
    /// The career is the alien's that different people play.
    pub shared: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub player: Player,
    pub score: i32,
    pub commander_lost: bool,
    /// He filled the seat, and has no career.
    pub guest: bool,
}

/// Reads results from CSV, TSV, xlsx or ods. `dates` is needed where the column itself leaves a doubt.
pub fn read_results(bytes: &[u8], dates: Option<DateOrder>) -> Result<Results, Vec<Problem>> {
    let tabs = read_tabs(bytes)?;
    let table = Table::find(&tabs, header_merit)?.ok_or(Problem::from(Fault::NoHeader))?;
    let date_cells = table
        .column(Heading::Date)
        .into_iter()
        .flat_map(|column| table.rows.iter().map(move |row| (row.number, row.text(column.index))));
    let calendar = Calendar::of(dates, date_cells);
    let read = if by_game::fits(&table) { by_game::read } else { by_player::read };
    let mut results = read(&table, calendar)?;
    gather(results.items.iter().map(Item::check))?;
    results.doubts.extend(similar_names(&results));
    Ok(results)
}

fn similar_names(results: &Results) -> Vec<Doubt> {
    let (mut written, mut people, mut by_letters) = (HashSet::new(), HashSet::new(), HashMap::new());
    let names = results.players().map(|player| &player.name).filter(|name| written.insert(*name));
    let similar = names.filter(|name| people.insert(name.key())).filter_map(|name| {
        let first = by_letters.insert(cell::word(name.as_str()), name)?;
        Some(Doubt::SimilarNames { first: first.to_string(), second: name.to_string() })
    });
    similar.take(MOST_PROBLEMS).collect()
}

fn ignored<'a>(columns: impl IntoIterator<Item = Column<'a>>) -> Vec<Doubt> {
    let columns: Vec<String> = columns.into_iter().map(|column| column.title.into()).collect();
    if columns.is_empty() { Vec::new() } else { vec![Doubt::IgnoredColumns { columns }] }
}

impl Results {
    /// Everybody who has a career, each time that he is named.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        let named = self.items.iter().flat_map(|item| match &item.deed {
            Deed::Game { scores, .. } => {
                scores.iter().filter(|score| !score.guest).map(|score| &score.player).collect()
            }
            Deed::Trade(player) | Deed::Grant { player, .. } => vec![player],
        });
        self.seated.iter().chain(named)
    }
}

fn header_merit(row: &Row) -> usize {
    row.cells().filter(|(_, title)| is_heading(title)).count().saturating_sub(1)
}

impl Item {
    fn check(&self) -> Result<(), Problem> {
        let Deed::Game { scores, .. } = &self.deed else { return Ok(()) };
        let who = |score: &Score| (!score.guest).then(|| score.player.name.key());
        let table: Vec<_> = scores.iter().map(|score| (score.player.side, who(score))).collect();
        check_table(&table).map_err(|because| Fault::Table { because }.in_row(self.row))
    }
}

impl Mission {
    /// Takes `3`, `Mission 3`, `3 - Interception` and `Interception` alike.
    fn read(text: &str) -> Result<Self, Fault> {
        let key = Name::key_of(text);
        let bare = ["missione", "mission", "#"]
            .iter()
            .fold(key.as_str(), |rest, word| rest.trim_start_matches(word));
        let leading = [" - ", ": ", ". "]
            .iter()
            .find_map(|mark| bare.split_once(mark))
            .map_or(bare, |(number, _)| number);
        let numbered = cell::number(leading).ok().and_then(engine::Mission::numbered);
        let named = || engine::Mission::ALL.iter().copied().find(|mission| Name::key_of(mission.name) == key);
        match numbered.or_else(named) {
            Some(mission) => Ok(Self::Numbered(mission.number)),
            None => cell::name(text).map(Self::Named),
        }
    }
}

/// A game with the trades that follow it, or a trade or grant on its own.
struct Batch {
    /// The game's own number, if it has one.
    number: Option<i64>,
    items: Vec<Item>,
}

/// By day, then by the games' numbers, then as the rows are. What has no number follows the row above.
fn in_order(mut batches: Vec<Batch>) -> Vec<Item> {
    let mut above = None;
    for batch in &mut batches {
        batch.number = batch.number.or(above);
        above = batch.number;
    }
    batches.sort_by_key(|batch| (batch.items.first().and_then(|item| item.day), batch.number));
    batches.into_iter().flat_map(|batch| batch.items).collect()
}
