//! Reinforcements, chosen and forced.

use super::{Ruling, Table, dreadnought, forbid};
use crate::log::Arrival;
use crate::ship::Piece;
use crate::{Kind, MarkRole, Reason, Rule, Square};

const MOST_IN_A_TURN: u8 = 6;

impl Table {
    pub(super) fn reinforce(&mut self, arrival: &Arrival) -> Ruling {
        let Arrival { kind, square, .. } = *arrival;
        if self.note(self.check_aliens_turn()) {
            self.expect_event();
            self.end_activation();
            self.expect_doom_met();
            self.turn.forced = self.must_reinforce();
            if self.turn.reinforced == MOST_IN_A_TURN {
                self.flag(Reason::TooManyReinforcements { most: MOST_IN_A_TURN }.under(Rule::ReinforceLimit));
            }
            self.turn.reinforced = self.turn.reinforced.saturating_add(1);
        }
        self.note(self.check_available(kind).and_then(|()| self.check_entry(kind, square)));
        self.supply.reinforce(kind);
        let id = self.bring_on(Piece::alien(kind, square).armed(arrival.weapons));
        self.give_alias(arrival.alias, id);
        dreadnought::check_weapons(arrival)
    }

    fn check_available(&self, kind: Kind) -> Ruling {
        forbid(
            !self.supply.has_reinforcement(kind),
            Reason::NoReinforcementToken { kind },
            Rule::TokenSupply,
        )?;
        forbid(!self.ship.has_spare(kind), Reason::NoMiniature { kind }, Rule::ReinforceNeedsMiniature)
    }

    fn check_entry(&self, kind: Kind, corner: Square) -> Ruling {
        let entries = self.ship.map().entries();
        let squares = Piece::alien(kind, corner).squares();
        if !squares.clone().any(|square| entries.binary_search(&square).is_ok()) {
            let breach = Reason::NotAnEntry { square: corner }.under(Rule::ReinforceOnEntry).at(corner);
            return Err(breach.marking(MarkRole::Legal, entries.iter().copied().take(24)));
        }
        if kind == Kind::Dreadnought {
            self.footprint(corner)?;
        }
        if let Some(square) = squares.clone().find(|&square| !self.ship.is_free(square)) {
            return Err(Reason::Occupied { square }.under(Rule::NoStacking).at(square));
        }
        match squares.into_iter().find_map(|square| Some((square, self.ship.watcher(square)?))) {
            Some((square, marine)) => {
                Err(Reason::Watched { square, marine }.under(Rule::ReinforceOutOfSight).at(square))
            }
            None => Ok(()),
        }
    }

    /// Where a reinforcement of that kind could be placed now.
    pub(crate) fn entries_for(&self, kind: Kind) -> impl Iterator<Item = Square> {
        let entries = if self.check_available(kind).is_ok() { self.ship.map().entries() } else { &[] };
        let corners = entries.iter().flat_map(move |&entry| {
            entry.blocks_around().filter(move |&corner| kind == Kind::Dreadnought || corner == entry)
        });
        corners.filter(move |&corner| self.check_entry(kind, corner).is_ok())
    }

    fn must_reinforce(&self) -> bool {
        self.turn.forced || !self.ship.aboard().any(|(_, piece)| piece.name.is_none())
    }

    pub(crate) fn check_reinforced_enough(&self) -> Ruling {
        if self.turn.reinforced >= MOST_IN_A_TURN || !self.must_reinforce() {
            return Ok(());
        }
        let mut own = Kind::ALIENS.iter().copied().filter(|&kind| self.supply.is_missions_own(kind));
        own.find_map(|kind| Some((kind, self.entries_for(kind).next()?))).map_or(Ok(()), |(kind, square)| {
            Err(Reason::ReinforcementsOwed { kind, square }
                .under(Rule::ReinforceForced)
                .marking(MarkRole::Legal, [square]))
        })
    }
}
