//! Reads who plays a side, and with what.

use super::cursor::{Cursor, Read};
use super::words;
use crate::log::Seat;
use crate::{Allowance, Expected, Loadout, Side, Weapon};

/// Reads what follows the player's name.
pub(super) fn seat(line: usize, side: Side, player: String, cursor: &mut Cursor) -> Read<Seat> {
    let mut seat = Seat { line, side, player, rank: 0, awards: 0, weapons: None, cards: Vec::new() };
    loop {
        if cursor.eat(words::RANK) {
            seat.rank = cursor.number(0..=Allowance::TOP_RANK)?;
        } else if cursor.eat(words::AWARDS) {
            seat.awards = cursor.number(0..=u8::MAX)?;
        } else {
            break;
        }
    }
    if !side.is_alien() {
        seat.weapons = Some(weapons(cursor)?);
    }
    Ok(seat)
}

fn weapons(cursor: &mut Cursor) -> Read<Loadout> {
    let italian = cursor.eat(words::COMMANDER_IN_ITALIAN);
    if !italian {
        cursor.keyword(words::COMMANDER, Expected::Commander)?;
    }
    cursor.eat(words::WITH);
    // In the Italian edition, "bolter" is the commander's heavy bolter.
    let before = *cursor;
    let commander = match cursor.maybe() {
        Some(Weapon::Bolter) if italian => Weapon::HeavyBolter,
        _ => {
            *cursor = before;
            cursor.among(Weapon::COMMANDER, Expected::CommanderWeapon)?
        }
    };
    cursor.keyword(words::MARINES, Expected::Marines)?;
    cursor.eat(words::WITH);
    let mut weapon = || cursor.among(Weapon::MARINE, Expected::MarineWeapon);
    Ok(Loadout::new(commander, [weapon()?, weapon()?, weapon()?, weapon()?]))
}
