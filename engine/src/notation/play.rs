//! Reads the statements of play that start with no figure.

use super::cursor::{Cursor, Read};
use super::names::Names;
use super::words::{self, PlayWord, Word};
use crate::log::{Arrival, Statement};
use crate::{Equipment, Expected, Kind, Objective, Side, Weapon};

const USABLE: &[Equipment] = &[Equipment::MediKit, Equipment::BlindGrenades, Equipment::BioScanner];

/// Reads the rest of a line. Only `reinforce` can make several statements of one.
pub(super) fn statements(word: PlayWord, cursor: &mut Cursor, names: &mut Names) -> Read<Vec<Statement>> {
    let statement = match word {
        PlayWord::Turn => Statement::Turn(turn(cursor, names)?),
        PlayWord::Order => Statement::Order(cursor.word()?),
        PlayWord::Use => match cursor.among(USABLE, Expected::UsableCard)? {
            Equipment::BioScanner => Statement::Use(Equipment::BioScanner, cursor.squares()?),
            card => Statement::Use(card, Vec::new()),
        },
        PlayWord::Event => Statement::Event(super::event::event(cursor, names)?),
        PlayWord::Reveal => Statement::Reveal(reveal(cursor, names)?),
        PlayWord::Loses => Statement::Loses(cursor.word()?),
        PlayWord::Reinforce => {
            let alias = names.take_alias(cursor)?;
            let kind = cursor.among(Kind::ALIENS, Expected::Kind)?;
            let arrivals = arrivals(kind, cursor, alias.is_some())?.into_iter();
            return Ok(arrivals.map(|arrival| Statement::Reinforce(Arrival { alias, ..arrival })).collect());
        }
        PlayWord::Primary => Statement::Claim(Objective::Primary, names.side(cursor)?),
        PlayWord::Secondary => Statement::Claim(Objective::Secondary, names.side(cursor)?),
        PlayWord::End => Statement::End { early: cursor.eat(words::EARLY) },
    };
    Ok(vec![statement])
}

/// A side, perhaps after the round's number, and perhaps by both its names: `turn 2: UM (Ada)`.
fn turn(cursor: &mut Cursor, names: &Names) -> Read<Side> {
    if names.side(&mut { *cursor }).is_err() && cursor.at_number() {
        cursor.number(0..=u8::MAX)?;
    }
    let (side, mut later) = (names.side(cursor)?, *cursor);
    if names.side(&mut later).is_ok_and(|again| again == side) {
        *cursor = later;
    }
    Ok(side)
}

fn reveal(cursor: &mut Cursor, names: &mut Names) -> Read<Arrival> {
    let alias = names.take_alias(cursor)?;
    let mut later = *cursor;
    let kind_first = later.maybe().filter(|kind| Kind::ALIENS.contains(kind)).zip(later.parsed());
    let (kind, square) = match kind_first {
        Some(both) => {
            *cursor = later;
            both
        }
        None => {
            let square = cursor.square()?;
            (cursor.among(Kind::ALIENS, Expected::Kind)?, square)
        }
    };
    let arrival = Arrival { alias, ..Arrival::new(kind, square) };
    if kind != Kind::Dreadnought {
        return Ok(arrival);
    }
    Ok(Arrival { corner: cursor.parsed(), weapons: Some(dreadnought_weapons(cursor)?), ..arrival })
}

/// The squares on which figures of a kind are put, or the dreadnought's one and its weapons.
pub(super) fn arrivals(kind: Kind, cursor: &mut Cursor, only_one: bool) -> Read<Vec<Arrival>> {
    let one = |cursor: &mut Cursor| Ok(Arrival::new(kind, cursor.square()?));
    if kind == Kind::Dreadnought {
        let arrival = one(cursor)?;
        Ok(vec![Arrival { weapons: Some(dreadnought_weapons(cursor)?), ..arrival }])
    } else if only_one {
        Ok(vec![one(cursor)?])
    } else {
        cursor.list(one)
    }
}

fn dreadnought_weapons(cursor: &mut Cursor) -> Read<[Weapon; 2]> {
    cursor.eat(words::WITH);
    let mut weapon =
        || cursor.maybe().ok_or_else(|| cursor.expected(Expected::DreadnoughtWeapons, Weapon::spellings()));
    let mut weapons = [weapon()?, weapon()?];
    weapons.sort();
    Ok(weapons)
}
