//! Dice from a seed.

use fastrand::Rng;

use crate::judge::Table;
use crate::log::{Die, Roll, Statement};
use crate::notation::read_draft;
use crate::{Dice, Game};

impl Game {
    /// Rolls the dice that a line lacks, and gives it in the strict form, legal or not.
    ///
    /// Each re-roll goes to a blank die, a red one first, and a cannon's total is [shared out](Self::share_out).
    /// It gives nothing if the line cannot be read, or names nobody to roll against.
    pub fn roll(&self, line: &str, seed: u64) -> Option<String> {
        let table = self.table.as_ref()?;
        let mut statement = read_draft(line, &self.names).ok()?;
        table.roll_for(&mut statement, &mut Rng::with_seed(seed))?;
        table.as_played(&mut statement);
        Some(statement.to_string())
    }
}

impl Table {
    pub(crate) fn roll_for(&self, statement: &mut Statement, rng: &mut Rng) -> Option<()> {
        let after = self.as_played(&mut statement.clone());
        let mut asked = after.rolls();
        for roll in statement.rolls_mut() {
            let (dice, rerolls) = asked.next()?;
            if *roll == Roll::BLANK {
                *roll = throw(dice, rerolls, rng);
            }
        }
        self.share_out(statement);
        Some(())
    }
}

fn throw(dice: Dice, rerolls: u8, rng: &mut Rng) -> Roll {
    let mut face =
        |die: usize| (if die < dice.red.into() { Dice::RED } else { Dice::WHITE })[usize::from(rng.u8(..6))];
    let mut thrown: Vec<Die> = (0..dice.count().into()).map(|die| Die(vec![face(die)])).collect();
    for _ in 0..rerolls {
        if let Some(blank) = thrown.iter().position(|die| die.face() == 0) {
            thrown[blank].0.push(face(blank));
        }
    }
    Roll::Faces(thrown)
}
