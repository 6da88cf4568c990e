//! What every attack has: a target that may be attacked, and harm that is set against armour.

mod area;
mod blockade;
mod cannon;
mod dice;
mod fire;
mod melee;
mod weapon;

use super::reference::Found;
use super::score::Blow;
use super::{Ruling, Table, forbid};
use crate::ship::{Id, Obstacle};
use crate::{Equipment, Kind, Marine, MarkRole, Reason, Rule, Side, Square};

const FORCE_FIELD_ARMOUR: u8 = 3;

impl Table {
    pub(crate) fn armour(&self, id: Id) -> u8 {
        let piece = &self.ship[id];
        let shielded = piece.kind == Kind::Commander && self.hand(piece.side()).holds(Equipment::ForceField);
        if shielded { FORCE_FIELD_ARMOUR } else { piece.kind.armour() }
    }

    pub(super) fn hit(&mut self, id: Id, points: u8, blow: Blow) {
        self.wound(id, points.saturating_sub(self.armour(id)), blow);
    }

    /// The name of a marine whom blind grenades hide now.
    pub(crate) fn hidden(&self, id: Id) -> Option<Marine> {
        self.ship[id].name.filter(|name| self.turn.side == Some(Side::Alien) && self.hand(name.side()).hidden)
    }

    /// Whether a piece is a marine whom nothing hides, so that an attack on him gives away those who are.
    fn is_exposed_marine(&self, id: Id) -> bool {
        self.ship[id].name.is_some() && self.hidden(id).is_none()
    }

    pub(super) fn check_not_hidden(&self, id: Id) -> Ruling {
        self.hidden(id).map_or(Ok(()), |marine| Err(Reason::Hidden { marine }.under(Rule::BlindGrenades)))
    }

    pub(super) fn check_not_docked(&self, id: Id) -> Ruling {
        let docked = self.ship[id].name.filter(|_| self.ship[id].is_docked());
        docked.map_or(Ok(()), |marine| Err(Reason::TargetInDock { marine }.under(Rule::DockIsSafe)))
    }

    /// Another figure, on the board. A blip or an empty square breaks `rule`, the latter as `empty` says.
    fn victim(&mut self, attacker: Id, found: Found, empty: Reason, rule: Rule) -> Ruling<Id> {
        let Found::Piece(id, square) = found else { return Err(empty.under(rule).at(found.square())) };
        let piece = self.ship[id];
        self.check_not_docked(id)?;
        forbid(id == attacker, Reason::AttacksItself { figure: piece.figure_name() }, Rule::Weapon)?;
        if piece.is_doubtful() {
            self.excuse();
        } else if piece.is_blip() {
            return Err(Reason::AttacksBlip { square }.under(rule).at(square));
        }
        Ok(id)
    }

    fn check_not_blip(&self, id: Id) -> Ruling {
        let piece = &self.ship[id];
        forbid(piece.is_blip(), Reason::BlipAttacks { square: piece.square }, Rule::BlipMove)
    }

    /// Words what a line of sight met. From a dock, the blockade's own rules take the place of sight.
    fn check_sight(&self, shooter: Id, target: Square, line: Result<(), Obstacle>) -> Ruling {
        let Some(obstacle) = line.err().filter(|_| !self.ship[shooter].is_docked()) else { return Ok(()) };
        let figure = self.ship[shooter].figure_name();
        let breach = match obstacle {
            Obstacle::Wall(square, step) => Reason::WallBlocksSight { figure, target, square }
                .under(Rule::LineOfSight)
                .at_edge(square, step.direction()),
            Obstacle::Figure(square) => {
                Reason::FigureBlocksSight { figure, target, square }.under(Rule::LineOfSight).at(square)
            }
            Obstacle::Flanks { squares, screen } => {
                Reason::FlanksBlockSight { figure, target, flanks: squares.into() }
                    .under(if screen { Rule::DiagonalScreen } else { Rule::LineOfSight })
                    .marking(MarkRole::Wrong, squares)
            }
        };
        Err(breach.marking(MarkRole::Target, [target]))
    }

    fn check_sight_of(&self, shooter: Id, target: Id) -> Ruling {
        self.check_sight(
            shooter,
            self.ship[target].square,
            self.ship.sight_of(shooter, self.ship[shooter].square, target),
        )
    }

    /// The square to draw an attack from.
    fn muzzle(&self, attacker: Id, target: Square) -> Square {
        let piece = &self.ship[attacker];
        piece
            .squares()
            .filter(|_| !piece.is_docked())
            .min_by_key(|square| square.distance(target))
            .unwrap_or(target)
    }
}
