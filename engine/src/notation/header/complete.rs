//! Fills in from the context what a header leaves out, and finds what it still lacks.

use super::HeaderReader;
use crate::log::{Header, SeatingLine};
use crate::notation::mission;
use crate::notation::position::Checker;
use crate::{ClubMission, Fault, Mission, MissionName, Reason, Rule};

impl<'c> HeaderReader<'c> {
    fn club_mission(&self) -> Option<&'c ClubMission> {
        mission::look_up(&self.mission.as_ref()?.0, self.context).1
    }

    /// Lays the mission's map, or the context's, if the log has laid no floor.
    pub(super) fn lay_default_map(&mut self) -> Result<(), Reason> {
        if self.map.incomplete || self.map.builder.map().boards() > 0 {
            return Ok(());
        }
        let name = self.club_mission().and_then(|mission| mission.map.as_ref()).or(self.context.map.as_ref());
        name.map_or(Ok(()), |name| self.map.include_named(name, &self.context.maps))
    }

    /// The header, and what it lacks or cannot mean. `first_turn` is the line on which play begins.
    pub(in crate::notation) fn finish(mut self, first_turn: Option<usize>) -> (Header, Vec<Fault>) {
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
