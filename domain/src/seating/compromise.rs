use engine::Side;
use serde::{Deserialize, Serialize};

use super::Round;
use super::history::History;
use super::layout::pairs;

/// Something that a seating would rather have avoided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema, strum::VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Compromise {
    /// Two players have shared a table `times` times before.
    Rematch { times: u32 },
    /// He is the alien once more, which puts him two or more turns ahead of somebody.
    AlienAgain { times: u32, fewest: u32 },
    /// He leads this chapter again and has yet to lead another.
    ChapterAgain { side: Side },
    /// He sits out once more, though not everybody has as often.
    ByeAgain { times: u32 },
}

/// A compromise, and whom it concerns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unavoided<P> {
    pub players: Vec<P>,
    pub compromise: Compromise,
}

/// What the round did not avoid, the weightiest first. It holds for a round that was changed by hand too.
pub fn compromises<P: Copy + Ord>(round: &Round<P>, earlier: &[Round<P>]) -> Vec<Unavoided<P>> {
    let seats: Vec<_> = round.seats().collect();
    let players: Vec<P> = round.players().collect();
    let history = History::of(&players, earlier);
    let mut found = Vec::new();
    let mut note = |who: &[usize], compromise| {
        found.push(Unavoided { players: who.iter().map(|&index| players[index]).collect(), compromise });
    };

    let mut indices = 0..;
    for table in &round.tables {
        for (a, b) in pairs(&indices.by_ref().take(table.seats.len()).collect::<Vec<_>>()) {
            let times = history.meetings.between(a, b).unsigned_abs();
            if times > 0 {
                note(&[a, b], Compromise::Rematch { times });
            }
        }
    }

    let is_alien = |index: usize| seats.get(index).is_some_and(|seat| seat.side.is_alien());
    let aliens =
        |index: usize| history.turns[index].at(Side::Alien).unsigned_abs() + u32::from(is_alien(index));
    let fewest = (0..players.len()).map(aliens).min().unwrap_or(0);
    for index in (0..seats.len()).filter(|&index| is_alien(index) && aliens(index) > fewest + 1) {
        note(&[index], Compromise::AlienAgain { times: aliens(index), fewest });
    }

    for (index, seat) in seats.iter().enumerate().filter(|(_, seat)| !seat.side.is_alien()) {
        let turns = history.turns[index];
        if turns.at(seat.side) > 0 && Side::CHAPTERS.iter().any(|&chapter| turns.at(chapter) == 0) {
            note(&[index], Compromise::ChapterAgain { side: seat.side });
        }
    }

    let fewest = history.byes[..seats.len()].iter().copied().min().unwrap_or(0);
    for index in (seats.len()..players.len()).filter(|&index| history.byes[index] > fewest) {
        note(&[index], Compromise::ByeAgain { times: history.byes[index] + 1 });
    }
    found
}
