use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Client, Database, Server};

/// The example club's server, its organiser, and its database file.
pub(crate) fn demo() -> (Server, Client, PathBuf) {
    let place = Database::new();
    let server = Server::with(&place, |serve| {
        serve.arg("--demo").env("TMPDIR", place.folder.path());
    });
    let mut files =
        fs::read_dir(place.folder.path()).unwrap().map(|entry| entry.unwrap().path().join("demo.db"));
    let file = files.find(|file| file.exists()).unwrap();
    let organiser = server.demo_organiser();
    (server, organiser, file)
}

impl Server {
    pub(crate) fn demo_organiser(&self) -> Client {
        let session = self
            .nobody()
            .post("/sessions", json!({"username": "ada", "password": "starquest-demo"}))
            .expect(201);
        self.nobody().bearing(session["access_token"].as_str().unwrap())
    }
}

/// What must survive a move, a restore or an upgrade. It holds no id, and nothing that depends on the date.
pub(crate) fn figures(reader: &Client, club: &str) -> Value {
    let list = |what: &str| reader.all(&format!("/clubs/{club}/{what}"));
    let standings = |kind: &str, fields: &[&str]| {
        let table = |item: &Value| {
            let standings =
                reader.get(&format!("/{kind}/{}/standings", item["id"].as_str().unwrap())).expect(200);
            lines(standings["standings"].as_array().unwrap(), fields)
        };
        Vec::from_iter(list(kind).iter().map(table))
    };
    let game = |game: &Value| {
        let scores = lines(game["scores"].as_array().unwrap(), &["name", "side", "score"]).join(", ");
        format!("{}: {scores}", line(game, &["played_on", "mission", "status", "evidence"]))
    };
    let rating = |row: &Value| {
        format!(
            "{} {:.6} {:.6}",
            line(row, &["name", "games"]),
            row["mu"].as_f64().unwrap(),
            row["sigma"].as_f64().unwrap()
        )
    };
    json!({
        "players": lines(&list("players"), &["name", "status"]),
        "campaigns": standings("campaigns", &["name", "side", "rank", "awards", "games", "wins", "points"]),
        "tournaments": standings("tournaments", &["name", "place", "points"]),
        "ratings": Vec::from_iter(list("leaderboard").iter().map(rating)),
        "matches": Vec::from_iter(list("matches?voided=true").iter().map(game)),
    })
}

fn lines(rows: &[Value], fields: &[&str]) -> Vec<String> {
    rows.iter().map(|row| line(row, fields)).collect()
}

fn line(row: &Value, fields: &[&str]) -> String {
    let field = |name: &&str| {
        row.get(name).unwrap_or_else(|| panic!("no {name} in {row}")).to_string().replace('"', "")
    };
    Vec::from_iter(fields.iter().map(field)).join(" ")
}
