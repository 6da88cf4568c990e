use sheets::RosterLine;

use super::enrolment::{People, Seats};
use super::{Imported, RosterOptions, SHARED_ALIEN};
use crate::club_tx::ClubTx;
use crate::ledger::Ledger;
use crate::{Result, Role};

pub(super) fn import(tx: &mut ClubTx, lines: &[RosterLine], options: RosterOptions) -> Result<Imported> {
    tx.access.require(Role::Organiser)?;
    let mut people = People::load(tx)?;
    let mut seats = options.campaign.map(|campaign| Ledger::of(tx, campaign)).transpose()?.map(Seats::of);
    let already_there = lines.iter().filter(|line| people.find(&line.name).is_some()).count();
    for RosterLine { row, name, side } in lines {
        let is_shared = name.as_str() == SHARED_ALIEN;
        let mut enrol = || {
            let player = (!is_shared).then(|| people.find_or_add(tx, name)).transpose()?;
            seats
                .as_mut()
                .zip(*side)
                .map(|(seats, side)| seats.find_or_add(tx, player, name, side))
                .transpose()
        };
        enrol().map_err(|error| error.in_row(*row))?;
    }
    let new_seats = seats.map(|seats| seats.added).unwrap_or_default();
    Ok(Imported { already_there, new_players: people.added, new_seats, ..Imported::default() })
}
