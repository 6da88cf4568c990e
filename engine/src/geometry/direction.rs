use crate::vocabulary::vocabulary;

vocabulary! {
    /// An edge of a square. North is up.
    pub enum Direction {
        North,
        East,
        South,
        West,
    }
}

impl Direction {
    /// The edge across from this one.
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// This edge after so many quarter turns clockwise.
    pub(crate) fn turned(self, quarters: u8) -> Self {
        Self::ALL[(self as usize + usize::from(quarters)) % 4]
    }
}
