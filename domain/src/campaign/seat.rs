use std::collections::HashMap;

use engine::Side;
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use utoipa::ToSchema;

use super::{CampaignRule, ChapterChange, HouseRules, PersonId, SeatId};

/// A career in a campaign: a side, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub id: SeatId,
    pub side: Side,
    /// `None` for the alien that different people play from week to week.
    pub holder: Option<PersonId>,
    /// It has left the campaign. Its games stay, and it may come back.
    pub retired: bool,
}

/// Why somebody cannot have a seat, or play a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SeatRefusal {
    SquadIsFixed { held: Side, wanted: Side },
    RetireFirst { held: Side, wanted: Side },
    AlreadySeated { side: Side },
    NotSeated { side: Side },
    OnlyAlienIsShared,
    SecondSharedAlien,
}

impl SeatRefusal {
    pub fn rule(self) -> Option<CampaignRule> {
        matches!(self, Self::SquadIsFixed { .. } | Self::RetireFirst { .. })
            .then_some(CampaignRule::SquadIsFixed)
    }
}

/// Checks all of a campaign's seats, retired ones too. A refusal comes with the later seat of the two.
pub fn check_seats(seats: &[Seat], rules: &HouseRules) -> Result<(), (SeatId, SeatRefusal)> {
    let mut by_holder: HashMap<Option<PersonId>, Vec<&Seat>> = HashMap::new();
    for seat in seats {
        if seat.holder.is_none() && !seat.side.is_alien() {
            return Err((seat.id, SeatRefusal::OnlyAlienIsShared));
        }
        let earlier = by_holder.entry(seat.holder).or_default();
        if let Some(refusal) = earlier.iter().find_map(|held| clash(held, seat, rules)) {
            return Err((seat.id, refusal));
        }
        earlier.push(seat);
    }
    Ok(())
}

fn clash(first: &Seat, second: &Seat, rules: &HouseRules) -> Option<SeatRefusal> {
    let (held, wanted) = (first.side, second.side);
    if first.holder.is_none() {
        Some(SeatRefusal::SecondSharedAlien)
    } else if held == wanted {
        Some(SeatRefusal::AlreadySeated { side: held })
    } else if held.is_alien() || wanted.is_alien() {
        None
    } else if rules.chapter_change == ChapterChange::Never {
        Some(SeatRefusal::SquadIsFixed { held, wanted })
    } else {
        (!first.retired && !second.retired).then_some(SeatRefusal::RetireFirst { held, wanted })
    }
}

/// The career that moves when this person plays this side: his own, or else the shared alien's.
///
/// A retired seat is found too, after any that is in play, as its old games can still be corrected.
pub fn seat_for(seats: &[Seat], person: PersonId, side: Side) -> Result<&Seat, SeatRefusal> {
    let his = |seat: &&Seat| seat.holder == Some(person);
    let playable = seats.iter().filter(|seat| seat.side == side && (his(seat) || seat.holder.is_none()));
    playable.min_by_key(|seat| (seat.retired, seat.holder.is_none())).ok_or_else(|| {
        match seats.iter().filter(his).find(|seat| !seat.side.is_alien() && !side.is_alien()) {
            Some(squad) => SeatRefusal::SquadIsFixed { held: squad.side, wanted: side },
            None => SeatRefusal::NotSeated { side },
        }
    })
}
