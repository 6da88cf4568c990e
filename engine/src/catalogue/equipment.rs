use std::fmt;
use std::str::FromStr;

use super::Weapon;
use crate::Side;
use crate::vocabulary::{vocabulary, written_as_text};

vocabulary! {
    /// A kind of equipment card.
    #[non_exhaustive]
    pub enum Equipment {
        Targeter,
        BoltPistols,
        MeltaBomb,
        BlindGrenades,
        BioScanner,
        DigitalWeapons,
        MediKit,
        BionicArm,
        ForceField,
        CloseAssaultBlades,
        CombiWeapon,
        BionicEye,
        Suspensors,
    }
}

impl Equipment {
    /// The chapters that have it.
    pub const fn chapters(self) -> &'static [Side] {
        match self {
            Self::Targeter | Self::BoltPistols | Self::MeltaBomb | Self::BlindGrenades => &Side::CHAPTERS,
            Self::BioScanner | Self::DigitalWeapons | Self::MediKit => &[Side::Ultramarines],
            Self::BionicArm | Self::ForceField | Self::CloseAssaultBlades => &[Side::BloodAngels],
            Self::CombiWeapon | Self::BionicEye | Self::Suspensors => &[Side::ImperialFists],
        }
    }

    /// How many copies each of those chapters has.
    pub const fn copies(self) -> u8 {
        if matches!(self, Self::Targeter) { 2 } else { 1 }
    }

    /// A chapter's kinds of equipment.
    pub fn of(chapter: Side) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |card| card.chapters().contains(&chapter))
    }
}

/// An equipment card as a squad takes it, written `medi-kit` or `targeter:plasma-gun`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EquipmentCard {
    /// Which card it is.
    pub equipment: Equipment,
    /// The weapon that a targeter is set on.
    pub weapon: Option<Weapon>,
}

written_as_text!(EquipmentCard, "EquipmentCard", "targeter:plasma-gun");

impl EquipmentCard {
    /// A targeter set on a weapon.
    pub const fn targeter(weapon: Weapon) -> Self {
        Self { equipment: Equipment::Targeter, weapon: Some(weapon) }
    }
}

impl From<Equipment> for EquipmentCard {
    fn from(equipment: Equipment) -> Self {
        Self { equipment, weapon: None }
    }
}

impl fmt::Display for EquipmentCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.equipment)?;
        self.weapon.map_or(Ok(()), |weapon| write!(f, ":{weapon}"))
    }
}

impl FromStr for EquipmentCard {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.strip_prefix("targeter:") {
            Some(weapon) => weapon.parse().map(Self::targeter),
            None => text.parse::<Equipment>().map(Self::from),
        }
    }
}
