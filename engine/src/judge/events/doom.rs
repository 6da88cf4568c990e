//! The Suicide Android and the Ork Mekaniak, who act first and are gone.

use crate::judge::score::Blow;
use crate::judge::{Ruling, Table, forbid};
use crate::log::Roll;
use crate::ship::{Id, Routes, Walker};
use crate::{Cause, Dice, Event, Kind, Marine, MarkRole, Reason, Rule, Side, Square};

impl Table {
    /// The figure that must act first, and the card that says so.
    pub(crate) fn doomed(&self) -> Option<(Id, Event)> {
        self.turn.chosen.zip(self.turn.event).filter(|_| self.turn.doomed)
    }

    pub(in crate::judge) fn expect_doom_met(&mut self) {
        if let Some((id, event)) = self.doomed() {
            let piece = self.ship[id];
            self.flag(
                Reason::MustActFirst { figure: piece.figure_name(), event }.under(event).at(piece.square),
            );
            self.turn.doomed = false;
        }
    }

    pub(in crate::judge) fn takes_last_shot(&self, id: Id) -> bool {
        self.doomed() == Some((id, Event::OrkMekaniak))
    }

    /// A doomed figure that attacks as it should not is faulted once, and let off the rest.
    pub(in crate::judge) fn check_doom_allows(&mut self, id: Id, shot: bool) -> Ruling {
        let breach = match self.doomed() {
            Some((doomed, Event::SuicideAndroid)) if doomed == id => {
                let (figure, card) = (self.ship[id].figure_name(), Rule::SuicideAndroid);
                Reason::CannotAttack { figure, card }.under(card)
            }
            Some((doomed, _)) if doomed == id && !shot => Reason::MekaniakMustFire.under(Rule::OrkMekaniak),
            _ => return Ok(()),
        };
        self.turn.doomed = false;
        Err(breach)
    }

    pub(in crate::judge) fn meet_doom(&mut self, id: Id, event: Event) {
        self.turn.doomed = false;
        self.destroy(id, Blow::of_alien(Cause::Event { event }));
    }

    pub(in crate::judge) fn explode(&mut self, id: Id, roll: &mut Roll) -> Ruling {
        let (event, piece) = (Event::SuicideAndroid, self.ship[id]);
        let figure = piece.figure_name();
        let chosen = self.turn.event == Some(event) && self.turn.chosen == Some(id);
        self.note(forbid(!chosen, Reason::CannotExplode { figure }, event));
        if piece.name.is_some() {
            return Ok(());
        }
        self.note(forbid(!self.activation(id).has_moved(), Reason::MustMoveFirst { figure }, event));
        self.roll(Side::Alien, roll, Dice { red: 2, white: 0 }, 0);
        let around =
            self.ship.terrain().neighbours(piece.square).map(|square| (square, roll.total())).collect();
        self.strike(around, Blow::of_alien(Cause::Event { event }));
        self.meet_doom(id, event);
        Ok(())
    }

    /// Whether a doomed figure can still do as its card says, with no door or consent.
    pub(crate) fn can_meet_doom(&self) -> bool {
        match self.doomed() {
            Some((ork, Event::OrkMekaniak)) => self.firing_position(ork).is_some(),
            Some((android, _)) if !self.activation(android).has_moved() => {
                let walker = Walker { ship: &self.ship, id: android, consent: &[] };
                let routes = Routes::search(walker, walker.start(), self.steps_left(android), None, false);
                routes.squares().any(|(square, steps)| steps > 0 && walker.can_stop(square))
            }
            _ => true,
        }
    }

    /// The nearest square that an ork can reach, with no door or consent, and a marine whom it sees from there.
    pub(crate) fn firing_position(&self, ork: Id) -> Option<(Square, Marine)> {
        let walker = Walker { ship: &self.ship, id: ork, consent: &[] };
        let routes = Routes::search(walker, walker.start(), self.steps_left(ork), None, false);
        routes.squares().filter(|&(square, _)| walker.can_stop(square)).find_map(|(square, _)| {
            let seen = |id| self.hidden(id).is_none() && self.ship.sight_of(ork, square, id).is_ok();
            self.ship.marines_aboard().find(|&(id, ..)| seen(id)).map(|(_, marine, _)| (square, marine))
        })
    }

    pub(super) fn check_no_mekaniak(&self) -> Ruling {
        let found =
            self.ship.of_kind(Kind::Ork).find_map(|(id, ork)| Some((ork.square, self.firing_position(id)?)));
        found.map_or(Ok(()), |(square, (from, marine))| {
            let breach = Reason::MekaniakAvailable { square, marine }.under(Rule::OrkMekaniak);
            Err(breach.marking(MarkRole::Actor, [square]).marking(MarkRole::Legal, [from]))
        })
    }
}
