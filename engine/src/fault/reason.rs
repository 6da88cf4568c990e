use serde::{Deserialize, Serialize};

use crate::{Rule, Side, Weapon};

/// What exactly was wrong and, where it can be said, what would have been legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema), schema(as = FaultReason))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    NotForCommander { weapon: Weapon },
    NotForMarine { weapon: Weapon },
    NoBolter,
    NoHeavyWeapon,
    HeavyWeaponTwice { weapon: Weapon },
    OtherChaptersCard { side: Side, card: Rule },
    TooManyCopies { card: Rule, copies: u8 },
    TooMuchEquipment { side: Side, taken: usize, allowed: u8 },
    TooManyOrders { side: Side, taken: usize, allowed: u8 },
    TooManyHeld { taken: usize, allowed: u8 },
    TargeterNotSet,
    TargeterWithoutBearer { weapon: Weapon },
}
