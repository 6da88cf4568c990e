//! The events that name a marine.

use crate::judge::reference::Found;
use crate::judge::score::Blow;
use crate::judge::{Ruling, Table, forbid};
use crate::log::{EventPlay, Reference, Roll, Terms};
use crate::ship::{Id, Piece};
use crate::{Cause, Dice, Event, Kind, MarkRole, Reason, Rule, Side, Square, Weapon};

const LURING_FACE: u8 = 3;

impl Table {
    /// The marine that an event names, if he is one that `suits` it.
    fn named_marine(
        &mut self,
        event: Event,
        target: &mut Reference,
        suits: fn(&Piece) -> bool,
    ) -> Ruling<Id> {
        let fits = |table: &Self, id: Id| table.ship[id].name.is_some() && suits(&table.ship[id]);
        match self.find(target, fits, event.into())? {
            Found::Empty(square) => Err(Reason::NobodyThere { square }.under(Rule::NoSuchFigure).at(square)),
            Found::Piece(id, _) if self.ship[id].is_doubtful() || !fits(self, id) => {
                Err(Reason::WrongTarget { figure: self.ship[id].figure_name(), event }.under(event))
            }
            Found::Piece(id, _) => Ok(id),
        }
    }

    pub(super) fn lure(
        &mut self,
        target: &mut Reference,
        roll: &mut Roll,
        landing: &mut Option<Square>,
    ) -> Ruling {
        let event = Event::LureOfChaos;
        let id = self.named_marine(event, target, |piece| piece.kind == Kind::Marine)?;
        let marine = self.ship[id];
        self.note(self.check_not_hidden(id));
        self.roll(Side::Alien, roll, Dice { red: 1, white: 0 }, 0);
        let kinds =
            [Kind::ChaosHeavy, Kind::ChaosMarine].into_iter().skip((!marine.is_heavy_marine()).into());
        let kind = kinds.into_iter().find(|&kind| roll.highest() == LURING_FACE && self.ship.has_spare(kind));
        let written = landing.take();
        let Some(kind) = kind else { return Ok(()) };
        let square = if marine.is_docked() {
            self.landing_for_lured(marine.side(), written)
        } else {
            Some(marine.square)
        };
        let Some(square) = square else { return Ok(()) };
        *landing = if self.is_settled() { written } else { marine.is_docked().then_some(square) };
        self.remove(id, Blow::of_alien(Cause::Event { event }));
        let replacement = self.bring_on(Piece { lured: true, ..Piece::alien(kind, square) });
        if let Some(replacement) = replacement.filter(|_| marine.is_docked()) {
            self.activate(replacement);
            self.spend_steps(replacement, 1, Ok(()));
        }
        Ok(())
    }

    pub(crate) fn free_landing_squares(&self, side: Side) -> Vec<Square> {
        let landing = self.ship.map().dock(side).into_iter().flat_map(|dock| dock.squares);
        landing.filter(|&square| self.ship.is_free(square)).collect()
    }

    fn landing_for_lured(&mut self, side: Side, written: Option<Square>) -> Option<Square> {
        let free = self.free_landing_squares(side);
        let first = *free.first()?;
        if !written.map_or(free.len() == 1, |square| free.contains(&square)) {
            let breach = Reason::NeedsFreeLanding { squares: free.clone() }.under(Rule::LureOfChaos);
            self.flag(breach.marking(MarkRole::Wrong, written).marking(MarkRole::Legal, free));
        }
        written.or(Some(first))
    }

    /// Booby Trap, and both Defences.
    pub(super) fn spring_trap(&mut self, event: Event, target: &mut Reference, roll: &mut Roll) -> Ruling {
        let is_mine = event == Event::BoobyTrap;
        let id = self.named_marine(
            event,
            target,
            if is_mine { |piece| piece.kind == Kind::Marine } else { |_| true },
        )?;
        let (piece, blow) = (self.ship[id], Blow::of_alien(Cause::Event { event }));
        self.check_not_docked(id)?;
        self.note(self.check_not_hidden(id));
        if is_mine {
            self.note(self.check_total_is_enough(piece.square, roll));
            self.roll(Side::Alien, roll, Dice { red: 2, white: 0 }, 0);
            self.strike(self.blast(piece.square, roll), blow);
        } else {
            let elsewhere = self.defence_at(piece.square) != event;
            self.note(forbid(elsewhere, Reason::WrongTarget { figure: piece.figure_name(), event }, event));
            self.roll(Side::Alien, roll, Dice { red: 1, white: 0 }, 0);
            self.hit(id, roll.total(), blow);
        }
        Ok(())
    }

    fn defence_at(&self, square: Square) -> Event {
        if self.ship.map().is_room(square) { Event::RoomDefences } else { Event::CorridorDefences }
    }

    /// Tells the two Defences apart by where the marine stands or, if it is waived, by which is left.
    pub(super) fn which_defence(&mut self, play: &mut EventPlay) -> Ruling<Event> {
        if let Terms::Strike { target, .. } = &mut play.terms {
            let id = self.named_marine(play.event, target, |_| true)?;
            return Ok(self.defence_at(self.ship[id].square));
        }
        let both = [Event::CorridorDefences, Event::RoomDefences];
        match both.map(|event| self.deck.pile(play.held).contains(&event)) {
            [true, true] => Err(Reason::ambiguous(both[0], both[1]).under(Rule::Syntax)),
            [_, room] => Ok(both[usize::from(room)]),
        }
    }

    pub(super) fn out_of_ammo(&mut self, target: &mut Reference) -> Ruling {
        let runs_dry = |piece: &Piece| piece.is_heavy_marine() || piece.weapon == Some(Weapon::HeavyBolter);
        let id = self.named_marine(Event::OutOfAmmo, target, runs_dry)?;
        self.ship[id].weapon = Some(Weapon::Bolter);
        self.ship[id].out_of_ammo = true;
        self.drop_idle_targeters(self.ship[id].side());
        Ok(())
    }
}
