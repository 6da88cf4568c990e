//! A figure does all that it does in one go.

use super::{Ruling, Table, forbid};
use crate::log::{Action, Reference};
use crate::ship::{Id, State};
use crate::{MarkRole, Reason, Rule, Square};

/// What the figure that is acting has done so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Activation {
    pub id: Id,
    /// The moves that it used before its last attack.
    pub moves: usize,
    /// Its steps since then.
    pub steps: usize,
    pub shots: u8,
    pub melees: u8,
    /// The weapons fired in its last attack, a bit each.
    pub fired: u16,
    pub scanned: bool,
    /// It began this move as a blip.
    pub revealed_moving: bool,
    /// It has already been faulted for doing too much.
    pub overran: bool,
}

impl Activation {
    pub(crate) fn of(id: Id) -> Self {
        Self { id, ..Self::default() }
    }

    pub(crate) fn has_moved(&self) -> bool {
        self.moves + self.steps > 0
    }

    pub(crate) fn attacks(&self) -> u8 {
        self.shots.saturating_add(self.melees)
    }
}

impl Table {
    pub(super) fn act(&mut self, figure: &mut Reference, action: &mut Action) -> Ruling {
        let (id, named) = self.actor(figure)?;
        let side = self.ship[id].side();
        let intruder = self.turn.intruder.take();
        if self.turn.side != Some(side) {
            let Some(begun) = intruder.filter(|begun| self.ship[begun.id].side() == side) else {
                return self.act_out_of_turn(id, named, action);
            };
            self.assume_turn(side);
            self.turn.active = Some(begun);
        }
        if matches!(action, Action::Scan(_)) && self.scan_was_missed(id) {
            self.excuse();
        }
        self.activate(id);
        self.perform(id, named, action)
    }

    fn act_out_of_turn(&mut self, id: Id, named: Square, action: &mut Action) -> Ruling {
        self.flag(Reason::NotYourTurn { side: self.side_on_turn() }.under(Rule::NotYourFigure));

        let interrupted = self.turn.active.take();
        let ruling = self.perform(id, named, action);
        self.turn.intruder = Some(self.activation(id));
        self.turn.active = interrupted;
        ruling
    }

    fn perform(&mut self, id: Id, named: Square, action: &mut Action) -> Ruling {
        let before = self.ship[id];
        if before.is_doubtful() {
            self.excuse();
        }
        let ruling = match action {
            Action::Move(route) => self.walk(id, named, route),
            Action::Open(door) => self.open_door(id, named, door),
            Action::Close(door) => self.close_door(id, named, door),
            Action::Fire(shot) => self.fire(id, shot),
            Action::Melee(fight) => self.fight(id, fight),
            Action::Scan(squares) => self.scan(id, squares),
            Action::Explode(roll) => self.explode(id, roll),
        };
        self.note(ruling);
        if before.is_aboard() {
            self.slips.mark(MarkRole::Actor, before.square);
        }
        Ok(())
    }

    pub(super) fn activate(&mut self, id: Id) {
        self.expect_event();
        if self.turn.active.is_none_or(|active| active.id != id) {
            self.end_activation();
            if self.turn.chosen != Some(id) {
                self.expect_doom_met();
            }
        }
        let ruling = self.check_may_act(id);
        self.note(ruling);
        self.turn.active = Some(self.activation(id));
        self.turn.has_acted = true;
        self.ship[id].acted_in = self.turn.number;
        // An alien is named by its square, which a marine's name does not confirm.
        self.ship[id].disputed &= self.ship[id].name.is_some();
    }

    pub(crate) fn check_may_act(&self, id: Id) -> Ruling {
        let (piece, turn) = (&self.ship[id], &self.turn);
        let figure = piece.figure_name();
        let active = turn.active.filter(|active| active.id == id);
        forbid(turn.reinforced > 0, Reason::ActsAfterReinforcements, Rule::ReinforceLast)?;
        self.check_no_grenades()?;
        forbid(piece.state == State::Returned, Reason::HasReturned { figure }, Rule::NoSecondSortie)?;
        forbid(
            active.is_none() && piece.acted_in == turn.number,
            Reason::AlreadyActed { figure },
            Rule::OneActivation,
        )?;
        forbid(
            active.is_some_and(|active| active.scanned),
            Reason::ActsAfterScan { figure },
            Rule::ScanEndsActivation,
        )
    }

    pub(super) fn end_activation(&mut self) {
        self.expect_scan();
        self.turn.active = None;
    }

    /// What a piece has done in the activation that it has, or would begin.
    pub(crate) fn activation(&self, id: Id) -> Activation {
        self.turn.active.filter(|active| active.id == id).unwrap_or(Activation::of(id))
    }
}
