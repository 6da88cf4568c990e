use serde::{Deserialize, Serialize};
use uuid::Uuid;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub Uuid);

        impl $name {
            /// The id of the item at this index, where nothing is stored.
            pub fn numbered(index: usize) -> Self {
                Self(Uuid::from_u128(index as u128))
            }
        }
    };
}

id! {
    /// A career in a campaign.
    SeatId
}
id! {
    /// A game, a trade or a grant in the ledger.
    EntryId
}
id! {
    /// Somebody who holds a seat or plays one.
    PersonId
}
