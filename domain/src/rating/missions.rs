use engine::Side;

use crate::Finish;

/// How often each side has won one mission.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MissionRecord {
    pub games: u32,
    /// Games with a tie for the highest score, which nobody won.
    pub ties: u32,
    sides: [SideRecord; Side::ALL.len()],
}

/// The games in which a side took part, and those of them that it won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SideRecord {
    pub games: u32,
    pub wins: u32,
}

impl MissionRecord {
    pub fn record<P: Copy>(&mut self, game: &[Finish<P>]) {
        self.games += 1;
        self.ties += u32::from(!game.iter().any(|finish| finish.wins(game)));
        for finish in game {
            let side = &mut self.sides[finish.side as usize];
            side.games += 1;
            side.wins += u32::from(finish.wins(game));
        }
    }

    pub fn of(&self, side: Side) -> SideRecord {
        self.sides[side as usize]
    }
}
