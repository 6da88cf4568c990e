//! A row per player and game. A row with no score is a trade or a grant on its own.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::{Batch, Deed, Item, Mission, Player, Results, Score, ignored, in_order};
use crate::dates::Calendar;
use crate::file::Row;
use crate::header::{Heading, Table};
use crate::problem::gather;
use crate::{Fault, Problem, cell};

/// One row, read.
struct Line {
    row: usize,
    game: Game,
    mission: Option<Mission>,
    score: Option<Score>,
    /// What follows the game.
    deeds: Vec<Deed>,
}

/// What the rows of one game share. Numbers may start again each day.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Game {
    day: Option<NaiveDate>,
    label: String,
}

pub(super) fn read(table: &Table, calendar: Calendar) -> Result<Results, Vec<Problem>> {
    let needed =
        gather([Heading::Player, Heading::Side, Heading::Score].map(|heading| table.required(heading)))?;
    let is_unfilled = |row: &Row| needed.iter().all(|column| row.text(column.index).is_empty());
    let is_absent = |row: &Row| cell::is_absence(row.text(needed[2].index));
    let mut above = None;
    let lines = gather(table.rows.iter().filter(|row| !is_unfilled(row)).filter_map(|row| {
        let game = game(table, calendar, row, above.as_ref());
        above = game.as_ref().ok().cloned().or(above.take());
        (!is_absent(row)).then(|| line(table, row, game?))
    }))?;
    Ok(Results {
        items: in_order(gather(group(lines).into_iter().map(batch))?),
        seated: Vec::new(),
        doubts: ignored(table.other_columns()),
    })
}

/// A game's number and date may stand in its first row only, as merged cells leave them.
fn game(table: &Table, calendar: Calendar, row: &Row, above: Option<&Game>) -> Result<Game, Problem> {
    let label = |text: &str| {
        Ok(cell::number::<i64>(text).map_or_else(|_| cell::word(text), |number| number.to_string()))
    };
    let label = match table.column(Heading::Game) {
        Some(_) => table.optional(row, Heading::Game, label)?,
        None => table.optional(row, Heading::Mission, |text| Ok(format!("mission {}", label(text)?)))?,
    };
    let day = table.optional(row, Heading::Date, |text| calendar.read(text))?;
    let label = label.or_else(|| above.map(|above| above.label.clone())).unwrap_or_default();
    let day = day.or_else(|| above.filter(|above| above.label == label)?.day);
    match (day, table.column(Heading::Date)) {
        (None, Some(column)) => Err(column.problem(row, Fault::EmptyCell)),
        _ => Ok(Game { day, label }),
    }
}

fn line(table: &Table, row: &Row, game: Game) -> Result<Line, Problem> {
    let flag = |heading| Ok::<_, Problem>(table.optional(row, heading, cell::flag)? == Some(true));
    let player = Player {
        name: table.required(Heading::Player)?.read(row, cell::name)?,
        side: table.required(Heading::Side)?.read(row, cell::side)?,
        shared: flag(Heading::Shared)?,
    };
    let mut deeds = Vec::new();
    let ranks = table.optional(row, Heading::GrantedRanks, cell::number)?.unwrap_or(0);
    let awards = table.optional(row, Heading::GrantedAwards, cell::number)?.unwrap_or(0);
    if (ranks, awards) != (0, 0) {
        deeds.push(Deed::Grant { player: player.clone(), ranks, awards });
    }
    if flag(Heading::Trade)? {
        deeds.push(Deed::Trade(player.clone()));
    }
    let score = match table.optional(row, Heading::Score, cell::number)? {
        None if deeds.is_empty() => {
            return Err(table.required(Heading::Score)?.problem(row, Fault::EmptyCell));
        }
        score => score,
    };
    let (commander_lost, guest) = (flag(Heading::CommanderLost)?, flag(Heading::Guest)?);
    Ok(Line {
        row: row.number,
        game,
        mission: table.optional(row, Heading::Mission, Mission::read)?,
        score: score.map(|score| Score { player, score, commander_lost, guest }),
        deeds,
    })
}

/// The rows of each game, wherever they stand, in the order of their first. A row with no score is alone.
fn group(lines: Vec<Line>) -> Vec<Vec<Line>> {
    let (mut groups, mut group_of) = (Vec::<Vec<Line>>::new(), HashMap::new());
    for line in lines {
        let new = groups.len();
        let index =
            if line.score.is_some() { *group_of.entry(line.game.clone()).or_insert(new) } else { new };
        match groups.get_mut(index) {
            Some(group) => group.push(line),
            None => groups.push(vec![line]),
        }
    }
    groups
}

fn batch(lines: Vec<Line>) -> Result<Batch, Problem> {
    let (row, Game { day, label }) = (lines[0].row, lines[0].game.clone());
    let mut missions = lines.iter().filter_map(|line| Some((line.row, line.mission.as_ref()?)));
    let first = missions.next();
    if let Some((other_row, mission)) = first
        && let Some((row, _)) = missions.find(|(_, other)| *other != mission)
    {
        return Err(Fault::TwoMissions { other_row }.in_row(row));
    }
    let mission = first.map(|(_, mission)| mission.clone());
    let scores: Vec<Score> = lines.iter().filter_map(|line| line.score.clone()).collect();
    let game = (!scores.is_empty()).then_some(Item { row, day, deed: Deed::Game { mission, scores } });
    let after = lines
        .into_iter()
        .flat_map(|Line { row, deeds, .. }| deeds.into_iter().map(move |deed| Item { row, day, deed }));
    Ok(Batch { number: label.parse().ok(), items: game.into_iter().chain(after).collect() })
}
