use crate::geometry::Stretch;
use crate::vocabulary::vocabulary;
use crate::{Direction, Square};

vocabulary! {
    /// One of the four printed boards. The names are this project's own.
    #[non_exhaustive]
    #[cfg_attr(feature = "utoipa", schema(as = PrintedBoard))]
    pub enum Board {
        CommandCentre,
        LoadingRoom,
        MachineRoom,
        ReactorRoom,
    }
}

impl Board {
    /// The squares along each side of a board.
    pub const SIZE: u8 = 12;

    fn plan(self) -> &'static Plan {
        match self {
            Self::CommandCentre => &COMMAND_CENTRE,
            Self::LoadingRoom => &LOADING_ROOM,
            Self::MachineRoom => &MACHINE_ROOM,
            Self::ReactorRoom => &REACTOR_ROOM,
        }
    }

    /// The room that holds a square of the unturned board, or `None` in a corridor.
    pub(super) fn room(self, square: Square) -> Option<u8> {
        Some(self.plan().rows[usize::from(square.row())][usize::from(square.column())])
            .filter(|&sign| sign != b'.')
    }

    /// The doors of the unturned board.
    pub(super) fn doors(self) -> impl Iterator<Item = (Stretch, Direction)> {
        let door = |edge: Direction, along: Direction| {
            move |first: &&str| {
                let first: Square = first.parse().ok()?;
                Some((Stretch::between(first, first.towards(along)?), edge))
            }
        };
        let north = self.plan().north_doors.iter().filter_map(door(Direction::North, Direction::East));
        north.chain(self.plan().west_doors.iter().filter_map(door(Direction::West, Direction::South)))
    }
}

/// A dot is corridor and each letter one room; a wall parts squares with different signs.
/// Each door is two squares wide, and is given by the first of them.
struct Plan {
    rows: [&'static [u8; 12]; 12],
    north_doors: &'static [&'static str],
    west_doors: &'static [&'static str],
}

#[rustfmt::skip]
const COMMAND_CENTRE: Plan = Plan {
    rows: [
        b"AAAAA.......",
        b"AAAAA.......",
        b"AAAAABBBBB..",
        b"AAAAABBBBB..",
        b"AAAAABBBBB..",
        b"CCCCC.......",
        b"CCCCC.......",
        b"CCCCC..SSSSS",
        b"..CCC..SSSSS",
        b"..CCC..SSSSS",
        b".......SSSSS",
        b".......SSSSS",
    ],
    north_doors: &["g3", "b6", "j8", "d11"],
    west_doors: &[],
};

#[rustfmt::skip]
const LOADING_ROOM: Plan = Plan {
    rows: [
        b"AAAA........",
        b"AAAA........",
        b"AAAA..BBBB..",
        b"AAAA..BBBB..",
        b"AAAA..BBBB..",
        b"......BBBB..",
        b"......BBBB..",
        b"SSSSSCCCCDDD",
        b"SSSSSCCCCDDD",
        b"SSSSSCCCCDDD",
        b"SSSSSCCCCDDD",
        b"SSSSSCCCCDDD",
    ],
    north_doors: &["h3", "b6", "b8", "h8"],
    west_doors: &["f10", "j10"],
};

#[rustfmt::skip]
const MACHINE_ROOM: Plan = Plan {
    rows: [
        b"AAAAA..BBBBB",
        b"AAAAA..BBBBB",
        b"AAAAA..BBBBB",
        b"AAAAA..CCCCC",
        b"AAAAA..CCCCC",
        b".......CCCCC",
        b".......CCCCC",
        b"DDDEEEESSSSS",
        b"DDDEEEESSSSS",
        b"DDDEEEESSSSS",
        b"DDDEEEESSSSS",
        b"DDDEEEESSSSS",
    ],
    north_doors: &["j4", "e8", "j8"],
    west_doors: &["f2", "h2", "h5", "d10", "h10"],
};

#[rustfmt::skip]
const REACTOR_ROOM: Plan = Plan {
    rows: [
        b"AAAABBBBCCCC",
        b"AAAABBBBCCCC",
        b"AAAABBBBCCCC",
        b"AAAABBBBCCCC",
        b"AAAABBBBCCCC",
        b"............",
        b"............",
        b"DDDDD..SSSSS",
        b"DDDDD..SSSSS",
        b"DDDDD..SSSSS",
        b"DDDDD..SSSSS",
        b"DDDDD..SSSSS",
    ],
    north_doors: &["b6", "f6", "j6"],
    west_doors: &["i2", "f9", "h9"],
};
