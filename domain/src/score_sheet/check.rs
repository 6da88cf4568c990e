use engine::{Allowance, Breach, Colour, Kind, Rule, Side, Weapon};
use serde::{Deserialize, Serialize};
use strum::VariantNames;
use utoipa::ToSchema;

use super::{Losses, ScoreSheet, SquadSheet, tokens};
use crate::campaign::{Career, TableRefusal, check_table};

/// Something on a sheet that cannot have happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SheetFault {
    Table { because: TableRefusal },
    Loadout { side: Side, breach: Breach },
    NotAnAlien { side: Side, kind: Kind },
    TooManyKills { kind: Kind, killed: u32, most: u32 },
    TooManyDrawn { needed: u32, most: u32 },
    TooManyLosses { side: Side },
    NoSuchSquad { side: Side },
}

impl SheetFault {
    pub fn rule(&self) -> Option<Rule> {
        match self {
            Self::Table { because } => because.rule(),
            Self::Loadout { breach, .. } => Some(breach.rule),
            Self::TooManyKills { .. } | Self::TooManyDrawn { .. } => Some(Rule::TokenSupply),
            Self::TooManyLosses { .. } => Some(Rule::SquadWeaponMix),
            Self::NotAnAlien { .. } | Self::NoSuchSquad { .. } => None,
        }
    }
}

impl ScoreSheet {
    /// Checks the sheet against the box, the mission's reinforcement `colours` and each side's career.
    ///
    /// [`Career::BEST`] leaves a side's allowance unchecked, as for a guest.
    pub fn check(&self, colours: &[Colour], career: impl Fn(Side) -> Career) -> Vec<SheetFault> {
        let table: Vec<(Side, Option<()>)> = self.sides().map(|side| (side, None)).collect();
        if let Err(because) = check_table(&table) {
            return vec![SheetFault::Table { because }];
        }
        let mut faults = Vec::new();
        for side in self.sides() {
            let breaches = self.breaches(side, career(side).allowance());
            faults.extend(breaches.into_iter().map(|breach| SheetFault::Loadout { side, breach }));
        }
        faults.extend(self.strangers());
        faults.extend(self.excess_kills(colours, career(Side::Alien)));
        faults.extend(self.excess_losses());
        faults
    }

    /// The least rank and awards with which a side can have played this game.
    pub fn needs(&self, side: Side, colours: &[Colour]) -> Career {
        let suffices = |career: Career| {
            self.breaches(side, career.allowance()).is_empty()
                && (!side.is_alien() || self.drawn(colours) <= tokens::draws(career))
        };
        let best = Career::BEST;
        Career {
            rank: (0..best.rank).find(|&rank| suffices(Career { rank, ..best })).unwrap_or(best.rank),
            awards: (0..best.awards)
                .find(|&awards| suffices(Career { awards, ..best }))
                .unwrap_or(best.awards),
        }
    }

    fn breaches(&self, side: Side, allowance: Allowance) -> Vec<Breach> {
        if side.is_alien() {
            return allowance.check_held(&self.held_events).err().into_iter().collect();
        }
        let loadout = self.squad(side).and_then(|squad| squad.loadout.as_ref());
        loadout.map(|loadout| loadout.check(side, allowance)).unwrap_or_default()
    }

    /// Sides that the sheet names though they are no squad of this game, and kills that are no aliens.
    fn strangers(&self) -> impl Iterator<Item = SheetFault> {
        let is_named = |side: &Side| {
            [self.primary, self.secondary].contains(&Some(*side))
                || self.squads.iter().any(|squad| squad.losses_to_marines.contains_key(side))
        };
        let absent = Side::ALL.into_iter().filter(is_named).filter(|&side| self.squad(side).is_none());
        let not_aliens = self.squads.iter().flat_map(|squad| {
            let kinds = squad.kills.keys().filter(|kind| !Kind::ALIENS.contains(kind));
            kinds.map(|&kind| SheetFault::NotAnAlien { side: squad.side, kind })
        });
        absent.map(|side| SheetFault::NoSuchSquad { side }).chain(not_aliens)
    }

    fn excess_kills(&self, colours: &[Colour], alien: Career) -> Vec<SheetFault> {
        let draws = tokens::draws(alien);
        let excess = |&kind: &Kind| {
            let most = tokens::supply(kind, colours) + tokens::drawable(kind, colours).min(draws);
            (self.kills(kind) > most).then(|| SheetFault::TooManyKills {
                kind,
                killed: self.kills(kind),
                most,
            })
        };
        let mut faults: Vec<_> = Kind::ALIENS.iter().filter_map(excess).collect();
        if faults.is_empty() && self.drawn(colours) > draws {
            faults.push(SheetFault::TooManyDrawn { needed: self.drawn(colours), most: draws });
        }
        faults
    }

    /// How many of the kills must have been tokens from outside the mission's colours.
    fn drawn(&self, colours: &[Colour]) -> u32 {
        Kind::ALIENS.iter().map(|&kind| self.kills(kind).saturating_sub(tokens::supply(kind, colours))).sum()
    }

    /// Out of Ammo makes a bolter marine of one heavy-weapon marine, once in a game.
    fn excess_losses(&self) -> impl Iterator<Item = SheetFault> {
        let mut out_of_ammo = 1;
        self.squads.iter().filter_map(move |squad| match squad.rearmed_losses() {
            Some(rearmed) if rearmed <= out_of_ammo => {
                out_of_ammo -= rearmed;
                None
            }
            _ => Some(SheetFault::TooManyLosses { side: squad.side }),
        })
    }
}

impl SquadSheet {
    /// How many more bolter marines it lost than it set out with, or `None` if it lost what it never had.
    fn rearmed_losses(&self) -> Option<u8> {
        let marines = Kind::Marine.miniatures();
        let (bolters, heavies) = self.loadout.as_ref().map_or((marines - 1, marines - 1), |loadout| {
            let bolters = loadout.marines.iter().filter(|&&weapon| weapon == Weapon::Bolter).count() as u8;
            (bolters, marines - bolters)
        });
        let Losses { bolter, heavy, commander } = self.all_losses();
        let possible = commander <= 1 && heavy <= heavies && bolter.saturating_add(heavy) <= marines;
        possible.then(|| bolter.saturating_sub(bolters))
    }
}
