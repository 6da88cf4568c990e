//! A club's export, and its import into another server.

use diesel::{Connection, RunQueryDsl, SqliteConnection, dsl::sql, sql_types::Text};
use serde_json::json;

use crate::harness::{Client, Club, Reply, Server, demo, figures};

fn import(client: &Client, export: &str) -> Reply {
    client.send("POST", "/clubs/imports", "application/jsonl", export.as_bytes())
}

fn exported_club() -> (Club, String) {
    let club = Club::new();
    let campaign = club.campaign();
    campaign.report(&club.member("Ada"), club.totals(1, [42, 20, 20, 40]));
    let export = club.owner.get(&club.at("export")).text;
    (club, export)
}

fn ask_the_schema(query: &str) -> Vec<String> {
    let (_server, _, file) = demo();
    sql::<Text>(query).load(&mut SqliteConnection::establish(file.to_str().unwrap()).unwrap()).unwrap()
}

#[test]
fn every_table_is_either_exported_or_known_to_stay_behind() {
    let tables = ask_the_schema(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '__diesel*' ORDER BY name",
    );
    let mut listed = [service::EXPORTED_TABLES, service::UNEXPORTED_TABLES].concat();
    listed.sort_unstable();
    assert_eq!(tables, listed, "list each table in service/src/transfer/contents.rs");
}

/// The example club is always on SQLite, so with PostgreSQL this crosses backends both ways.
#[test]
fn a_club_moves_to_another_server_and_back_with_equal_figures() {
    let ((_home, organiser, _), away) = (demo(), Server::start());
    let (club, administrator) =
        (organiser.all("/clubs")[0]["id"].as_str().unwrap().to_owned(), away.sign_in("admin"));
    let (before, export) = (figures(&organiser, &club), organiser.get(&format!("/clubs/{club}/export")).text);
    assert!(before["matches"].as_array().unwrap().len() > 5);

    let moved = import(&administrator, &export).id();
    assert_eq!(figures(&administrator, &moved), before);
    let again = administrator.get(&format!("/clubs/{moved}/export")).text;
    let returned = import(&organiser, &format!("\u{feff}{}", again.replace('\n', "\r\n"))).id();
    assert_eq!(figures(&organiser, &returned), before);
    assert_eq!(figures(&organiser, &club), before);
}

#[test]
fn an_imported_club_plays_on_and_still_says_who_did_what() {
    let (_old, export) = exported_club();
    assert!(!export.contains("argon2") && !export.contains("admin"));
    let server = Server::start();
    let owner = server.sign_in("admin");
    let club = Club { path: format!("/clubs/{}", import(&owner, &export).id()), server, owner };
    let game = format!("/matches/{}", club.owner.all(&club.at("matches"))[0]["id"].as_str().unwrap());
    assert_eq!(club.owner.get(&game).expect(200)["reported_by"]["name"], "Ada");
    assert_eq!(club.owner.all("/accounts").len(), 1);
    assert!(club.member("Bruno").post(&format!("{game}/confirmations"), json!({})).status < 300);
    assert_eq!(club.owner.get(&game).expect(200)["status"], "confirmed");
    club.member("Ada");
}

#[test]
fn a_bad_export_is_refused_with_its_cause_and_stores_nothing() {
    let (club, export) = exported_club();
    let lines: Vec<&str> = export.lines().collect();
    let cases = [
        ("date,mission\n".to_owned(), "not a club’s export"),
        (String::new(), "not a club’s export"),
        (export.replacen(r#""version":1"#, r#""version":2"#, 1), "newer release"),
        (export.replacen(r#""0001""#, r#""9999""#, 1), "newer release"),
        (export[..export.len() / 2].to_owned(), "cut short"),
        (lines[..lines.len() - 1].join("\n"), "cut short"),
        (export.replacen("Bruno", "Bruna", 1), "has been changed"),
        (export.replacen(r#""table":"clubs""#, r#""table":"accounts""#, 1), "Line 2 "),
        (export.replacen(r#""Hulk Raiders","public""#, r#"7,"public""#, 1), "Line 3 "),
    ];
    for (file, cause) in cases {
        let refusal = import(&club.owner, &file).refused(422, "bad-export");
        assert!(refusal["detail"].as_str().unwrap().contains(cause), "{cause}: {refusal}");
    }
    import(&club.server.sign_in("Ada"), &export).refused(403, "administrator-needed");
    assert_eq!(club.owner.all("/clubs").len(), 1);
}

#[test]
fn a_deleted_club_leaves_no_row_behind_and_its_neighbour_as_it_was() {
    let ((_home, organiser, _), server) = (demo(), Server::start());
    let club = organiser.all("/clubs")[0]["id"].as_str().unwrap().to_owned();
    let (export, owner) = (organiser.get(&format!("/clubs/{club}/export")).text, server.sign_in("admin"));
    let [doomed, neighbour] = [(); 2].map(|()| import(&owner, &export).id());
    owner.post(&format!("/clubs/{doomed}/tokens"), json!({"name": "Bot"})).expect(201);
    owner
        .with("Idempotency-Key", "tap")
        .post(&format!("/clubs/{doomed}/players"), json!({"name": "Zeno"}))
        .expect(201);
    // Every row of a club refers to it, so none can outlive it.
    owner.delete(&format!("/clubs/{doomed}")).expect(204);
    owner.get(&format!("/clubs/{doomed}")).refused(404, "not-found");
    assert_eq!(figures(&owner, &neighbour), figures(&organiser, &club));
}

/// Without one, deleting a row reads the whole of each table that may refer to it.
#[test]
fn every_reference_to_a_row_of_a_club_has_an_index() {
    let unindexed = r#"SELECT t.name || '.' || f."from" FROM sqlite_schema t, pragma_foreign_key_list(t.name) f
        WHERE t.type = 'table' AND f.seq = 0 AND f."table" NOT IN ('clubs', 'accounts') AND NOT EXISTS (
            SELECT 1 FROM pragma_index_list(t.name) i, pragma_index_info(i.name) c WHERE c.seqno = 0 AND c.name = f."from")"#;
    assert_eq!(ask_the_schema(unindexed), [""; 0]);
}
