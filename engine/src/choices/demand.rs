use serde::Serialize;

use crate::judge::Table;
use crate::{Event, FigureName, Kind, Square, Weapon};

/// Something that the rules ask for. The [plays](crate::Choices::plays) have the lines that answer it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Demand {
    /// The blip there is revealed next, as one of these kinds. A dreadnought would take one of these `places`.
    #[non_exhaustive]
    Reveal { square: Square, kinds: Vec<Kind>, places: Vec<Square> },
    /// The alien's turn starts with an event.
    Event,
    /// The event makes that figure act first, until it has exploded or fired.
    #[non_exhaustive]
    Act { figure: FigureName, event: Event },
    /// If that marine ends his activation here he scans, and the alien puts so many blips on some of these squares.
    #[non_exhaustive]
    Scan { figure: FigureName, squares: Vec<Square>, least: usize, most: usize },
    /// The alien must reinforce before his turn ends.
    Reinforce,
    /// The wounded dreadnought loses one of these before it next fires a heavy weapon.
    #[non_exhaustive]
    PickLoss { weapons: Vec<Weapon> },
    /// The game ends with this turn.
    End,
}

impl Table {
    pub(super) fn demands(&self) -> Vec<Demand> {
        let reveals = self.due.iter().map(|&id| {
            let square = self.ship[id].square;
            Demand::Reveal {
                square,
                kinds: self.hidden_kinds().collect(),
                places: self.places_to_appear(square),
            }
        });
        let act = self.doomed().map(|(id, event)| Demand::Act { figure: self.ship[id].figure_name(), event });
        let scan = self.scanner().map(|(id, board)| {
            let squares: Vec<_> = self.hiding_places(board).collect();
            let (least, most) = (self.blips_owed(board), squares.len().min(self.supply.blips.into()));
            Demand::Scan { figure: self.ship[id].figure_name(), squares, least, most }
        });
        let reinforce =
            self.turn.side.is_some_and(|side| side.is_alien()) && self.check_reinforced_enough().is_err();
        let weapons: Vec<_> = self.weapons_to_lose().collect();
        let others = [
            self.turn.owes_event.then_some(Demand::Event),
            act,
            scan,
            reinforce.then_some(Demand::Reinforce),
            (!weapons.is_empty()).then_some(Demand::PickLoss { weapons }),
            self.must_end().then_some(Demand::End),
        ];
        reveals.chain(others.into_iter().flatten()).collect()
    }

    /// What a blip may still turn out to be.
    pub(crate) fn hidden_kinds(&self) -> impl Iterator<Item = Kind> {
        Kind::ALIENS.iter().copied().filter(|&kind| self.supply.hidden(kind) > 0)
    }

    pub(super) fn places_to_appear(&self, blip: Square) -> Vec<Square> {
        if self.ship.has_spare(Kind::Dreadnought) { self.dreadnought_places(blip) } else { Vec::new() }
    }

    pub(crate) fn weapons_to_lose(&self) -> impl Iterator<Item = Weapon> {
        let wounded = self.ship.of_kind(Kind::Dreadnought).filter(|(_, piece)| piece.owes_loss());
        wounded.flat_map(|(_, piece)| piece.heavy_weapons())
    }
}
