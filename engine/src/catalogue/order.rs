use crate::Side;
use crate::vocabulary::vocabulary;

vocabulary! {
    /// An order card. A chapter has one copy of each of its orders.
    #[non_exhaustive]
    #[cfg_attr(feature = "utoipa", schema(as = OrderCard))]
    pub enum Order {
        Fire,
        MoveIt,
        BySections,
        CloseAssault,
        PhotonGrenades,
        HeavyWeapon,
    }
}

impl Order {
    /// The chapters that have it.
    pub const fn chapters(self) -> &'static [Side] {
        match self {
            Self::Fire | Self::MoveIt => &Side::CHAPTERS,
            Self::BySections => &[Side::Ultramarines, Side::ImperialFists],
            Self::CloseAssault => &[Side::Ultramarines, Side::BloodAngels],
            Self::PhotonGrenades => &[Side::BloodAngels],
            Self::HeavyWeapon => &[Side::ImperialFists],
        }
    }

    /// A chapter's four orders.
    pub fn of(chapter: Side) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |order| order.chapters().contains(&chapter))
    }
}
