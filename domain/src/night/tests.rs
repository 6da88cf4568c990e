use super::*;

/// One attendee for each letter: a chapter's initial, in capitals if he may be the alien too; `A` for an
/// alien with no squad; anything else for somebody with no seat.
fn club(letters: &str) -> Vec<Attendee<usize>> {
    let attendee = |(player, letter): (usize, char)| Attendee {
        player,
        chapter: "uib".find(letter.to_ascii_lowercase()).map(|index| Side::CHAPTERS[index]),
        may_be_alien: letter.is_uppercase(),
        alien_turns: 0,
        nights_sat_out: 0,
    };
    letters.chars().enumerate().map(attendee).collect()
}

fn seat(
    attendees: &[Attendee<usize>],
    boxes: Option<usize>,
    earlier_games: &[Vec<usize>],
    seed: u64,
) -> Round<usize> {
    let round = Night { attendees, boxes, earlier_games, seed }.seat();
    assert_eq!(round.seats().count() + round.byes.len(), attendees.len());
    for table in &round.tables {
        assert!(table.seats.len() >= 2 && table.seats.is_sorted_by(|a, b| a.side < b.side), "{table:?}");
        assert_eq!(table.seats.last().unwrap().side, Side::Alien);
    }
    for seat in round.seats() {
        let attendee = attendees[seat.player];
        assert!(attendee.chapter == Some(seat.side) || seat.side.is_alien() && attendee.may_be_alien);
    }
    round
}

#[test]
fn as_many_as_possible_play_at_as_few_tables_as_possible() {
    let cases: [(&str, Option<usize>, &[usize]); 8] = [
        ("uuuiiibbbAA", Some(2), &[4, 4]),
        ("UUUUIIIIBBB", None, &[4, 4, 3]),
        ("UIBU", None, &[4]),
        ("UUUU", None, &[2, 2]),
        ("uuUib", None, &[4]),
        ("uAAA", None, &[2]),
        ("uib", None, &[]),
        ("", None, &[]),
    ];
    for (letters, boxes, sizes) in cases {
        let round = seat(&club(letters), boxes, &[], 1);
        assert_eq!(
            round.tables.iter().map(|table| table.seats.len()).collect::<Vec<_>>(),
            sizes,
            "{letters}"
        );
    }
}

#[test]
fn any_club_gets_playable_tables() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..500 {
        let letters: String =
            (0..rng.usize(..14)).filter_map(|_| rng.choice(*b"uibUIBA-")).map(char::from).collect();
        let boxes = rng.usize(1..4);
        assert!(seat(&club(&letters), Some(boxes), &[], seed).tables.len() <= boxes);
    }
}

#[test]
fn sitting_out_and_the_alien_go_round() {
    let mut attendees = club("UUUUIIIIBBB");
    for night in 0..11 {
        let round = seat(&attendees, Some(2), &[], night);
        round.byes.iter().for_each(|&player| attendees[player].nights_sat_out += 1);
        round
            .seats()
            .filter(|seat| seat.side.is_alien())
            .for_each(|seat| attendees[seat.player].alien_turns += 1);
    }
    assert!(attendees.iter().all(|attendee| attendee.nights_sat_out == 3), "{attendees:?}");
    // Full tables take their aliens from the chapters that have too many, so compare within a chapter.
    for chapter in attendees.chunk_by(|a, b| a.chapter == b.chapter) {
        let turns = || chapter.iter().map(|attendee| attendee.alien_turns);
        assert!(turns().max().unwrap() - turns().min().unwrap() <= 1, "{chapter:?}");
    }
}

#[test]
fn last_weeks_table_is_split_up() {
    let round = seat(&club("uibAuibA"), None, &[vec![0, 1, 2, 3], vec![4, 5, 6, 7]], 1);
    assert_eq!(round.tables[0].players().filter(|&player| player < 4).count(), 2);
}

#[test]
fn each_who_sits_out_is_told_why() {
    let reasons = |letters| {
        let attendees = club(letters);
        let round = seat(&attendees, Some(1), &[], 1);
        round.byes.iter().map(|&player| attendees[player].sits_out(&round)).collect::<Vec<_>>()
    };
    assert_eq!(reasons("uuibA"), [SitOut::TablesFull]);
    assert_eq!(reasons("uuA-"), [SitOut::SideTaken { side: Side::Ultramarines }, SitOut::NoCareer]);
    assert_eq!(reasons("u"), [SitOut::NoGame]);
}

#[test]
fn a_table_gets_the_earliest_mission_that_it_has_played_least() {
    assert_eq!(mission_for(&[1, 2, 3, 4], |&mission| usize::from(mission % 2 == 1)), Some(&2));
}
