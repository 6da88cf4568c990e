use engine::Side;

use crate::seating::{Seat, TABLE_SEATS, Table};

/// Seats the best four of `seeds`, or all of them if they are fewer.
///
/// `picks` are the sides chosen so far, the top seed's first. A seed with no pick, or whose pick is taken,
/// gets the first free side, and the last seed is the alien if nobody above him wanted to be.
pub fn seat_final<P: Copy + Eq>(seeds: &[P], picks: &[Side]) -> Table<P> {
    let finalists = &seeds[..seeds.len().min(TABLE_SEATS)];
    let mut free = Side::ALL.to_vec();
    let mut seats = Vec::new();
    for (seed, &player) in finalists.iter().enumerate() {
        let must_be_alien = seed + 1 == finalists.len() && free.contains(&Side::Alien);
        let wish = if must_be_alien { Some(&Side::Alien) } else { picks.get(seed) };
        let side = free.remove(free.iter().position(|side| Some(side) == wish).unwrap_or(0));
        seats.push(Seat { player, side });
    }
    Table::new(seats)
}
