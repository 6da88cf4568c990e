//! The events that work on blips and doors.

use crate::judge::{Ruling, Scan, Table, forbid};
use crate::ship::Id;
use crate::{Direction, Edge, FigureName, Reason, Rule, Square};

const REDEPLOYED_BLIPS: u8 = 3;

impl Table {
    pub(super) fn redeploy(&mut self, shifts: &[[Square; 2]]) -> Ruling {
        let (rule, named, most) = (Rule::Redeploy, shifts.len(), REDEPLOYED_BLIPS);
        self.note(forbid(named > most.into(), Reason::TooManyTargets { named, most }, rule));
        let mut moved: Vec<Id> = Vec::new();
        for &[from, to] in shifts {
            let id = self.named_blip(from, rule)?;
            forbid(moved.contains(&id), Reason::TargetTwice { target: FigureName::Square(from) }, rule)?;
            moved.push(id);
            forbid(!self.ship.map().is_floor(to), Reason::OffTheFloor { square: to }, rule)?;
            if !self.note(self.check_redeployment(to).map_err(|breach| breach.at(to))) {
                self.ship[id].overlooked |= self.ship.watcher(to).is_some();
            }
            self.shift(id, to);
        }
        Ok(())
    }

    pub(crate) fn check_redeployment(&self, square: Square) -> Ruling {
        let rule = Rule::Redeploy;
        let scanned =
            self.ship.map().board(square).is_some_and(|board| self.scans[usize::from(board)] != Scan::NotYet);
        forbid(!scanned, Reason::NotScanned { square }, rule)?;
        forbid(!self.ship.is_free(square), Reason::Occupied { square }, rule)?;
        self.ship.watcher(square).map_or(Ok(()), |marine| Err(Reason::Watched { square, marine }.under(rule)))
    }

    pub(super) fn master_control(&mut self, doors: &[(bool, Square, Direction)]) {
        for &(open, square, direction) in doors {
            let breach = match self.ship.map().edge(square, direction) {
                Edge::Door(door) => {
                    self.set_door(door, open);
                    continue;
                }
                Edge::Doorway if open => continue,
                Edge::Doorway => Reason::ClosesDoorway.under(Rule::FixedDoorway),
                Edge::Open | Edge::Wall => Reason::NoDoor { square, direction }.under(Rule::MasterControl),
            };
            self.flag(breach.at_edge(square, Some(direction)));
        }
        self.find_watched_blips();
    }

    pub(super) fn mothership_scan(&mut self, square: Square) -> Ruling {
        let board = self.ship.map().board(square);
        forbid(board.is_none(), Reason::OffTheFloor { square }, Rule::MothershipScan)?;
        self.find_blips(|ship, blip| ship.map().board(blip) == board);
        Ok(())
    }
}
