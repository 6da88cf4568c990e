//! A club's own maps and missions, and the stored form that needs neither.

use chrono::NaiveDate;
use starquest_engine::{
    ClubMission, Context, Game, Kind, MarineKills, MissionName, Rule, Side, Status, adjudicate, with_names,
};

const SQUADS: &str = "alien Dana
    squad UM Ada commander heavy-bolter marines bolter bolter bolter plasma-gun
    squad BA Carla commander heavy-bolter marines bolter bolter bolter plasma-gun\n";

fn club(by_lot: bool) -> Context {
    let mut raid = ClubMission::new(MissionName::Club("Night Raid".into()));
    raid.map = Some("Hangar".into());
    raid.seating = vec![Side::BloodAngels, Side::ImperialFists, Side::Ultramarines];
    raid.reinforcements = Some(vec![Kind::Android]);
    raid.by_lot = by_lot;
    let hangar = "floor a1-f6\ndock UM a1-a2 west\ndock BA a5-a6 west\nentry f1";
    Context::default().with_map("Hangar", hangar).with_mission(raid)
}

#[test]
fn a_club_s_mission_brings_its_map_seating_and_reinforcements() {
    let log = format!(
        "mission night raid\n{SQUADS}turn BA\nturn UM\nturn alien\nevent frenzy\nreinforce android f1"
    );
    let game = Game::read(&log, &club(false));
    for verdict in [game.verdict(), adjudicate(&game.stored().unwrap())] {
        assert_eq!(verdict.faults, []);
        assert_eq!(verdict.mission, Some(MissionName::Club("Night Raid".into())));
        assert_eq!((verdict.sides[0].side, verdict.figures[0].kind), (Side::BloodAngels, Kind::Android));
    }
    assert_eq!(adjudicate(&log).status, Status::Unreadable);
}

#[test]
fn a_mission_that_draws_lots_still_does_when_stored() {
    let game = Game::read(&format!("mission \"Night Raid\"\n{SQUADS}turn UM"), &club(true));
    for verdict in [game.verdict(), adjudicate(&game.stored().unwrap())] {
        assert_eq!(verdict.faults.iter().map(|fault| fault.rule).collect::<Vec<_>>(), [Rule::TurnOrderByLot]);
    }
}

#[test]
fn the_log_s_own_lines_come_before_the_defaults() {
    let day = |day| NaiveDate::from_ymd_opt(2026, 3, day);
    let context = Context::default().or_date(day(1).unwrap()).or_mission(MissionName::Book(3));
    let context = context.or_map("crossroads").or_settings(MarineKills::Killer.into());
    let read = |log: &str| {
        let game = Game::read(log, &context);
        let verdict = game.verdict();
        (verdict.date, verdict.mission, verdict.settings.marine_kills, game.map().unwrap().width())
    };
    assert_eq!(read("wall a1 east"), (day(1), Some(MissionName::Book(3)), MarineKills::Killer, 24));
    let own = "date 2026-03-14\nmission Assault\nrules supplement-2008 marine-kills=alien\nfloor a1-c3";
    assert_eq!(read(own), (day(14), Some(MissionName::Book(12)), MarineKills::Alien, 3));
}

#[test]
fn one_game_gives_one_text_however_it_was_written_and_one_die_gives_another() {
    let stored = |header: &str, play: &str| {
        let log = format!("{header}\nmap crossroads\n{SQUADS}place UM1 f1\nplace ork k1\n{play}");
        Game::read(&log, &Context::default()).stored().unwrap()
    };
    let strict = stored("game \"Ada's win\"", "turn UM\nUM1 move h1\nUM1 fire k1 dice 2 1 # Ada cheers");
    assert!(!strict.contains("Ada"));
    assert_eq!(
        strict,
        stored("date 2026-03-14", "[b]Turno Ada[/b]\nf1 moves to g1, h1\nUM1 shoots orc dice 1+2")
    );
    assert_ne!(strict, stored("", "turn UM\nUM1 move h1\nUM1 fire k1 dice 2 2"));
}

#[test]
fn no_name_can_add_a_line_or_a_word() {
    let stored = Game::read(SQUADS, &Context::default()).stored().unwrap();
    let named = with_names(&stored, Some("“A” # b\nend"), None, &[(Side::Alien, "x\" rank 4\nturn UM")]);
    let verdict = adjudicate(&named);
    assert_eq!((verdict.status, named.lines().count()), (Status::Legal, stored.lines().count()));
    let alien = verdict.side(Side::Alien).unwrap();
    assert_eq!((&*alien.player, alien.rank), ("x' rank 4 turn UM", 0));
}
