use std::collections::HashMap;

use domain::Name;
use domain::campaign::{Entry, EntryId, Event, HouseRules, Participant, PersonId, Seat, SeatId, check_seats};
use engine::Side;

use crate::{Deed, Fault, Item, Player, Problem, Results, Score};

/// A spreadsheet's results as a campaign of their own, ready to be folded.
#[derive(Debug, Default)]
pub struct Season {
    pub seats: Vec<Seat>,
    pub ledger: Vec<Entry>,
    /// Each seat's name as it was first written, and the row where.
    origins: HashMap<SeatId, (Name, Option<usize>)>,
    rows: HashMap<EntryId, usize>,
    people: HashMap<String, PersonId>,
    seat_of: HashMap<(Option<PersonId>, Side), usize>,
}

impl Season {
    pub fn new(results: &Results, rules: &HouseRules) -> Result<Self, Problem> {
        let mut season = Self::default();
        for player in &results.seated {
            season.seat(player, None);
        }
        for item in &results.items {
            season.enter(item);
        }
        check_seats(&season.seats, rules).map_err(|(seat, because)| {
            let (name, row) = &season.origins[&seat];
            Problem { row: *row, column: None, fault: Fault::Seat { name: name.to_string(), because } }
        })?;
        Ok(season)
    }

    /// Who holds a seat; `None` for the shared alien.
    pub fn holder(&self, seat: &Seat) -> Option<&Name> {
        seat.holder.and(self.origins.get(&seat.id)).map(|(name, _)| name)
    }

    pub fn row(&self, entry: EntryId) -> Option<usize> {
        self.rows.get(&entry).copied()
    }

    fn enter(&mut self, item: &Item) {
        let (id, row) = (EntryId::numbered(self.ledger.len()), Some(item.row));
        let event = match &item.deed {
            Deed::Game { scores, .. } => {
                Event::Game(scores.iter().map(|score| self.participant(score, row)).collect())
            }
            Deed::Trade(player) => Event::Trade(self.seat(player, row)),
            Deed::Grant { player, ranks, awards } => {
                Event::Grant { seat: self.seat(player, row), ranks: *ranks, awards: *awards }
            }
        };
        self.rows.insert(id, item.row);
        self.ledger.push(Entry { id, day: item.day.unwrap_or_default(), event });
    }

    fn participant(&mut self, score: &Score, row: Option<usize>) -> Participant {
        let seat = (!score.guest).then(|| self.seat(&score.player, row));
        Participant {
            person: Some(self.person(&score.player.name)),
            commander_lost: score.commander_lost,
            ..Participant::new(score.player.side, seat, score.score)
        }
    }

    fn person(&mut self, name: &Name) -> PersonId {
        let new = PersonId::numbered(self.people.len());
        *self.people.entry(name.key()).or_insert(new)
    }

    /// Finds or makes a player's seat. Taking up a second chapter retires the first.
    fn seat(&mut self, player: &Player, row: Option<usize>) -> SeatId {
        let (holder, side) = ((!player.shared).then(|| self.person(&player.name)), player.side);
        if let Some(&index) = self.seat_of.get(&(holder, side)) {
            return self.seats[index].id;
        }
        for chapter in Side::CHAPTERS.into_iter().filter(|_| !side.is_alien()) {
            if let Some(&earlier) = self.seat_of.get(&(holder, chapter)) {
                self.seats[earlier].retired = true;
            }
        }
        let id = SeatId::numbered(self.seats.len());
        self.seat_of.insert((holder, side), self.seats.len());
        self.origins.insert(id, (player.name.clone(), row));
        self.seats.push(Seat { id, side, holder, retired: false });
        id
    }
}
