//! The tables of a campaign's club night, where each player's side is not the seater's to choose.

mod lineup;
mod tables;
#[cfg(test)]
mod tests;

use engine::Side;
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::seating::Round;

/// Somebody who came, with what the campaign allows him and what earlier nights gave him.
#[derive(Clone, Copy, Debug)]
pub struct Attendee<P> {
    pub player: P,
    pub chapter: Option<Side>,
    /// He has an alien's career, or the campaign has one that everybody shares.
    pub may_be_alien: bool,
    pub alien_turns: u32,
    pub nights_sat_out: u32,
}

/// Why somebody has no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema, strum::VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SitOut {
    /// Every chair is taken, and it was his turn.
    TablesFull,
    /// Each table has his side already.
    SideTaken { side: Side },
    /// He has no seat in the campaign.
    NoCareer,
    /// Nobody who came can play against him.
    NoGame,
    /// There is a chair for him, but the organiser took him off it.
    ByHand,
}

/// One club night.
pub struct Night<'a, P> {
    pub attendees: &'a [Attendee<P>],
    /// The most tables that can be laid.
    pub boxes: Option<usize>,
    /// The players of each of the campaign's earlier games.
    pub earlier_games: &'a [Vec<P>],
    pub seed: u64,
}

impl<P: Copy + Ord> Night<'_, P> {
    /// Seats as many as possible at as few tables as possible. Those who have sat out most are seated first,
    /// the alien goes to those who have had it least, and those who have met least play together.
    pub fn seat(&self) -> Round<P> {
        let mut queue = self.attendees.to_vec();
        Rng::with_seed(self.seed).shuffle(&mut queue);
        queue.sort_by_key(|attendee| std::cmp::Reverse(attendee.nights_sat_out));
        let lineup = lineup::choose(&queue, self.boxes);
        let has_seat = |player: &P| lineup.iter().any(|seat| seat.player == *player);
        let byes = self.attendees.iter().map(|attendee| attendee.player).filter(|p| !has_seat(p)).collect();
        Round { tables: tables::lay(lineup, self.earlier_games), byes }
    }
}

impl<P: Copy + Eq> Attendee<P> {
    /// Why he is not at any of these tables.
    pub fn sits_out(&self, round: &Round<P>) -> SitOut {
        let tables = round.open_tables().count();
        let is_free = |side| round.seats().filter(|seat| seat.side == side).count() < tables;
        match self.chapter.or(self.may_be_alien.then_some(Side::Alien)) {
            None => SitOut::NoCareer,
            Some(_) if tables == 0 => SitOut::NoGame,
            Some(side) if is_free(side) => SitOut::ByHand,
            Some(side) if Side::CHAPTERS.into_iter().any(is_free) => SitOut::SideTaken { side },
            Some(_) => SitOut::TablesFull,
        }
    }
}

/// The mission for a table: the earliest in the campaign's sequence that its players have played least.
pub fn mission_for<M>(sequence: &[M], times_played: impl Fn(&M) -> usize) -> Option<&M> {
    sequence.iter().min_by_key(|mission| times_played(mission))
}
