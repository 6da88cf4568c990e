//! The events that name or bring an alien figure.

use crate::judge::reference::Found;
use crate::judge::{Ruling, Table, forbid};
use crate::log::Reference;
use crate::ship::{Id, Piece};
use crate::{Effect, Event, Kind, Reason, Rule, Side, Square};

impl Table {
    /// The alien miniature that an event names.
    fn named_alien(&mut self, event: Event, target: &mut Reference) -> Ruling<Id> {
        let found = self.find(target, |table, id| table.ship[id].name.is_none(), event.into())?;
        let square = found.square();
        let no_miniature = Reason::NoMiniatureThere { square }.under(Rule::EventNeedsFigure).at(square);
        let Found::Piece(id, _) = found else { return Err(no_miniature) };
        let piece = self.ship[id];
        if piece.is_doubtful() {
            self.excuse();
        } else if piece.is_blip() {
            return Err(no_miniature);
        }
        forbid(piece.name.is_some(), Reason::WrongTarget { figure: piece.figure_name(), event }, event)
            .map(|()| id)
    }

    /// The events that single out one figure for this turn.
    pub(super) fn choose(&mut self, event: Event, target: &mut Reference) -> Ruling {
        let id = self.named_alien(event, target)?;
        let piece = self.ship[id];
        let (kind, doomed) = match event {
            Event::SuicideAndroid => (Kind::Android, true),
            Event::OrkMekaniak => (Kind::Ork, true),
            Event::GretchinBomber => (Kind::Gretchin, false),
            _ => (piece.kind, false),
        };
        self.turn.chosen = Some(id);
        self.turn.doomed = doomed && piece.kind == kind;
        forbid(piece.kind != kind, Reason::WrongKind { figure: piece.figure_name(), kind }, event)
    }

    pub(super) fn teleport(&mut self, [one, other]: &mut [Reference; 2]) -> Ruling {
        let event = Event::AlienTeleporter;
        let ids = [self.named_alien(event, one)?, self.named_alien(event, other)?];
        let pieces = ids.map(|id| self.ship[id]);
        forbid(ids[0] == ids[1], Reason::TargetTwice { target: pieces[0].figure_name() }, event)?;
        if let Some(piece) = pieces.iter().find(|piece| piece.is_dreadnought()) {
            return Err(Reason::WrongTarget { figure: piece.figure_name(), event }.under(event));
        }
        self.shift(ids[1], pieces[0].square);
        self.shift(ids[0], pieces[1].square);
        Ok(())
    }

    /// Moves an alien piece by a card, with no steps.
    pub(super) fn shift(&mut self, id: Id, to: Square) {
        let squares = [self.ship[id].square, to];
        self.ship.put(id, to);
        self.show(|| Effect::Path {
            figure: id.0,
            side: Side::Alien,
            squares: squares.into(),
            from_dock: false,
            to_dock: false,
        });
    }

    pub(super) fn genestealer(&mut self, square: Square) -> Ruling {
        let (kind, rule) = (Kind::Genestealer, Rule::Genestealer);
        let holds_marine = |next| self.ship.at(next).is_some_and(|id| self.ship[id].name.is_some());
        let near = self.ship.terrain().neighbours(square).any(holds_marine);
        let ruling = forbid(!self.ship.has_spare(kind), Reason::NoMiniature { kind }, rule)
            .and(forbid(!self.ship.is_free(square), Reason::Occupied { square }, rule))
            .and(forbid(!near, Reason::NoMarineNear { square }, rule));
        self.bring_on(Piece::alien(kind, square));
        ruling.map_err(|breach| breach.at(square))
    }
}
