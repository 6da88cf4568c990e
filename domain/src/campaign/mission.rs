/// The first mission of the sequence that has not been played, in whatever order the others were.
///
/// A mission that is listed twice must be played twice. When none is left the sequence goes round again,
/// from the one after the last played. `played` is in ledger order.
pub fn next_mission<'a, Mission: PartialEq>(
    sequence: &'a [Mission],
    played: &[Mission],
) -> Option<&'a Mission> {
    let times = |list: &[Mission], mission: &Mission| list.iter().filter(|other| *other == mission).count();
    let is_owed = |&index: &usize| {
        let earlier = times(&sequence[..index], &sequence[index]);
        played.iter().filter(|other| **other == sequence[index]).nth(earlier).is_none()
    };
    let index = (0..sequence.len()).find(is_owed).or_else(|| {
        let last =
            played.iter().rev().find_map(|last| sequence.iter().rposition(|mission| mission == last))?;
        Some((last + 1) % sequence.len())
    })?;
    sequence.get(index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_unplayed_mission_is_next() {
        assert_eq!(next_mission(&[1, 2, 3], &[]), Some(&1));
        assert_eq!(next_mission(&[1, 2, 3], &[1, 1, 3]), Some(&2));
        assert_eq!(next_mission(&[1, 2, 1, 3], &[1, 2]), Some(&1));
        assert_eq!(next_mission(&[], &[1]), None);
    }

    #[test]
    fn a_finished_sequence_goes_round_again() {
        assert_eq!(next_mission(&[1, 2, 3], &[1, 2, 3]), Some(&1));
        assert_eq!(next_mission(&[1, 2, 3], &[1, 2, 3, 1, 9]), Some(&2));
    }
}
