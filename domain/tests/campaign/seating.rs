use engine::Side::{self, Alien, BloodAngels, Ultramarines};
use starquest_domain::campaign::*;

fn seats(list: &[(Option<usize>, Side, bool)]) -> Vec<Seat> {
    let seat = |(index, &(holder, side, retired)): (usize, &(Option<usize>, Side, bool))| Seat {
        id: SeatId::numbered(index),
        side,
        holder: holder.map(PersonId::numbered),
        retired,
    };
    list.iter().enumerate().map(seat).collect()
}

#[test]
fn a_table_has_one_alien_different_chapters_and_nobody_twice() {
    assert_eq!(check_table(&[(Ultramarines, None), (BloodAngels, None), (Alien, Some(1))]), Ok(()));
    assert_eq!(check_table(&[(Ultramarines, Some(1))]), Err(TableRefusal::NoAlien));
    assert_eq!(check_table(&[(Alien, Some(1))]), Err(TableRefusal::NoSquad));
    assert_eq!(
        check_table(&[(Alien, Some(1)), (Alien, Some(2))]),
        Err(TableRefusal::SideTwice { side: Alien })
    );
    assert_eq!(
        check_table(&[(Ultramarines, Some(1)), (Alien, Some(1))]),
        Err(TableRefusal::PlayerTwice { first: Ultramarines, second: Alien })
    );
}

#[test]
fn a_person_holds_one_squad_and_one_alien() {
    let check = |chapter_change, list: &[_]| {
        let rules = HouseRules { chapter_change, ..HouseRules::default() };
        check_seats(&seats(list), &rules).err().map(|(_, refusal)| refusal)
    };
    let (held, wanted) = (Ultramarines, BloodAngels);
    let (never, by_retiring) = (ChapterChange::Never, ChapterChange::ByRetiring);
    assert_eq!(check(never, &[(Some(1), held, false), (Some(1), Alien, false), (None, Alien, false)]), None);
    let changed = [(Some(1), held, true), (Some(1), wanted, false)];
    assert_eq!(check(never, &changed), Some(SeatRefusal::SquadIsFixed { held, wanted }));
    assert_eq!(check(by_retiring, &changed), None);
    let both = [(Some(1), held, false), (Some(1), wanted, false)];
    assert_eq!(check(by_retiring, &both), Some(SeatRefusal::RetireFirst { held, wanted }));
    let again = [(Some(1), held, true), (Some(1), held, false)];
    assert_eq!(check(by_retiring, &again), Some(SeatRefusal::AlreadySeated { side: held }));
    assert_eq!(check(never, &[(None, held, false)]), Some(SeatRefusal::OnlyAlienIsShared));
    assert_eq!(check(never, &[(None, Alien, false); 2]), Some(SeatRefusal::SecondSharedAlien));
}

#[test]
fn a_player_moves_his_own_career_before_the_shared_one() {
    let seats = seats(&[(None, Alien, false), (Some(1), Alien, false), (Some(2), Ultramarines, false)]);
    let find = |who, side| seat_for(&seats, PersonId::numbered(who), side).map(|seat| seat.id);
    assert_eq!(find(1, Alien), Ok(SeatId::numbered(1)));
    assert_eq!(find(2, Alien), Ok(SeatId::numbered(0)));
    assert_eq!(
        find(2, BloodAngels),
        Err(SeatRefusal::SquadIsFixed { held: Ultramarines, wanted: BloodAngels })
    );
    assert_eq!(find(1, BloodAngels), Err(SeatRefusal::NotSeated { side: BloodAngels }));
}
