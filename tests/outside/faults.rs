//! What goes wrong around a server: it is killed, its disk fills, its database goes, it is told to stop.
#![cfg(unix)]

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection};
use serde_json::json;

use crate::harness::{Club, Database, Raw, Server, eventually};

#[test]
fn every_acknowledged_result_survives_kill_9_whole() {
    let club = Club::new();
    let (matches, report) = (club.campaign().at("matches"), club.totals(1, [20, 20, 20, 20]).to_string());
    let headers = [club.server.authorization(), format!("Content-Length: {}", report.len())];
    let (acknowledged, writers) = (AtomicUsize::new(0), 4);
    let write = || {
        let mut request = Raw::open(&club.server.url, &format!("POST /api/v1{matches}"), &headers).ok()?;
        request.send(report.as_bytes()).ok()?;
        request.hears("HTTP/1.1 201").then(|| acknowledged.fetch_add(1, Ordering::Relaxed))
    };
    thread::scope(|scope| {
        for _ in 0..writers {
            scope.spawn(|| while write().is_some() {});
        }
        eventually(|| acknowledged.load(Ordering::Relaxed) >= 30);
        club.server.signal("KILL");
    });

    let again = Server::on(&club.server.database);
    let (owner, acknowledged) = (again.sign_in("admin"), acknowledged.into_inner());
    let stored = owner.all(&matches);
    assert!(
        (acknowledged..=acknowledged + writers).contains(&stored.len()),
        "{} of {acknowledged}",
        stored.len()
    );
    assert!(stored.iter().all(|game| game["scores"].as_array().unwrap().len() == 4));
    let audited =
        owner.all(&club.at("audit")).iter().filter(|entry| entry["action"] == "match-reported").count();
    assert_eq!(audited, stored.len());
}

/// A limit on the size of the server's files stands in for the disk, as it needs no privilege.
#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_refuses_writes_with_503_serves_reads_and_recovers() {
    let folder = tempfile::tempdir().unwrap();
    let database = std::sync::Arc::new(Database {
        location: folder.path().join("full.db").display().to_string(),
        folder,
    });
    database.add_user(&["admin", "--admin"], crate::harness::PASSWORD);
    let club = Club::on(Server::on(&database));
    let (campaign, report) = (club.campaign(), club.totals(1, [42, 20, 20, 40]));
    let limit = |bytes: &str| {
        let arguments = [format!("--pid={}", club.server.process.id()), format!("--fsize={bytes}:")];
        assert!(std::process::Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    limit("1");
    for _ in 0..3 {
        let refusal = club.owner.post(&campaign.at("matches"), report.clone());
        refusal.refused(503, "unavailable");
        assert_eq!(refusal.header("Retry-After"), "5");
        assert_eq!(campaign.career("Ada"), (0, 0));
    }
    limit("unlimited");
    campaign.report(&club.owner, report);
    assert_eq!(campaign.career("Ada"), (1, 0));
}

fn set_reachable(database: &Database, reachable: bool) {
    let (server, name) = database.location.rsplit_once('/').unwrap();
    if database.is_postgres() {
        let mut admin = PgConnection::establish(&format!("{server}/postgres")).unwrap();
        admin.batch_execute(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {reachable}")).unwrap();
        let sever =
            format!("SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = '{name}'");
        admin.batch_execute(&sever).unwrap();
    } else {
        let (here, away) = (&database.location, &format!("{server}/away"));
        if reachable { fs::rename(away, here) } else { fs::rename(here, away) }.unwrap();
    }
}

#[test]
fn a_lost_database_gives_503_until_it_is_back() {
    let club = Club::new();
    let (campaign, report, probe) = (club.campaign(), club.totals(1, [42, 20, 20, 40]), club.server.nobody());
    set_reachable(&club.server.database, false);
    club.owner.post(&campaign.at("matches"), report.clone()).refused(503, "unavailable");
    probe.get("//readyz").refused(503, "unavailable");
    probe.get("//healthz").expect(200);
    set_reachable(&club.server.database, true);
    eventually(|| probe.get("//readyz").status == 200);
    campaign.report(&club.owner, report);
    assert_eq!(campaign.career("Ada"), (1, 0));

    if club.server.database.is_postgres() {
        // Connections that died while idle cost no request.
        set_reachable(&club.server.database, true);
        campaign.play(2, [42, 20, 20, 40]);
    }
}

#[test]
fn a_stop_finishes_the_request_in_flight() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start();
        let body = json!({"name": "Latecomers"}).to_string();
        let headers = [
            server.authorization(),
            format!("Content-Length: {}", body.len()),
            "Expect: 100-continue".into(),
        ];
        let mut request = Raw::open(&server.url, "POST /api/v1/clubs", &headers).unwrap();
        assert!(request.hears("100 Continue"));
        server.signal(signal);
        eventually(|| server.log().contains("graceful worker shutdown"));
        request.send(body.as_bytes()).unwrap();
        assert!(request.hears("HTTP/1.1 201"), "{signal}");
        drop(request);
        assert!(server.process.wait().unwrap().success());
    }
}
