//! The ways to play each event.

use super::play::Candidate;
use crate::judge::Table;
use crate::log::{EventPlay, Reference, Roll, Statement, Terms};
use crate::ship::{Piece, State};
use crate::{Event, FigureName, Order, Square};

impl Table {
    /// The bare event, and then the event on each target that it may have.
    pub(crate) fn event_candidates(&self, event: Event, held: bool) -> Vec<Candidate> {
        let playing = |terms| Statement::Event(EventPlay { event, either_defence: false, terms, held });
        let (picks, most) = self.event_picks(event);
        let targets =
            self.event_targets(event).into_iter().map(|(terms, about)| Candidate::new(playing(terms), about));
        [Candidate::picking(playing(Terms::None), picks, most)].into_iter().chain(targets).collect()
    }

    /// For an event that takes several squares, those that it may take, and how many.
    fn event_picks(&self, event: Event) -> (Vec<Square>, usize) {
        let blips = self.blip_squares();
        let swappable = self.alien_figures().filter(|piece| !piece.is_dreadnought());
        match event {
            Event::Redeploy if !blips.is_empty() => {
                let free =
                    self.ship.map().squares().filter(|&square| self.check_redeployment(square).is_ok());
                (blips.iter().copied().chain(free).collect(), 2 * blips.len().min(3))
            }
            Event::AlienTeleporter if swappable.clone().count() > 1 => {
                (swappable.map(|piece| piece.square).collect(), 2)
            }
            _ => (Vec::new(), 0),
        }
    }

    fn alien_figures(&self) -> impl Iterator<Item = &Piece> + Clone {
        self.ship.aboard().map(|(_, piece)| piece).filter(|piece| piece.name.is_none() && !piece.is_blip())
    }

    fn event_targets(&self, event: Event) -> Vec<(Terms, Option<Square>)> {
        let marines = self.ship.marines().filter(|(.., piece)| {
            piece.is_aboard() || matches!(piece.state, State::Waiting | State::Returned)
        });
        let marines = marines.map(|(_, name, piece)| (Reference::Name(FigureName::Marine(name)), piece));
        let stands = |piece: &Piece| piece.is_aboard().then_some(piece.square);
        let squads = self.squads.iter().copied();
        match event {
            Event::LureOfChaos | Event::BoobyTrap | Event::CorridorDefences | Event::RoomDefences => {
                let strikes = marines.flat_map(|(target, piece)| {
                    let lured_in_dock = event == Event::LureOfChaos && piece.is_docked();
                    let free =
                        if lured_in_dock { self.free_landing_squares(piece.side()) } else { Vec::new() };
                    let nowhere = free.is_empty().then_some(None);
                    let strike =
                        move |landing| (Terms::Strike { target, roll: Roll::BLANK, landing }, stands(piece));
                    free.into_iter().map(Some).chain(nowhere).map(strike)
                });
                strikes.collect()
            }
            Event::OutOfAmmo => {
                marines.map(|(target, piece)| (Terms::Figure(target), stands(piece))).collect()
            }
            Event::SuicideAndroid | Event::OrkMekaniak | Event::AlienElite | Event::GretchinBomber => self
                .alien_figures()
                .map(|piece| (Terms::Figure(piece.square.into()), Some(piece.square)))
                .collect(),
            Event::WeaponsJammed | Event::CommunicationsMalfunction | Event::ReportIn => {
                squads.map(|side| (Terms::Squad(side), None)).collect()
            }
            Event::EquipmentMalfunction => {
                let mut cards: Vec<_> = squads
                    .flat_map(|side| self.hand(side).equipment.iter().map(move |&card| (side, card)))
                    .collect();
                cards.sort();
                cards.dedup();
                cards.into_iter().map(|(side, card)| (Terms::Equipment(side, card), None)).collect()
            }
            Event::NewOrders | Event::BattlePlan => squads
                .flat_map(|side| Order::of(side).map(move |order| (Terms::Orders(vec![(side, order)]), None)))
                .collect(),
            Event::MasterControl => {
                let doors = self
                    .ship
                    .map()
                    .doors()
                    .map(|door| (!self.ship.terrain().is_open(door.number), door.squares[0], door.edge));
                doors.map(|door| (Terms::Doors(vec![door]), Some(door.1))).collect()
            }
            Event::Genestealer | Event::MothershipScan => self
                .event_squares(event)
                .into_iter()
                .map(|square| (Terms::Square(square), Some(square)))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The squares beside a marine for a genestealer, and one blip's square on each board for a scan.
    fn event_squares(&self, event: Event) -> Vec<Square> {
        let beside_marines =
            self.ship.marines_aboard().flat_map(|(.., piece)| self.ship.terrain().neighbours(piece.square));
        let is_scan = event == Event::MothershipScan;
        let mut squares = if is_scan { self.blip_squares() } else { beside_marines.collect() };
        let key = |square: &Square| (self.ship.map().board(*square), (!is_scan).then_some(*square));
        squares.sort_by_key(key);
        squares.dedup_by_key(|square| key(square));
        squares
    }
}
