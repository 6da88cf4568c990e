//! Where the dreadnought can stand, whom it crushes, and the weapons that it loses.

use super::score::Blow;
use super::{Ruling, Table, forbid};
use crate::log::Arrival;
use crate::ship::Id;
use crate::{Cause, Kind, MarkRole, Reason, Rule, Square, Weapon};

pub(super) fn check_weapons(arrival: &Arrival) -> Ruling {
    let wrong =
        arrival.weapons.is_some_and(|[one, other]| one == other || !one.is_heavy() || !other.is_heavy());
    forbid(wrong, Reason::NeedsTwoHeavyWeapons, Rule::DreadnoughtLosesWeapon)
}

impl Table {
    /// The four squares from a top left one, if the dreadnought could stop on them.
    pub(super) fn footprint(&self, square: Square) -> Ruling<[Square; 4]> {
        let terrain = self.ship.terrain();
        let block = square.block().filter(|_| terrain.fits_block(square));
        let block = block
            .ok_or_else(|| Reason::DoesNotFit { square }.under(Rule::DreadnoughtFootprint).at(square))?;
        let astride =
            forbid(terrain.splits_block(square), Reason::AstrideDoor { square }, Rule::DreadnoughtDoorway);
        astride.map(|()| block).map_err(|breach| breach.at(square))
    }

    /// The pieces that a dreadnought revealed from that blip would crush, if the place is a possible one.
    fn underfoot(&self, blip: Square, corner: Square) -> Ruling<Vec<Id>> {
        let holds_blip = blip.blocks_around().any(|place| place == corner);
        forbid(!holds_blip, Reason::AwayFromBlip { square: corner, blip }, Rule::DreadnoughtFootprint)?;
        let others = self.footprint(corner)?.into_iter().filter(|&square| square != blip);
        let pieces: Vec<_> = others.filter_map(|square| self.ship.at(square)).collect();
        match pieces.iter().find_map(|&id| self.ship[id].name.zip(Some(self.ship[id].square))) {
            Some((marine, square)) => {
                Err(Reason::CrushesMarine { marine }.under(Rule::MarineNeverCrushed).at(square))
            }
            None => Ok(pieces),
        }
    }

    /// The places among which the alien picks: the free ones, or with none free, all that are possible.
    pub(crate) fn dreadnought_places(&self, blip: Square) -> Vec<Square> {
        let crushed = |corner| Some((corner, !self.underfoot(blip, corner).ok()?.is_empty()));
        let possible: Vec<_> = blip.blocks_around().filter_map(crushed).collect();
        let must_crush = possible.iter().all(|&(_, crushes)| crushes);
        possible.into_iter().filter(|&(_, crushes)| crushes == must_crush).map(|(corner, _)| corner).collect()
    }

    /// Clears the place that the alien picked, and gives the corner at which the dreadnought appears.
    pub(super) fn make_room(&mut self, blip: Square, picked: Option<Square>) -> Option<Square> {
        let places = self.dreadnought_places(blip);
        let ruling = match picked {
            None => forbid(
                !places.is_empty(),
                Reason::PlaceMissing { places: places.clone() },
                Rule::DreadnoughtFootprint,
            ),
            Some(corner) => self.underfoot(blip, corner).and_then(|_| {
                forbid(
                    !places.contains(&corner),
                    Reason::CrushesNeedlessly { places: places.clone() },
                    Rule::DreadnoughtCrush,
                )
            }),
        };
        self.note(ruling.map_err(|breach| breach.marking(MarkRole::Legal, places.iter().copied())));
        let corner = picked.filter(|corner| corner.block().is_some()).or(places.first().copied())?;
        for id in self.underfoot(blip, corner).unwrap_or_default() {
            self.due.retain(|&due| due != id);
            self.destroy(id, Blow::of_alien(Cause::Crushed));
        }
        Some(corner)
    }

    pub(super) fn lose_weapon(&mut self, weapon: Weapon) -> Ruling {
        // A piece that the log has lost track of may be the dreadnought.
        if self.ship.has_spare(Kind::Dreadnought) && self.ship.pieces().any(|(_, piece)| piece.is_doubtful())
        {
            self.excuse();
        }
        let wounded = self
            .ship
            .of_kind(Kind::Dreadnought)
            .find(|(_, piece)| piece.owes_loss() && piece.came_with(weapon));
        let (id, _) =
            wounded.ok_or_else(|| Reason::NoWeaponToLose { weapon }.under(Rule::DreadnoughtLosesWeapon))?;
        self.ship[id].lost = Some(weapon);
        Ok(())
    }

    /// Whether the dreadnought can fire one of the heavy weapons that it came with.
    pub(super) fn check_mount(&mut self, id: Id, weapon: Weapon) -> Ruling {
        let piece = &mut self.ship[id];
        if !piece.heavy_weapons().any(|own| own == weapon) {
            return Err(Reason::WeaponLost { weapon }.under(Rule::DreadnoughtLosesWeapon));
        }
        let unpicked = piece.owes_loss();
        if unpicked {
            piece.lost = piece.heavy_weapons().find(|&own| own != weapon);
        }
        forbid(unpicked, Reason::LossNotPicked, Rule::DreadnoughtLosesWeapon)
    }
}
