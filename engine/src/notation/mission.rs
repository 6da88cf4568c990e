//! Reads the lines on the mission and its reinforcements.

use super::cursor::{Cursor, Read, spells};
use super::lexer::{same_name, tidy};
use super::words::{self, Word};
use crate::{ClubMission, Colour, Context, Expected, Kind, Mission, MissionName, Reason};

/// The mission, and whether it is said to draw lots.
pub(super) fn mission(cursor: &mut Cursor) -> Read<(MissionName, bool)> {
    let tokens = cursor.rest();
    let says_lots = |at: &usize| {
        !tokens[*at].quoted
            && words::BY_LOT.iter().any(|word| spells(&tokens[*at..], word) == Some(tokens.len() - at))
    };
    let by_lot = (1..tokens.len()).find(says_lots);
    *cursor = Cursor::new(&tokens[..by_lot.unwrap_or(tokens.len())]);
    let name = if cursor.at_number() { numbered(cursor)? } else { MissionName::Club(cursor.long_name()?) };
    Ok((name, by_lot.is_some()))
}

/// The name after the number may be in any language, but may not be that of another mission.
fn numbered(cursor: &mut Cursor) -> Read<MissionName> {
    let before = *cursor;
    let number = cursor.number(1..=Mission::ALL.len() as u8)?;
    match cursor.long_name().ok().and_then(|name| in_book(&name)).filter(|&named| named != number) {
        Some(named) => {
            Err(before.blame(Reason::ambiguous(format!("mission {number}"), format!("mission {named}"))))
        }
        None => Ok(MissionName::Book(number)),
    }
}

fn in_book(name: &str) -> Option<u8> {
    Mission::ALL.iter().find(|mission| same_name(mission.name, name)).map(|mission| mission.number)
}

/// What the club has entered for a mission, and the name as the book or the club spells it.
pub(super) fn look_up<'c>(
    name: &MissionName,
    context: &'c Context,
) -> (MissionName, Option<&'c ClubMission>) {
    let plain = |name: &MissionName| match name {
        MissionName::Club(name) => {
            in_book(name).map_or_else(|| MissionName::Club(tidy(name)), MissionName::Book)
        }
        book => book.clone(),
    };
    let name = plain(name);
    let entered = context.missions.iter().find(|mission| match (plain(&mission.name), &name) {
        (MissionName::Club(one), MissionName::Club(other)) => same_name(&one, other),
        (one, other) => one == *other,
    });
    (entered.map_or(name, |mission| plain(&mission.name)), entered)
}

pub(super) fn reinforcements(cursor: &mut Cursor) -> Read<Vec<Kind>> {
    if cursor.eat(words::NONE) {
        return Ok(Vec::new());
    }
    let groups = cursor.list(|cursor| {
        let before = *cursor;
        if let Some(colour) = cursor.maybe::<Colour>() {
            return Ok(colour.kinds().collect());
        }
        let kind = cursor.maybe::<Kind>().filter(|kind| kind.tokens() > 0).map(|kind| vec![kind]);
        kind.ok_or_else(|| before.expected(Expected::Colour, Colour::spellings().chain([words::NONE[0]])))
    })?;
    Ok(groups.concat())
}
