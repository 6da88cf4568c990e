//! One slip gives one fault: what only follows from an earlier fault is excused.

use super::{Ruling, Table};
use crate::{Breach, Dice, Equipment, MarkRole, Rule, Side, Square, limits};

#[derive(Clone, Default)]
pub(super) struct Slips {
    /// The first breach of this line.
    breach: Option<Breach>,
    /// The rest of this line follows from an earlier fault.
    excusing: bool,
    excused: usize,
    /// An earlier line had a fault, so the real table may differ from this one.
    shaken: bool,
    habits: Vec<Habit>,
}

/// A mistake that players go on making, and that is cited only the first time.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Habit {
    /// After `end`.
    PlayingOn,
    /// After the last event card.
    Overtime,
    /// The second side plays after the first.
    Seated(Side, Side),
    /// A squad plays that the header lacks.
    Gatecrashing(Side),
    /// A door is played as open that no line has opened.
    DoorAjar(u16),
    /// A side re-rolls where it may not, as when the header lacks a card. It is told by the dice.
    Rerolling(Side, Dice),
    /// A squad goes on using a card that the header lacks.
    Lacking(Side, Equipment),
    /// In the turn with this number, figures move as if under a card whose line was left out.
    Hurrying(u32),
    /// The same for their attacks.
    Blazing(u32),
}

impl Slips {
    pub(super) fn close_line(&mut self) -> Option<Breach> {
        self.excused += usize::from(std::mem::take(&mut self.excusing));
        self.shaken |= self.breach.is_some();
        self.breach.take()
    }

    /// The breach of a line that is closed, unless it is `excused` after all.
    pub(super) fn unless(&mut self, excused: bool, breach: Breach) -> Option<Breach> {
        self.excused += usize::from(excused);
        (!excused).then_some(breach)
    }

    /// Points this line's breach, if it has one, at a square too.
    pub(super) fn mark(&mut self, role: MarkRole, square: Square) {
        self.breach = self.breach.take().map(|breach| breach.marking(role, [square]));
    }

    /// Notes a habit, and says whether it was known.
    pub(super) fn acquire(&mut self, habit: Habit) -> bool {
        let known = self.has_habit(habit);
        self.habits.extend((!known).then_some(habit));
        known
    }

    pub(super) fn has_habit(&self, habit: Habit) -> bool {
        self.habits.contains(&habit)
    }
}

impl Table {
    pub(super) fn flag(&mut self, breach: Breach) {
        let slips = &mut self.slips;
        if !slips.excusing && (slips.breach.is_none() || breach.rule == Rule::Syntax) {
            slips.breach = Some(breach);
        }
    }

    /// Flags a ruling's breach, and says whether there was none.
    pub(super) fn note(&mut self, ruling: Ruling) -> bool {
        ruling.map_err(|breach| self.flag(breach)).is_ok()
    }

    pub(super) fn flag_once(&mut self, habit: Habit, breach: Breach) {
        if self.slips.acquire(habit) {
            self.excuse();
        } else {
            self.flag(breach);
        }
    }

    /// Whether this line can get no other fault, so that a costly check may be skipped.
    pub(super) fn is_settled(&self) -> bool {
        self.slips.excusing || self.slips.breach.is_some()
    }

    /// Notes that a line could not be read.
    pub(crate) fn skip_line(&mut self) {
        self.slips.shaken = true;
    }

    /// Whether a line that seems to have two meanings may have only one on the real table.
    pub(super) fn is_shaken(&self) -> bool {
        self.slips.shaken
    }

    /// Flags nothing more on this line.
    pub(super) fn excuse(&mut self) {
        self.slips.excusing = true;
    }

    /// Whether so much has been excused that the log is no longer a game.
    pub(crate) fn is_hopeless(&self) -> bool {
        self.slips.excused >= limits::EXCUSES
    }
}
