use engine::{Context, Fault, Game, Map, Position};

use crate::Scene;

/// A game as some line of its log leaves it.
pub struct Moment {
    map: Map,
    position: Position,
}

impl Moment {
    /// The game as it stands, unless its log cannot be read.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self { map: game.map()?.clone(), position: game.position()? })
    }

    /// The game just before a faulty line, if the fault points at anything on the board.
    pub fn of_fault(log: &str, context: &Context, fault: &Fault) -> Option<Self> {
        fault.marks.first()?;
        let before: Vec<&str> = engine::lines(log).take(fault.line - 1).collect();
        Self::of(&Game::read(&before.join("\n"), context))
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene::of_map(&self.map).with_pieces(&self.position.figures, &self.position.open_doors)
    }
}
