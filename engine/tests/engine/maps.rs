//! Maps on their own.

use starquest_engine::{Board, Map};

#[test]
fn the_printed_boards_have_the_box_s_doors_and_no_sealed_square() {
    for angle in [0, 90, 180, 270] {
        let boards = Board::ALL
            .iter()
            .map(|board| Map::parse(&format!("board {board} at b2 turned {angle}")).unwrap());
        let counts: Vec<_> = boards.map(|map| (map.doors().count(), map.unreachable().len())).collect();
        assert_eq!(counts, [(4, 0), (6, 0), (8, 0), (6, 0)], "turned {angle}");
    }
}

#[test]
fn a_printed_map_reads_back_the_same() {
    let map = Map::built_in("crossroads").unwrap();
    assert_eq!((map.squares().count(), map.unreachable().len()), (576, 0));
    assert_eq!(Map::parse(&map.to_string()), Ok(map));
}

#[test]
fn what_is_walled_off_from_the_docks_is_unreachable_until_it_has_a_door() {
    let sealed = "floor a1-d2\nwall a1-a2 east\ndock UM d1-d2 east";
    let names = |text: &str| format!("{:?}", Map::parse(text).unwrap().unreachable());
    assert_eq!(names(sealed), "[a1, a2]");
    assert_eq!(names(&format!("{sealed}\ndoor b2 west")), "[]");
}

#[test]
fn every_bad_line_of_a_map_is_listed() {
    let faults = Map::parse("floor a1-d4\nwall a1-b2 east\nentry z9\nroom a1-b2\nalien Dana").unwrap_err();
    assert_eq!(faults.iter().map(|fault| fault.line).collect::<Vec<_>>(), [2, 3, 5]);
}
