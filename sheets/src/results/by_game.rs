//! A row per game, and a column per player.

use super::{Batch, Deed, Item, Mission, Player, Results, Score, ignored, in_order};
use crate::dates::Calendar;
use crate::file::Row;
use crate::header::{Column, Heading, Table, seat_heading, split_seat};
use crate::problem::gather;
use crate::{Fault, Problem, cell};

pub(super) fn fits(table: &Table) -> bool {
    table.other_columns().any(|column| seat_heading(column.title).is_some())
}

pub(super) fn read(table: &Table, calendar: Calendar) -> Result<Results, Vec<Problem>> {
    let (players, others): (Vec<_>, Vec<_>) = table.other_columns().partition(is_meant_for_a_player);
    let players = gather(players.into_iter().map(|column| Ok((column, column.read(table.header, player)?))))?;
    let games = gather(table.rows.iter().filter_map(|row| game(table, &players, calendar, row).transpose()))?;
    Ok(Results {
        items: in_order(games),
        seated: players.into_iter().map(|(_, player)| player).collect(),
        doubts: ignored(others),
    })
}

/// A misspelt chapter must not make a player's scores vanish as somebody's notes would.
fn is_meant_for_a_player(column: &Column) -> bool {
    split_seat(column.title).is_some_and(|(_, side)| cell::side(side).is_ok() || cell::resembles_side(side))
}

fn player(title: &str) -> Result<Player, Fault> {
    let (name, side) = split_seat(title).ok_or(Fault::EmptyCell)?;
    Ok(Player {
        name: cell::name(name)?,
        side: cell::side(side.trim_end_matches([')', ']']))?,
        shared: false,
    })
}

/// `None` for a row with no scores, such as a game that is only planned.
fn game(
    table: &Table,
    players: &[(Column, Player)],
    calendar: Calendar,
    row: &Row,
) -> Result<Option<Batch>, Problem> {
    let mut scores = Vec::new();
    for (column, player) in players {
        let text = row.text(column.index);
        if !text.is_empty() && !cell::is_absence(text) {
            let score = column.read(row, cell::number)?;
            scores.push(Score { player: player.clone(), score, commander_lost: false, guest: false });
        }
    }
    if scores.is_empty() {
        return Ok(None);
    }
    let day =
        table.column(Heading::Date).map(|date| date.read(row, |text| calendar.read(text))).transpose()?;
    let mission = table.optional(row, Heading::Mission, Mission::read)?;
    let number = table.optional(row, Heading::Game, cell::number).unwrap_or_default();
    Ok(Some(Batch {
        number,
        items: vec![Item { row: row.number, day, deed: Deed::Game { mission, scores } }],
    }))
}
