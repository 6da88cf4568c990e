use serde_json::{Value, json};

use super::{Client, PASSWORD, Server};

const TABLE: [(&str, &str); 4] =
    [("Ada", "ultramarines"), ("Bruno", "imperial-fists"), ("Carla", "blood-angels"), ("Dana", "alien")];

/// A public club on a server of its own, owned by `admin`, with Ada, Bruno, Carla and Dana on its roster.
pub(crate) struct Club {
    pub server: Server,
    pub owner: Client,
    /// Such as `/clubs/ID`.
    pub path: String,
}

/// A campaign of those four, with the sides in their usual order.
pub(crate) struct Campaign<'a> {
    pub club: &'a Club,
    pub path: String,
}

impl Club {
    pub(crate) fn new() -> Self {
        Self::on(Server::start())
    }

    pub(crate) fn on(server: Server) -> Self {
        let owner = server.sign_in("admin");
        let id = owner.post("/clubs", json!({"name": "Hulk Raiders", "visibility": "public"})).id();
        let club = Self { server, owner, path: format!("/clubs/{id}") };
        for (name, _) in TABLE {
            club.add_player(name);
        }
        club
    }

    pub(crate) fn at(&self, rest: &str) -> String {
        format!("{}/{rest}", self.path)
    }

    pub(crate) fn add_player(&self, name: &str) -> String {
        self.owner.post(&self.at("players"), json!({"name": name})).id()
    }

    /// The id of the player with this name.
    pub(crate) fn player(&self, name: &str) -> String {
        let players = self.owner.all(&self.at("players"));
        players.iter().find(|player| player["name"] == name).unwrap()["id"].as_str().unwrap().to_owned()
    }

    /// Invites a player, who makes an account under his own name and signs in.
    pub(crate) fn member(&self, name: &str) -> Client {
        let invitation =
            self.owner.post(&format!("/players/{}/invitations", self.player(name)), json!({})).expect(201);
        let account = json!({"username": name, "password": PASSWORD, "invitation": invitation["code"]});
        self.server.nobody().post("/accounts", account).expect(201);
        self.server.sign_in(name)
    }

    pub(crate) fn campaign(&self) -> Campaign<'_> {
        self.campaign_with(json!({}))
    }

    /// `settings` are fields of the request, which replace the usual ones.
    pub(crate) fn campaign_with(&self, settings: Value) -> Campaign<'_> {
        let seats = TABLE.map(|(name, side)| json!({"player": self.player(name), "side": side}));
        let mut new = json!({"name": "Spring", "seats": seats});
        new.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
        Campaign {
            club: self,
            path: format!("/campaigns/{}", self.owner.post(&self.at("campaigns"), new).id()),
        }
    }

    /// Bare totals for the four, on that day of March 2026.
    pub(crate) fn totals(&self, day: u8, scores: [i32; 4]) -> Value {
        let score =
            |((name, side), score)| json!({"player": self.player(name), "side": side, "score": score});
        let scores: Vec<_> = TABLE.into_iter().zip(scores).map(score).collect();
        json!({"mission": 3, "played_on": format!("2026-03-{day:02}"), "scores": scores})
    }
}

impl Campaign<'_> {
    pub(crate) fn at(&self, rest: &str) -> String {
        format!("{}/{rest}", self.path)
    }

    /// The owner enters [`Club::totals`]. Gives the match's path.
    pub(crate) fn play(&self, day: u8, scores: [i32; 4]) -> String {
        self.report(&self.club.owner, self.club.totals(day, scores))
    }

    pub(crate) fn report(&self, reporter: &Client, report: Value) -> String {
        format!("/matches/{}", reporter.post(&self.at("matches"), report).id())
    }

    pub(crate) fn standings(&self) -> Value {
        self.club.owner.get(&self.at("standings")).expect(200)
    }

    /// The row of the standings with this name.
    pub(crate) fn row(&self, name: &str) -> Value {
        self.standings()["standings"]
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row["name"] == name)
            .unwrap()
            .clone()
    }

    /// That player's rank and awards.
    pub(crate) fn career(&self, name: &str) -> (u64, u64) {
        let row = self.row(name);
        (row["rank"].as_u64().unwrap(), row["awards"].as_u64().unwrap())
    }

    /// The standings without their ids, to compare with another campaign's.
    pub(crate) fn table(&self) -> Vec<String> {
        let line = |row: &Value| {
            ["name", "rank", "awards", "games", "wins", "points"].map(|key| row[key].to_string()).join(" ")
        };
        self.standings()["standings"]
            .as_array()
            .unwrap()
            .iter()
            .map(line)
            .map(|line| line.replace('"', ""))
            .collect()
    }
}

/// One of the seven games of `examples/campaign`.
pub(crate) fn example_log(number: u8) -> String {
    std::fs::read_to_string(format!("{}/examples/campaign/game-0{number}.sqlog", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}
