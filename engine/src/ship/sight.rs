use super::{Id, Ship};
use crate::geometry::Step;
use crate::map::Terrain;
use crate::{Marine, Square};

/// The first thing that a line of sight meets.
#[derive(Clone, Copy)]
pub(crate) enum Obstacle {
    /// The line is stopped as it leaves that square.
    Wall(Square, Step),
    Figure(Square),
    /// Both flanks of a corner are walled or hold a figure; a `screen` if both hold one.
    Flanks {
        squares: [Square; 2],
        screen: bool,
    },
}

impl Ship {
    /// A marine who has a line to the square that no wall blocks.
    pub(crate) fn watcher(&self, square: Square) -> Option<Marine> {
        let mut marines = self.marines_aboard();
        marines.find(|(.., piece)| self.terrain.clear_line(square, piece.square)).map(|(_, name, _)| name)
    }

    /// Whether a blip or a reinforcement could be put there unseen.
    pub(crate) fn is_hiding_place(&self, square: Square) -> bool {
        self.is_free(square) && self.watcher(square).is_none()
    }

    /// Whether a figure, if it stood on `corner`, would see that square or the figure on it.
    pub(crate) fn sight(&self, viewer: Id, corner: Square, to: Square) -> Result<(), Obstacle> {
        let (piece, target) = (&self[viewer], self.at(to));
        let fires_over =
            |square| piece.is_dreadnought() && piece.squares_at(corner).any(|own| own.distance(square) == 1);
        let blocks = |square| {
            self.figure_at(square).is_some_and(|id| {
                id != viewer && Some(id) != target && self[id].obstructs() && !fires_over(square)
            })
        };
        any_clear(piece.squares_at(corner).map(|from| self.line(from, to, blocks)))
    }

    /// The same for any square of a figure.
    pub(crate) fn sight_of(&self, viewer: Id, corner: Square, target: Id) -> Result<(), Obstacle> {
        any_clear(self[target].squares().map(|to| self.sight(viewer, corner, to)))
    }

    pub(crate) fn sees(&self, viewer: Id, target: Id) -> bool {
        self.sight_of(viewer, self[viewer].square, target).is_ok()
    }

    fn line(&self, from: Square, to: Square, blocks: impl Fn(Square) -> bool) -> Result<(), Obstacle> {
        let mut at = from;
        for step in Terrain::line(from, to) {
            let next = self.terrain.step(at, step).ok_or(Obstacle::Wall(at, step))?;
            if step.is_diagonal() && self.terrain.open_flanks(at, step).into_iter().flatten().all(&blocks) {
                let squares = step.parts().map(|part| at.step(part).unwrap_or(at));
                return Err(Obstacle::Flanks { squares, screen: squares.into_iter().all(&blocks) });
            }
            if blocks(next) {
                return Err(Obstacle::Figure(next));
            }
            at = next;
        }
        Ok(())
    }
}

fn any_clear(mut lines: impl Iterator<Item = Result<(), Obstacle>>) -> Result<(), Obstacle> {
    let first = lines.next().unwrap_or(Ok(()));
    if first.is_ok() || lines.any(|line| line.is_ok()) { Ok(()) } else { first }
}
