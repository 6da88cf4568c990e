//! Reads the header, and fills in from the context what it leaves out.

use chrono::NaiveDate;

use super::cursor::{Cursor, Read};
use super::event::equipment_card;
use super::map::MapReader;
use super::names::Names;
use super::position::{Checker, place};
use super::words::{self, HeaderWord, MapWord};
use super::{date, mission, seat};
use crate::log::{Card, Header, Placement, Seat, SeatingLine};
use crate::{
    ClubMission, Context, Edition, Expected, Fault, Kind, MarineKills, Mission, MissionName, Reason, Rule,
    Settings, Side, limits,
};

pub(super) struct HeaderReader<'c> {
    context: &'c Context,
    title: Option<String>,
    date: Option<NaiveDate>,
    edition: Edition,
    settings: Settings,
    mission: Option<(MissionName, bool)>,
    reinforcements: Option<Vec<Kind>>,
    blips: u8,
    map: MapReader,
    seats: Vec<Seat>,
    seating: Option<SeatingLine>,
    position: Vec<(usize, Placement)>,
    /// A line that may have declared a side or laid a dock could not be read, so none is blamed for their lack.
    garbled: bool,
}

impl<'c> HeaderReader<'c> {
    pub(super) fn new(context: &'c Context) -> Self {
        Self {
            context,
            title: None,
            date: context.date,
            edition: Edition::default(),
            settings: context.settings,
            mission: context.mission.clone().map(|name| (name, false)),
            reinforcements: None,
            blips: Kind::BLIPS,
            map: MapReader::default(),
            seats: Vec::new(),
            seating: None,
            position: Vec::new(),
            garbled: false,
        }
    }

    /// Notes a line that could have been any other.
    pub(super) fn skip_unknown_line(&mut self) {
        self.garbled = true;
        self.map.incomplete = true;
    }

    pub(super) fn read_map(&mut self, word: MapWord, cursor: &mut Cursor) -> Read<()> {
        if !word.lays_floor() {
            self.lay_default_map()?;
        }
        let read = self.map.read(word, cursor, &self.context.maps);
        self.garbled |= read.is_err() && word == MapWord::Dock;
        read
    }

    pub(super) fn read(
        &mut self,
        line: usize,
        word: HeaderWord,
        cursor: &mut Cursor,
        names: &mut Names,
    ) -> Read<()> {
        match word {
            HeaderWord::Game => self.title = Some(cursor.long_name()?),
            HeaderWord::Date => self.date = Some(date::date(cursor)?),
            HeaderWord::Rules => self.rules(cursor)?,
            HeaderWord::Mission => self.mission = Some(mission::mission(cursor)?),
            HeaderWord::Reinforcements => self.reinforcements = Some(mission::reinforcements(cursor)?),
            HeaderWord::Blips => self.blips = cursor.number(0..=Kind::BLIPS)?,
            HeaderWord::Alien | HeaderWord::Squad => {
                let read = self.seat(line, word, cursor, names);
                self.garbled |= read.is_err();
                read?;
            }
            HeaderWord::Held => {
                self.cards(line, Side::Alien, cursor, |cursor| cursor.word().map(Card::Event))?
            }
            HeaderWord::Equipment => {
                let side = names.chapter(cursor)?;
                self.cards(line, side, cursor, |cursor| equipment_card(cursor).map(Card::Equipment))?;
            }
            HeaderWord::Orders => {
                let side = names.chapter(cursor)?;
                self.cards(line, side, cursor, |cursor| cursor.word().map(Card::Order))?;
            }
            HeaderWord::Seating => self.seating = Some(seating(line, cursor, names)?),
            HeaderWord::Place => {
                let placements = place(cursor)?;
                cursor.end()?;
                self.position.extend(placements.into_iter().map(|placement| (line, placement)));
            }
            HeaderWord::Opened => {
                self.position.push((line, Placement::Opened(cursor.square()?, cursor.word()?)))
            }
            HeaderWord::Scanned => self.position.push((line, Placement::Scanned(cursor.square()?))),
        }
        cursor.end()
    }

    fn rules(&mut self, cursor: &mut Cursor) -> Read<()> {
        self.edition = cursor.word()?;
        while !cursor.is_done() {
            cursor.keyword(words::MARINE_KILLS, Expected::Setting)?;
            self.settings.marine_kills = cursor.word::<MarineKills>()?;
        }
        Ok(())
    }

    fn seat(&mut self, line: usize, word: HeaderWord, cursor: &mut Cursor, names: &mut Names) -> Read<()> {
        let side = if word == HeaderWord::Alien {
            Side::Alien
        } else {
            cursor.among(&Side::CHAPTERS, Expected::Chapter)?
        };
        let player = cursor.name()?;
        names.add_player(&player, side);
        let seat = seat::seat(line, side, player, cursor)?;
        // A third line for one side adds nothing to the fault on the second.
        if self.seats.iter().filter(|seat| seat.side == side).count() < 2 {
            self.seats.push(seat);
        }
        Ok(())
    }

    fn cards(
        &mut self,
        line: usize,
        side: Side,
        cursor: &mut Cursor,
        card: fn(&mut Cursor) -> Read<Card>,
    ) -> Read<()> {
        let cards = if cursor.eat(words::NONE) { Vec::new() } else { cursor.list(card)? };
        match self.seats.iter_mut().find(|seat| seat.side == side) {
            Some(seat) => {
                seat.cards.extend(cards.into_iter().map(|card| (line, card)));
                seat.cards.truncate(limits::CARDS);
                Ok(())
            }
            None if self.garbled => Ok(()),
            None => Err(Reason::NotDeclared { side }.into()),
        }
    }

    fn club_mission(&self) -> Option<&'c ClubMission> {
        mission::look_up(&self.mission.as_ref()?.0, self.context).1
    }

    /// Lays the mission's map, or the context's, if the log has laid no floor.
    fn lay_default_map(&mut self) -> Result<(), Reason> {
        if self.map.incomplete || self.map.builder.map().boards() > 0 {
            return Ok(());
        }
        let name = self.club_mission().and_then(|mission| mission.map.as_ref()).or(self.context.map.as_ref());
        name.map_or(Ok(()), |name| self.map.include_named(name, &self.context.maps))
    }

    /// The header, and what it lacks or cannot mean. `first_turn` is the line on which play begins.
    pub(super) fn finish(mut self, first_turn: Option<usize>) -> (Header, Vec<Fault>) {
        let default_map = self.lay_default_map();
        let (no_floor, no_sides) = (self.map.incomplete, self.garbled);
        let header = self.into_header();
        let mut faults: Vec<(usize, Reason)> = Vec::new();
        if !header.position.is_empty() {
            let mut checker = Checker::new(&header);
            let refused = header
                .position
                .iter()
                .filter_map(|&(line, placement)| Some((line, checker.check(placement).err()?)));
            faults.extend(refused.filter(|(_, reason)| match reason {
                Reason::OffTheFloor { .. } | Reason::NoDoor { .. } | Reason::DoesNotFit { .. } => !no_floor,
                Reason::NotDeclared { .. } => !no_sides,
                _ => true,
            }));
        }
        let needs_docks = header.position.is_empty() && !no_sides;
        let dockless =
            header.squads().into_iter().find(|&side| needs_docks && header.map.dock(side).is_none());
        let lack = if header.map.boards() == 0 {
            Some(Reason::NoMap)
        } else {
            dockless.map(|side| Reason::NoDock { side })
        };
        faults.extend(first_turn.zip(default_map.err().or(lack.filter(|_| !no_floor))));
        (header, faults.into_iter().map(|(line, reason)| reason.under(Rule::Syntax).on_line(line)).collect())
    }

    fn into_header(self) -> Header {
        let club = self.club_mission();
        let mut header = Header {
            title: self.title,
            date: self.date,
            edition: self.edition,
            settings: self.settings,
            mission: self.mission.as_ref().map(|(name, _)| mission::look_up(name, self.context).0),
            draws_lots: self.mission.is_some_and(|(_, by_lot)| by_lot)
                || club.is_some_and(|club| club.by_lot),
            reinforcements: Vec::new(),
            blips: self.blips,
            map: self.map.builder.finish().into(),
            seats: self.seats,
            seating: self.seating,
            position: self.position,
        };
        let mut squads = header.squads();
        let of_book = || match header.mission {
            Some(MissionName::Book(number)) => {
                let colours = Mission::numbered(number)?.reinforcements(squads.len());
                Some(colours.iter().flat_map(|colour| colour.kinds()).collect())
            }
            _ => None,
        };
        let of_club = || club?.reinforcements.clone();
        header.reinforcements = self.reinforcements.or_else(of_club).or_else(of_book).unwrap_or_default();
        if let Some(club) = club.filter(|club| header.seating.is_none() && !club.by_lot) {
            squads.sort_by_key(|side| {
                club.seating.iter().position(|seated| seated == side).unwrap_or(usize::MAX)
            });
            let line = header.seats.last().map_or(1, |seat| seat.line);
            header.seating = Some(SeatingLine { line, squads, by_lot: false });
        }
        header
    }
}

fn seating(line: usize, cursor: &mut Cursor, names: &Names) -> Read<SeatingLine> {
    let mut seating = SeatingLine { line, squads: vec![names.side(cursor)?], by_lot: false };
    while !cursor.is_done() && !seating.by_lot {
        seating.by_lot = cursor.eat(words::BY_LOT);
        if !seating.by_lot {
            seating.squads.push(names.side(cursor)?);
        }
    }
    // People name the alien too, who is always last.
    if let [_, .., Side::Alien] = seating.squads[..] {
        seating.squads.pop();
    }
    Ok(seating)
}
