//! Reads an `event` line.

use super::cursor::{Cursor, Read, spells};
use super::names::Names;
use super::roll::shot_roll;
use super::words::{self, Verb};
use crate::log::{EventPlay, Reference, Terms};
use crate::{Equipment, EquipmentCard, Event, Expected, Square};

pub(super) fn event(cursor: &mut Cursor, names: &Names) -> Read<EventPlay> {
    let mut held = take_held(cursor);
    let named = cursor.word();
    let either_defence = named.is_err() && cursor.eat(words::DEFENCES_IN_ITALIAN);
    let event = if either_defence { Event::CorridorDefences } else { named? };
    let terms = if cursor.is_done() { Terms::None } else { terms(event, cursor, names, &mut held)? };
    Ok(EventPlay { event, either_defence, terms, held })
}

/// Takes `held` off the end of the line.
fn take_held(cursor: &mut Cursor) -> bool {
    let tokens = cursor.rest();
    let ends_line =
        |at: &usize| words::HELD.iter().any(|held| spells(&tokens[*at..], held) == Some(tokens.len() - at));
    let found = (0..tokens.len()).find(ends_line);
    *cursor = Cursor::new(&tokens[..found.unwrap_or(tokens.len())]);
    found.is_some()
}

fn terms(event: Event, cursor: &mut Cursor, names: &Names, held: &mut bool) -> Read<Terms> {
    let order = |cursor: &mut Cursor| Ok((names.chapter(cursor)?, cursor.word()?));
    Ok(match event {
        Event::LureOfChaos | Event::BoobyTrap | Event::CorridorDefences | Event::RoomDefences => {
            // The dice may also come last of all, as when they are added to a line that was offered.
            let landing =
                |cursor: &mut Cursor| if event == Event::LureOfChaos { cursor.parsed() } else { None };
            let (target, named_first) = (names.figure(cursor)?, landing(cursor));
            *held |= cursor.eat(words::HELD);
            Terms::Strike {
                target,
                roll: shot_roll(cursor)?,
                landing: named_first.or_else(|| landing(cursor)),
            }
        }
        Event::Redeploy => Terms::Shifts(cursor.list(|cursor| {
            let from = cursor.square()?;
            cursor.arrow();
            Ok([from, cursor.square()?])
        })?),
        Event::MasterControl => doors(cursor)?,
        Event::WeaponsJammed | Event::CommunicationsMalfunction | Event::ReportIn => {
            Terms::Squad(names.chapter(cursor)?)
        }
        Event::OutOfAmmo
        | Event::SuicideAndroid
        | Event::OrkMekaniak
        | Event::AlienElite
        | Event::GretchinBomber => Terms::Figure(names.figure(cursor)?),
        Event::AlienTeleporter => Terms::Swap(match names.figure(cursor)? {
            // With nothing after it, `ork k7` is the ork and the figure on k7.
            Reference::KindOn(kind, square) if cursor.is_done() => [Reference::Kind(kind), square.into()],
            first => [first, names.figure(cursor)?],
        }),
        Event::Genestealer | Event::MothershipScan => Terms::Square(cursor.square()?),
        Event::EquipmentMalfunction => Terms::Equipment(names.chapter(cursor)?, equipment_card(cursor)?),
        Event::NewOrders => Terms::Orders(vec![order(cursor)?]),
        Event::BattlePlan => Terms::Orders(cursor.list(order)?),
        Event::MothershipCommunication
        | Event::AlienTaskForce
        | Event::MechanicalAssault
        | Event::Frenzy
        | Event::AndroidFault
        | Event::PsychicAttack => Terms::None,
    })
}

/// `open` or `close` holds for the doors after it too.
fn doors(cursor: &mut Cursor) -> Read<Terms> {
    let mut last = None;
    let doors = cursor.list(|cursor| {
        let at_square = { *cursor }.parsed::<Square>().is_some();
        let verb = match last.filter(|_| at_square) {
            Some(verb) => verb,
            None => cursor.among(&[Verb::Open, Verb::Close], Expected::OpenOrClose)?,
        };
        last = Some(verb);
        Ok((verb == Verb::Open, cursor.square()?, cursor.word()?))
    });
    doors.map(Terms::Doors)
}

pub(super) fn equipment_card(cursor: &mut Cursor) -> Read<EquipmentCard> {
    let equipment = cursor.word()?;
    Ok(EquipmentCard {
        equipment,
        weapon: if equipment == Equipment::Targeter { cursor.maybe() } else { None },
    })
}
