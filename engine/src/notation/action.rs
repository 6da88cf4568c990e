//! Reads what a figure does.

use super::cursor::{Cursor, Read};
use super::lexer::Token;
use super::names::Names;
use super::roll::{defence, roll, shot_roll};
use super::words::{self, Verb, Word};
use crate::log::{Action, DoorEdge, Fight, Route, Shot};
use crate::{Direction, Equipment, Expected, Square, Weapon};

pub(super) fn action(cursor: &mut Cursor, names: &Names) -> Read<Action> {
    Ok(match cursor.word()? {
        Verb::Move => Action::Move(route(cursor, names)?),
        Verb::Open => Action::Open(door(cursor)?),
        Verb::Close => Action::Close(door(cursor)?),
        Verb::Fire => Action::Fire(shot(cursor, names)?),
        Verb::Melee => Action::Melee(fight(cursor, names)?),
        Verb::Scan => {
            let mut squares = cursor.squares()?;
            squares.sort();
            Action::Scan(squares)
        }
        Verb::Explode => Action::Explode(shot_roll(cursor)?),
    })
}

fn route(cursor: &mut Cursor, names: &Names) -> Read<Route> {
    let mut route = Route::default();
    cursor.eat(words::FROM_DOCK);
    loop {
        if let Some(square) = cursor.parsed() {
            route.waypoints.push(square);
        } else if let Some(squares) = cursor.take(joined_squares) {
            route.waypoints.extend(squares);
        } else {
            break;
        }
        cursor.arrow();
    }
    route.to_dock = cursor.eat(words::DOCK);
    let leads_somewhere = route.to_dock || !route.waypoints.is_empty();
    if leads_somewhere && cursor.eat(words::CONSENT) {
        route.consent = cursor.list(|cursor| names.side(cursor))?;
        route.consent.sort();
        route.consent.dedup();
    }
    if leads_somewhere && cursor.is_done() {
        Ok(route)
    } else {
        Err(cursor.expected(Expected::Square, words::DOCK.iter().chain(words::CONSENT).copied()))
    }
}

/// `f1-g2-g4`.
fn joined_squares(tokens: &[Token]) -> Option<(Vec<Square>, usize)> {
    let squares = tokens[0].word.split('-').map(|square| square.parse().ok());
    Some((squares.collect::<Option<_>>()?, 1))
}

fn door(cursor: &mut Cursor) -> Read<DoorEdge> {
    let any_door = cursor.eat(words::DOOR);
    let door = DoorEdge { square: cursor.parsed(), edge: cursor.maybe() };
    if door.edge.is_none() && !(any_door && cursor.is_done()) {
        return Err(
            cursor.expected(Expected::Direction, Direction::spellings().chain(words::DOOR.iter().copied()))
        );
    }
    cursor.eat(words::DOOR);
    Ok(door)
}

fn shot(cursor: &mut Cursor, names: &Names) -> Read<Shot> {
    let named_first = weapon(cursor)?.or_else(|| cursor.maybe());
    let first = names.figure(cursor)?;
    let mut targets = vec![(first, share(cursor)?)];
    let mut unshared = targets[0].1.is_none().then_some(*cursor);
    while let Some(target) = names.maybe_figure(cursor) {
        let points = share(cursor)?;
        if let Some(at) = unshared.take().or(points.is_none().then_some(*cursor)) {
            return Err(at.expected(Expected::Share, []));
        }
        targets.push((target, points));
    }
    let over = cursor.eat(words::OVER);
    let weapon = if named_first.is_some() { named_first } else { weapon(cursor)? };
    Ok(Shot { targets, weapon, over: cursor.eat(words::OVER) || over, roll: shot_roll(cursor)? })
}

fn share(cursor: &mut Cursor) -> Read<Option<u8>> {
    if cursor.at_number() { cursor.number(0..=u8::MAX).map(Some) } else { Ok(None) }
}

fn weapon(cursor: &mut Cursor) -> Read<Option<Weapon>> {
    if cursor.eat(words::WITH) { cursor.word().map(Some) } else { Ok(None) }
}

fn fight(cursor: &mut Cursor, names: &Names) -> Read<Fight> {
    let target = names.figure(cursor)?;
    let melta_bomb = cursor.eat(words::WITH);
    if melta_bomb {
        cursor.among(&[Equipment::MeltaBomb], Expected::MeltaBomb)?;
    }
    let attack = roll(cursor)?;
    Ok(Fight { target, melta_bomb, defence: defence(cursor, &attack)?, attack })
}
