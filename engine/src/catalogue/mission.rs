use super::Colour::{self, Blue, Green, Grey};
use crate::vocabulary::vocabulary;

vocabulary! {
    /// How a mission settles the squads' order of play.
    #[non_exhaustive]
    #[cfg_attr(feature = "utoipa", schema(as = MissionSeating))]
    pub enum Seating {
        /// Ultramarines, Imperial Fists, Blood Angels.
        Fixed,
        /// As the players sit, which the log says.
        AsSeated,
        /// Drawn by lot.
        ByLot,
    }
}

vocabulary! {
    /// One of a mission's two objectives.
    #[non_exhaustive]
    pub enum Objective {
        Primary,
        Secondary,
    }
}

impl Objective {
    /// What it is worth.
    pub const fn points(self) -> i32 {
        match self {
            Self::Primary => 30,
            Self::Secondary => 15,
        }
    }
}

/// One of the twelve missions of the mission book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mission {
    /// From 1 to 12.
    pub number: u8,
    /// Its English name.
    pub name: &'static str,
    /// How the squads' order of play is settled.
    pub seating: Seating,
    colours: [&'static [Colour]; 3],
}

const fn mission(
    number: u8,
    name: &'static str,
    seating: Seating,
    colours: [&'static [Colour]; 3],
) -> Mission {
    Mission { number, name, seating, colours }
}

impl Mission {
    /// The twelve, in order.
    pub const ALL: &'static [Self] = &[
        mission(1, "Seek and Destroy", Seating::Fixed, [&[]; 3]),
        mission(2, "Clearing Action", Seating::Fixed, [&[]; 3]),
        mission(3, "Interception", Seating::AsSeated, [&[Green]; 3]),
        mission(4, "Diversionary Action", Seating::AsSeated, [&[Green]; 3]),
        mission(5, "Clearing Up", Seating::AsSeated, [&[Green], &[Green, Blue], &[Green, Blue]]),
        mission(6, "Chaos Marines", Seating::AsSeated, [&[Blue], &[Blue, Grey], &[Blue, Grey]]),
        mission(7, "Secure Loading Bay", Seating::AsSeated, [&[Green], &[Green, Blue], &[Green, Blue]]),
        mission(8, "Withdrawal", Seating::ByLot, [Colour::ALL; 3]),
        mission(9, "Destroy Command Centre", Seating::AsSeated, [&[Blue], &[Blue, Grey], &[Blue, Grey]]),
        mission(10, "Disable Defense Shield", Seating::AsSeated, [&[Blue], &[Blue, Grey], &[Blue, Grey]]),
        mission(11, "Eliminate Alien Command", Seating::AsSeated, [&[Green], &[Green, Grey], Colour::ALL]),
        mission(12, "Assault", Seating::AsSeated, [&[Green], &[Green, Blue], Colour::ALL]),
    ];

    /// The mission with that number.
    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|mission| mission.number == number)
    }

    /// The colours of which the alien has every reinforcement token, against so many squads.
    pub fn reinforcements(self, squads: usize) -> &'static [Colour] {
        self.colours[squads.clamp(1, 3) - 1]
    }
}
