/// The most players that one event seats.
pub const MAX_PLAYERS: usize = 512;

/// The most rounds that one event has.
pub const MAX_ROUNDS: usize = 32;

/// The seats at a full table.
pub const TABLE_SEATS: usize = 4;

/// How many of the players get a seat when each table needs one of the club's boxes.
pub(super) fn seated(players: usize, boxes: Option<usize>) -> usize {
    match boxes {
        _ if players < 2 => 0,
        Some(boxes) => players.min(boxes.saturating_mul(TABLE_SEATS)),
        None => players,
    }
}

/// Cuts the players, in order, into as few tables as possible and as even as possible, the larger first.
pub(super) fn cut(players: &[usize]) -> super::Groups {
    let mut rest = players;
    (1..=players.len().div_ceil(TABLE_SEATS))
        .rev()
        .map(|tables_left| {
            let (table, others) = rest.split_at(rest.len().div_ceil(tables_left));
            rest = others;
            table.to_vec()
        })
        .collect()
}

/// Every two of the players, once.
pub(crate) fn pairs<P: Copy>(players: &[P]) -> impl Iterator<Item = (P, P)> {
    players.iter().enumerate().flat_map(|(index, &a)| players[index + 1..].iter().map(move |&b| (a, b)))
}
