use std::cmp::Ordering;
use std::sync::Arc;

use super::{Edge, Map};
use crate::geometry::{Step, Stretch};
use crate::{Direction, Square};

/// A map with its doors as they stand: what walls alone decide.
#[derive(Clone)]
pub(crate) struct Terrain {
    map: Arc<Map>,
    open: Vec<bool>,
    /// For each square, the steps from it that no wall blocks.
    steps: Vec<u16>,
}

impl Terrain {
    pub(crate) fn new(map: Arc<Map>) -> Self {
        let mut terrain = Self { open: vec![false; map.doors.len()], steps: vec![0; Square::COUNT], map };
        terrain.survey(terrain.map.bounds);
        terrain
    }

    pub(crate) fn with_doors_open(map: &Map) -> Self {
        let mut terrain = Self::new(map.clone().into());
        map.doors().for_each(|door| terrain.set_door(door.number, true));
        terrain
    }

    pub(crate) fn map(&self) -> &Map {
        &self.map
    }

    pub(crate) fn is_open(&self, door: u16) -> bool {
        self.open[usize::from(door)]
    }

    pub(crate) fn open_doors(&self) -> impl Iterator<Item = u16> {
        (0..).zip(&self.open).filter(|(_, open)| **open).map(|(door, _)| door)
    }

    pub(crate) fn set_door(&mut self, door: u16, open: bool) {
        self.open[usize::from(door)] = open;
        self.survey(self.map.doors[usize::from(door)].0.widened());
    }

    fn survey(&mut self, area: Stretch) {
        for square in area.squares() {
            let straight = Direction::ALL.iter().filter(|&&edge| self.passes(square, edge));
            self.steps[square.index()] = straight.fold(0, |steps, &edge| steps | Step::from(edge).bit());
        }
        for square in area.squares() {
            let diagonal = Step::ALL[4..].iter().filter(|&&step| self.open_flanks(square, step) != [None; 2]);
            self.steps[square.index()] |= diagonal.fold(0, |steps, step| steps | step.bit());
        }
    }

    fn passes(&self, square: Square, edge: Direction) -> bool {
        match self.map.edge(square, edge) {
            Edge::Wall => false,
            Edge::Door(door) => self.is_open(door),
            Edge::Open | Edge::Doorway => self.map.is_floor(square),
        }
    }

    /// Where a step leads, unless a wall blocks it.
    pub(crate) fn step(&self, from: Square, step: Step) -> Option<Square> {
        if self.steps[from.index()] & step.bit() == 0 { None } else { from.step(step) }
    }

    /// The two flanks of a diagonal step, each unless it is walled.
    pub(crate) fn open_flanks(&self, from: Square, step: Step) -> [Option<Square>; 2] {
        let [across, down] = step.parts();
        let flank =
            |first, second| self.step(from, first).filter(|&flank| self.step(flank, second).is_some());
        [flank(across, down), flank(down, across)]
    }

    /// The neighbours that no wall blocks a step to.
    pub(crate) fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        Step::ALL.into_iter().filter_map(move |step| self.step(square, step))
    }

    /// The squares beyond `from` in a straight line, up to the first step that a wall blocks.
    pub(crate) fn ray(&self, from: Square, step: Step) -> impl Iterator<Item = Square> {
        std::iter::successors(self.step(from, step), move |&square| self.step(square, step))
    }

    /// Whether no wall lies across the line between two squares.
    pub(crate) fn clear_line(&self, from: Square, to: Square) -> bool {
        let mut at = from.index();
        Self::line(from, to).all(|step| {
            let open = self.steps[at] & step.bit() != 0;
            at = at.wrapping_add_signed(
                isize::from(step.south) * isize::from(Square::COLUMNS) + isize::from(step.east),
            );
            open
        })
    }

    /// The steps from square to square of the line between two centres. It is diagonal only exactly at a corner.
    pub(crate) fn line(from: Square, to: Square) -> impl Iterator<Item = Step> {
        let (east, south) = from.offset_to(to);
        let (wide, tall) = (i32::from(east.abs()), i32::from(south.abs()));
        let (mut left, mut lean) = (wide + tall, tall - wide);
        std::iter::from_fn(move || {
            if left == 0 {
                return None;
            }
            let (across, down) = match lean.cmp(&0) {
                Ordering::Less => (1, 0),
                Ordering::Equal => (1, 1),
                Ordering::Greater => (0, 1),
            };
            left -= across + down;
            lean += 2 * (across * tall - down * wide);
            Some(Step::new(across as i8 * east.signum(), down as i8 * south.signum()))
        })
    }

    /// Whether the two by two squares from this corner are floor with no wall between them.
    pub(crate) fn fits_block(&self, corner: Square) -> bool {
        self.open_flanks(corner, Step::new(1, 1)).iter().all(Option::is_some)
    }

    /// Whether a door or doorway runs through the two by two squares from this corner.
    pub(crate) fn splits_block(&self, corner: Square) -> bool {
        let Some(far) = corner.shifted(1, 1) else { return false };
        let inner = [
            (corner, Direction::East),
            (corner, Direction::South),
            (far, Direction::West),
            (far, Direction::North),
        ];
        inner
            .into_iter()
            .any(|(square, edge)| matches!(self.map.edge(square, edge), Edge::Door(_) | Edge::Doorway))
    }
}
