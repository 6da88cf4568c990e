//! Scanning a board, and the blips that the alien puts on it.

use super::{Ruling, Table, forbid};
use crate::ship::{Id, Piece};
use crate::{Effect, Kind, Reason, Rule, Square};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scan {
    NotYet,
    /// It was owed and faulted. It may still come, and its blips may be in play unwritten.
    Missed,
    Done,
}

impl Table {
    /// The marine who must scan if his activation ends now, and the board.
    pub(crate) fn scanner(&self) -> Option<(Id, u16)> {
        let active = self.turn.active.filter(|active| active.has_moved())?;
        let piece = &self.ship[active.id];
        let board =
            self.ship.map().board(piece.square).filter(|_| piece.name.is_some() && piece.is_aboard())?;
        (self.scans[usize::from(board)] == Scan::NotYet).then_some((active.id, board))
    }

    pub(super) fn expect_scan(&mut self) {
        if let Some((id, board)) = self.scanner() {
            let piece = self.ship[id];
            self.flag(
                Reason::ScanMissing { figure: piece.figure_name() }
                    .under(Rule::ScanRequired)
                    .at(piece.square),
            );
            self.scans[usize::from(board)] = Scan::Missed;
        }
    }

    /// Whether a piece stands on a board whose scan has already been faulted as missing.
    pub(super) fn scan_was_missed(&self, id: Id) -> bool {
        let board = self.ship.map().board(self.ship[id].square).filter(|_| !self.ship[id].is_docked());
        board.is_some_and(|board| self.scans[usize::from(board)] == Scan::Missed)
    }

    /// The squares of a board on which a blip may be put.
    pub(crate) fn hiding_places(&self, board: u16) -> impl Iterator<Item = Square> {
        let map = self.ship.map();
        map.squares()
            .filter(move |&square| map.board(square) == Some(board) && self.ship.is_hiding_place(square))
    }

    /// The fewest blips that a scan of this board must place.
    pub(crate) fn blips_owed(&self, board: u16) -> usize {
        let is_last = self.scans.iter().zip(0..).all(|(scan, other)| other == board || *scan == Scan::Done);
        if is_last { self.hiding_places(board).take(self.supply.blips.into()).count() } else { 0 }
    }

    pub(super) fn scan(&mut self, id: Id, squares: &[Square]) -> Ruling {
        let piece = self.ship[id];
        let board =
            self.ship.map().board(piece.square).filter(|_| piece.name.is_some() && !piece.is_docked());
        if self.scanner().is_none() {
            self.flag(Reason::NothingToScan { figure: piece.figure_name() }.under(Rule::ScanRequired));
        }
        let (placed, left, due) = (
            squares.len(),
            self.supply.blips,
            board.filter(|_| !self.is_settled()).map_or(0, |board| self.blips_owed(board)),
        );
        self.note(forbid(placed > left.into(), Reason::TooManyBlips { placed, left }, Rule::TokenSupply));
        for &square in squares.iter().take(Kind::BLIPS.into()) {
            self.place_blip(board, square);
        }
        // Where the log has lost the scanner, his blips show which board he scanned.
        if let Some(board) = squares.first().and_then(|&square| self.ship.map().board(square))
            && self.scanner().is_none()
        {
            self.scans[usize::from(board)] = Scan::Done;
        }
        if let Some(board) = board {
            self.scans[usize::from(board)] = Scan::Done;
            self.turn.active.iter_mut().for_each(|active| active.scanned = true);
        }
        forbid(placed < due, Reason::BlipsKeptBack { placed, due }, Rule::BlipsAllOnLastScan)
    }

    fn place_blip(&mut self, board: Option<u16>, square: Square) {
        self.supply.blips = self.supply.blips.saturating_sub(1);
        if self.ship.map().board(square) != board {
            self.flag(Reason::OtherBoard { square }.under(Rule::BlipsOnScannedBoard).at(square));
        }
        if !self.ship.is_free(square) {
            return self.flag(Reason::Occupied { square }.under(Rule::NoStacking).at(square));
        }
        let watcher = self.ship.watcher(square);
        if let Some(marine) = watcher {
            self.flag(Reason::Watched { square, marine }.under(Rule::BlipsOutOfSight).at(square));
        }
        self.bring_on(Piece { overlooked: watcher.is_some(), ..Piece::alien(Kind::Blip, square) });
    }

    /// Puts a new piece on the board, unless its square is off the floor.
    pub(super) fn bring_on(&mut self, piece: Piece) -> Option<Id> {
        let id = self.ship.map().is_floor(piece.square).then(|| self.ship.add(piece))??;
        self.show(|| Effect::Appeared { figure: id.0, square: piece.square, kind: piece.kind });
        Some(id)
    }
}
