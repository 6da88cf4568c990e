//! Finds the piece that a line means, and rewrites the line to name it.

use super::slips::Habit;
use super::{Ruling, Scan, Table};
use crate::log::Reference;
use crate::ship::{Id, Piece, State};
use crate::{FigureName, Kind, Reason, Rule, Square};

/// What a reference points at.
#[derive(Clone, Copy)]
pub(super) enum Found {
    /// A piece, and the one of its squares that names it.
    Piece(Id, Square),
    Empty(Square),
}

impl Found {
    pub(super) fn square(self) -> Square {
        match self {
            Self::Piece(_, square) | Self::Empty(square) => square,
        }
    }
}

impl Table {
    /// The piece that acts. If the log has lost track of it, this is the likeliest one.
    pub(super) fn actor(&mut self, figure: &mut Reference) -> Ruling<(Id, Square)> {
        let side = self.side_on_turn();
        let own = |table: &Self, id: Id| table.ship[id].side() == side;
        match self.find(figure, own, Rule::NotYourFigure)? {
            Found::Piece(id, named) => Ok((id, named)),
            Found::Empty(square) => {
                if self.scans.contains(&Scan::Missed) {
                    self.excuse();
                }
                let breach = Reason::NobodyThere { square }.under(Rule::NoSuchFigure).at(square);
                self.flag(breach.clone());
                let id = side.is_alien().then(|| self.lost_alien(square)).flatten();
                Ok((id.ok_or(breach)?, square))
            }
        }
    }

    /// One that was removed there, one that could have got there, or else an unknown one.
    fn lost_alien(&mut self, square: Square) -> Option<Id> {
        let fell_there =
            |piece: &Piece| piece.name.is_none() && piece.state == State::Removed && piece.covers(square);
        let fallen = self.ship.pieces().rfind(|(_, piece)| fell_there(piece)).map(|(id, _)| id);
        let in_range = |(id, piece): &(Id, &Piece)| {
            let free_to_act = piece.name.is_none() && self.check_may_act(*id).is_ok();
            free_to_act && piece.square.distance(square) <= piece.kind.steps()
        };
        let nearest =
            self.ship.aboard().filter(in_range).min_by_key(|(_, piece)| piece.square.distance(square));
        match (fallen, nearest.map(|(id, _)| id)) {
            (Some(id), _) => self.ship.set_state(id, State::Stray),
            (None, Some(id)) if !self.scans.contains(&Scan::Missed) => {
                // The guess may be wrong, and then later lines still name it where it stood.
                self.add_stray(self.ship[id]);
                self.ship.replace(id, Piece { square, overlooked: true, ..self.ship[id] });
                return Some(id);
            }
            _ => return self.add_stray(Piece::alien(Kind::Blip, square)),
        }
        fallen
    }

    pub(super) fn stray_at(&self, square: Square) -> Option<Id> {
        let mut pieces = self.ship.pieces();
        pieces.find(|(_, piece)| piece.state == State::Stray && piece.covers(square)).map(|(id, _)| id)
    }

    /// A kind names the one piece of it that `fits`. If there are some and none fits, that breaks `rule`.
    pub(super) fn find(
        &mut self,
        reference: &mut Reference,
        fits: impl Fn(&Self, Id) -> bool,
        rule: Rule,
    ) -> Ruling<Found> {
        let id = match *reference {
            Reference::Name(FigureName::Square(square)) => {
                let Some(top) = self.ship.at(square).or_else(|| self.stray_at(square)) else {
                    return Ok(Found::Empty(square));
                };
                // Of two pieces that a fault has stacked, it is the one that fits.
                let id = self.ship.beneath(square).filter(|_| !fits(self, top)).unwrap_or(top);
                if self.ship[id].name.is_none() {
                    return Ok(Found::Piece(id, square));
                }
                id
            }
            Reference::Name(FigureName::Marine(name)) => self.ship.marine(name).ok_or_else(|| {
                let breach = Reason::NotPlaying { side: name.side() }.under(Rule::NoSuchFigure);
                self.flag_once(Habit::Gatecrashing(name.side()), breach.clone());
                breach
            })?,
            Reference::Alias { number, square } => {
                let id = self.aliases.get(number).copied().flatten();
                id.ok_or_else(|| Reason::NobodyThere { square }.under(Rule::NoSuchFigure))?
            }
            Reference::Kind(kind) => self.only_one(kind, fits, rule)?,
            Reference::KindOn(kind, square) => {
                if self
                    .ship
                    .at(square)
                    .is_some_and(|id| self.ship[id].kind != kind && !self.ship[id].is_doubtful())
                {
                    return Err(Reason::NoneOfKind { kind }.under(Rule::NoSuchFigure).at(square));
                }
                *reference = square.into();
                return self.find(reference, fits, rule);
            }
        };
        let figure = self.ship[id].figure_name();
        *reference = Reference::Name(figure);
        if self.ship[id].state == State::Removed {
            self.flag(Reason::Removed { figure }.under(Rule::NoSuchFigure));
            self.ship.set_state(id, State::Stray);
        }
        Ok(Found::Piece(id, self.ship[id].square))
    }

    fn only_one(&self, kind: Kind, fits: impl Fn(&Self, Id) -> bool, rule: Rule) -> Ruling<Id> {
        let in_play = |piece: &Piece| piece.kind == kind && piece.is_in_play();
        let all: Vec<Id> = self.ship.pieces().filter(|(_, piece)| in_play(piece)).map(|(id, _)| id).collect();
        let mut fitting = all.iter().copied().filter(|&id| fits(self, id));
        let name = |id: Id| self.ship[id].figure_name();
        match (fitting.next(), fitting.next(), &all[..]) {
            (Some(first), Some(second), _) => {
                Err(Reason::ambiguous(name(first), name(second)).under(Rule::Syntax))
            }
            // The only one there is gets the exact fault for why it does not fit.
            (Some(id), None, _) | (None, _, &[id]) => Ok(id),
            (None, _, []) => Err(Reason::NoneOfKind { kind }.under(Rule::NoSuchFigure)),
            (None, ..) => Err(Reason::NoneOfKind { kind }.under(rule)),
        }
    }

    /// The blip that a card is played on.
    pub(super) fn named_blip(&mut self, square: Square, card: Rule) -> Ruling<Id> {
        self.ship.blip_at(square).ok_or_else(|| {
            if self.scans.contains(&Scan::Missed) || self.stray_at(square).is_some() {
                self.excuse();
            }
            Reason::NoBlipThere { square }.under(card).at(square)
        })
    }

    /// The piece that a line would mean as the one that acts.
    pub(crate) fn piece_named(&self, reference: Reference) -> Option<Id> {
        self.look_up(reference, |table, id| table.ship[id].side() == table.side_on_turn())
    }

    /// The piece that a line would mean as that one's target.
    pub(crate) fn piece_seen(&self, viewer: Id, reference: Reference) -> Option<Id> {
        self.look_up(reference, |table, id| table.can_aim_at(viewer, id))
    }

    fn look_up(&self, mut reference: Reference, fits: impl Fn(&Self, Id) -> bool) -> Option<Id> {
        match self.clone().find(&mut reference, fits, Rule::NoSuchFigure) {
            Ok(Found::Piece(id, _)) => Some(id),
            _ => None,
        }
    }

    pub(super) fn give_alias(&mut self, alias: Option<usize>, id: Option<Id>) {
        if let Some(number) = alias {
            self.aliases.resize(self.aliases.len().max(number + 1), None);
            self.aliases[number] = id;
        }
    }
}
