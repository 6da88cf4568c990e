//! The alien tokens that squads can take in one mission.

use std::iter;

use engine::{Colour, Event, Kind};

use crate::campaign::Career;

/// The tokens that Alien Task Force draws.
pub(super) const TASK_FORCE: u32 = 2;

/// The most of a kind that can be killed with no token drawn from outside the mission's colours.
pub(super) fn supply(kind: Kind, colours: &[Colour]) -> u32 {
    match kind.colour() {
        Some(colour) if colours.contains(&colour) => 2 * u32::from(kind.tokens()),
        Some(_) => kind.tokens().into(),
        None if kind == Kind::Genestealer => Event::Genestealer.copies().into(),
        None => 0,
    }
}

/// The tokens of a kind that lie outside the mission's colours, for marks and the Task Force to draw.
pub(super) fn drawable(kind: Kind, colours: &[Colour]) -> u32 {
    supply(kind, Colour::ALL) - supply(kind, colours)
}

/// How many tokens this alien can draw.
pub(super) fn draws(alien: Career) -> u32 {
    u32::from(alien.allowance().reinforcements) + TASK_FORCE
}

/// What all tokens together are worth, with the most draws and the luckiest.
pub(super) fn most_points(colours: &[Colour]) -> i32 {
    let tokens = |count: fn(Kind, &[Colour]) -> u32| {
        Kind::ALIENS
            .iter()
            .flat_map(move |&kind| iter::repeat_n(kind.points(), count(kind, colours) as usize))
    };
    let mut drawn: Vec<i32> = tokens(drawable).collect();
    drawn.sort_unstable();
    tokens(supply).chain(drawn.into_iter().rev().take(draws(Career::BEST) as usize)).sum()
}
