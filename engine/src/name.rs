use std::fmt;
use std::str::FromStr;

use crate::vocabulary::written_as_text;
use crate::{Kind, Side, Square};

/// A member of a squad, written `UMC` for the commander and `UM1` to `UM4` for the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Marine {
    side: Side,
    number: u8,
}

written_as_text!(Marine, "MarineName", "UM3");

impl Marine {
    /// A chapter's commander and then its four marines. The alien has none.
    pub fn squad(side: Side) -> impl Iterator<Item = Self> {
        (0..5).map(move |number| Self { side, number }).filter(move |_| !side.is_alien())
    }

    pub(crate) fn commander(side: Side) -> Self {
        Self { side, number: 0 }
    }

    pub(crate) fn kind(self) -> Kind {
        if self.is_commander() { Kind::Commander } else { Kind::Marine }
    }

    /// His chapter.
    pub fn side(self) -> Side {
        self.side
    }

    /// His place in the `squad` line: 0 for the commander, then 1 to 4.
    pub fn number(self) -> u8 {
        self.number
    }

    /// Whether he is the commander.
    pub fn is_commander(self) -> bool {
        self.number == 0
    }
}

impl fmt::Display for Marine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.side.initials(), char::from(b"C1234"[usize::from(self.number)]))
    }
}

impl FromStr for Marine {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let marine = || {
            let (initials, number) = text.split_at_checked(2)?;
            let side =
                Side::CHAPTERS.into_iter().find(|side| side.initials().eq_ignore_ascii_case(initials))?;
            match number.as_bytes() {
                [b'c' | b'C'] => Some(Self::commander(side)),
                [digit @ b'1'..=b'4'] => Some(Self { side, number: digit - b'0' }),
                _ => None,
            }
        };
        marine().ok_or(strum::ParseError::VariantNotFound)
    }
}

/// How the strict notation names a figure: a marine by his name, any other by its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FigureName {
    /// Such as `UM3`.
    Marine(Marine),
    /// Such as `k7`.
    Square(Square),
}

written_as_text!(FigureName, "FigureName", "UM3");

impl fmt::Display for FigureName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Marine(marine) => marine.fmt(f),
            Self::Square(square) => square.fmt(f),
        }
    }
}

impl FromStr for FigureName {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self::Square).or_else(|_| text.parse().map(Self::Marine))
    }
}
