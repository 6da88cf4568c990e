use engine::Side;
use serde::{Deserialize, Serialize};

/// One sitting: its tables, and who has no seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Round<P> {
    pub tables: Vec<Table<P>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub byes: Vec<P>,
}

/// The seats of one game, in the default order of play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Table<P> {
    pub seats: Vec<Seat<P>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Seat<P> {
    pub player: P,
    pub side: Side,
}

/// Where an organiser can put a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Tables count from 1.
    Chair { table: usize, side: Side },
    /// Out of this round.
    Bench,
}

/// Why a player cannot be moved there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema, strum::VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum MoveRefusal {
    NoSuchTable { table: usize },
    TableNeedsAlien { table: usize },
    TableNeedsSquad { table: usize },
}

impl<P: Copy + Eq> Table<P> {
    pub fn new(mut seats: Vec<Seat<P>>) -> Self {
        seats.sort_by_key(|seat| seat.side);
        Self { seats }
    }

    pub fn players(&self) -> impl Iterator<Item = P> {
        self.seats.iter().map(|seat| seat.player)
    }

    fn check(&self, table: usize) -> Result<(), MoveRefusal> {
        if !self.seats.iter().any(|seat| seat.side.is_alien()) {
            Err(MoveRefusal::TableNeedsAlien { table })
        } else if self.seats.len() < 2 {
            Err(MoveRefusal::TableNeedsSquad { table })
        } else {
            Ok(())
        }
    }
}

impl<P: Copy + Eq> Round<P> {
    pub fn seats(&self) -> impl Iterator<Item = &Seat<P>> {
        self.tables.iter().flat_map(|table| &table.seats)
    }

    /// Where the player is. One who is not in the round is on the bench.
    pub fn place_of(&self, player: P) -> Place {
        (1..)
            .zip(&self.tables)
            .find_map(|(table, Table { seats })| {
                let seat = seats.iter().find(|seat| seat.player == player)?;
                Some(Place::Chair { table, side: seat.side })
            })
            .unwrap_or(Place::Bench)
    }

    /// The round with the player in that place, and whoever sat there in his.
    pub fn with_move(&self, player: P, to: Place) -> Result<Self, MoveRefusal> {
        let mut round = self.clone();
        let from = self.place_of(player);
        round.lift(player);
        if let Some(displaced) = round.occupant(to) {
            round.lift(displaced);
            round.put(displaced, from)?;
        }
        round.put(player, to)?;
        (1..).zip(&round.tables).try_for_each(|(number, table)| table.check(number))?;
        Ok(round)
    }

    fn occupant(&self, place: Place) -> Option<P> {
        let Place::Chair { table, side } = place else { return None };
        let seats = &self.tables.get(table.checked_sub(1)?)?.seats;
        seats.iter().find(|seat| seat.side == side).map(|seat| seat.player)
    }

    fn lift(&mut self, player: P) {
        self.byes.retain(|&other| other != player);
        for table in &mut self.tables {
            table.seats.retain(|seat| seat.player != player);
        }
    }

    fn put(&mut self, player: P, place: Place) -> Result<(), MoveRefusal> {
        match place {
            Place::Bench => self.byes.push(player),
            Place::Chair { table, side } => {
                let found = table.checked_sub(1).and_then(|index| self.tables.get_mut(index));
                let seats = &mut found.ok_or(MoveRefusal::NoSuchTable { table })?.seats;
                seats.push(Seat { player, side });
                seats.sort_by_key(|seat| seat.side);
            }
        }
        Ok(())
    }
}
