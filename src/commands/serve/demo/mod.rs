//! The example club, made through the same use cases as any other.

mod events;

use chrono::Days;
use engine::{Loadout, MissionName, Side, Weapon};
use service::{
    Caller, Campaign, CampaignId, Club, Kit, Login, NewCampaign, NewChair, NewClub, NewGame, NewInvitation,
    NewPlayer, NewPost, NewSeat, PlayerId, Report, ReportedScore, Result, Service, Venue, Visibility,
};

const PASSWORD: &str = "starquest-demo";

const LOGS: [&str; 7] = [
    include_str!("../../../../examples/campaign/game-01.sqlog"),
    include_str!("../../../../examples/campaign/game-02.sqlog"),
    include_str!("../../../../examples/campaign/game-03.sqlog"),
    include_str!("../../../../examples/campaign/game-04.sqlog"),
    include_str!("../../../../examples/campaign/game-05.sqlog"),
    include_str!("../../../../examples/campaign/game-06.sqlog"),
    include_str!("../../../../examples/campaign/game-07.sqlog"),
];

/// Each four have the sides of [`Side::ALL`]. The first four play the example logs.
const NAMES: [&str; 8] = ["Ada", "Bruno", "Carla", "Dana", "Elio", "Fatima", "Gino", "Hana"];

/// The league's games, two a week: each side's player, by his place in [`NAMES`], and his score.
const LEAGUE_GAMES: [[(usize, i32); 4]; 6] = [
    [(0, 44), (1, 27), (6, 52), (3, 45)],
    [(4, 18), (5, 61), (2, 35), (7, 55)],
    [(4, 48), (1, 33), (2, 12), (3, 70)],
    [(0, 57), (5, 38), (6, 6), (7, 65)],
    [(0, 31), (1, 24), (2, 66), (7, 40)],
    [(4, 29), (5, 41), (6, 37), (3, 60)],
];

const FORUM_POSTS: [&str; 4] = [
    "UM1 move g1 g2\nUM1 scan",
    "UM1 scan g4 i5 k9",
    "UM3 move g1 h2\nUMC move f1 f2\nturn alien",
    "event psychic-attack\nturn UM",
];

struct Demo<'a> {
    service: &'a Service,
    organiser: Caller,
    club: Club,
    players: Vec<PlayerId>,
}

/// Fills an empty database, and says how to sign in.
pub(super) fn fill(service: &Service) -> Result<String> {
    let demo = Demo::found(service)?;
    demo.finished_campaign()?;
    demo.nights(demo.running_league()?)?;
    demo.tournaments()?;
    Ok(format!(
        "\nThis is an example club, and it is gone when the server stops.\n\
         Sign in as ada (its organiser) or bruno (a player), with the password {PASSWORD}"
    ))
}

impl<'a> Demo<'a> {
    fn found(service: &'a Service) -> Result<Self> {
        service.add_account(&login("ada"), true)?;
        let organiser = Caller::browser(&service.open_browser_session(&login("ada"))?);
        let new =
            NewClub { name: "Hulk Raiders".to_owned(), visibility: Visibility::Public, time_zone: None };
        let club = service.found_club(&organiser, &new)?;
        let add = |name: &str| {
            service.add_player(&organiser, club.id, &NewPlayer { name: name.to_owned(), me: name == "Ada" })
        };
        let players = NAMES.into_iter().map(|name| Ok(add(name)?.id)).collect::<Result<_>>()?;
        Ok(Self { service, organiser, club, players })
    }

    fn finished_campaign(&self) -> Result<()> {
        let venue = Venue::Campaign(self.campaign("Spring campaign", &self.players[..Side::ALL.len()])?.id);
        for log in LOGS {
            self.service.report(
                &self.organiser,
                venue,
                &Report { log: Some(log.to_owned()), ..Report::default() },
            )?;
        }
        Ok(())
    }

    /// One of its last games is Bruno's report, which waits for a confirmation.
    fn running_league(&self) -> Result<CampaignId> {
        let id = self.campaign("Club league", &self.players)?.id;
        let invitation =
            self.service.invite_player(&self.organiser, self.players[1], &NewInvitation::default())?;
        self.service.sign_up(&invitation.code, &login("bruno"))?;
        let bruno = Caller::browser(&self.service.open_browser_session(&login("bruno"))?);
        for (index, table) in (0u8..).zip(LEAGUE_GAMES) {
            let score = |(side, (player, score)): (Side, (usize, i32))| ReportedScore {
                score: Some(score),
                ..ReportedScore::new(side, Some(self.players[player]))
            };
            let report = Report {
                mission: Some(MissionName::Book(1 + index / 2)),
                played_on: Some(self.club.today - Days::new(15 - 7 * u64::from(index / 2))),
                scores: Side::ALL.into_iter().zip(table).map(score).collect(),
                ..Report::default()
            };
            self.service.report(
                if index == 4 { &bruno } else { &self.organiser },
                Venue::Campaign(id),
                &report,
            )?;
        }
        self.forum_game(id).map(|()| id)
    }

    /// Ada against Dana. It waits for Ada's second turn.
    fn forum_game(&self, campaign: CampaignId) -> Result<()> {
        let Self { service, organiser, players, .. } = self;
        let chair = |side, player: usize| NewChair { side, player: players[player] };
        let new = NewGame {
            players: vec![chair(Side::Ultramarines, 0), chair(Side::Alien, 3)],
            ..NewGame::default()
        };
        let game = service.start_game(organiser, campaign, &new)?.summary.id;
        let marines = [Weapon::Bolter, Weapon::Bolter, Weapon::AssaultCannon, Weapon::PlasmaGun];
        let squad = Kit { loadout: Some(Loadout::new(Weapon::HeavyBolter, marines)), held: Vec::new() };
        service.equip(organiser, game, Side::Alien, &Kit::default())?;
        service.equip(organiser, game, Side::Ultramarines, &squad)?;
        let post = |text: &str| {
            service.post(organiser, game, &NewPost { text: text.to_owned(), ..NewPost::default() })
        };
        FORUM_POSTS.into_iter().try_for_each(|text| post(text).map(drop))
    }

    fn campaign(&self, name: &str, players: &[PlayerId]) -> Result<Campaign> {
        let seats = players
            .iter()
            .zip(Side::ALL.into_iter().cycle())
            .map(|(&id, side)| NewSeat { player: Some(id), side });
        let new = NewCampaign { name: name.to_owned(), seats: seats.collect(), ..NewCampaign::default() };
        self.service.start_campaign(&self.organiser, self.club.id, &new)
    }
}

fn login(username: &str) -> Login {
    Login { username: username.to_owned(), password: PASSWORD.to_owned() }
}
