//! Bringing a schema up to date, and knowing how far it has come.

use diesel::backend::Backend;
use diesel::connection::SimpleConnection;
use diesel::migration::MigrationSource;
use diesel::prelude::*;
use diesel::sqlite::Sqlite;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness};

use super::Conn;
use crate::OpenError;

diesel::table! {
    __diesel_schema_migrations (version) {
        version -> Text,
    }
}

/// Brings the schema up to date in one transaction, which servers that start together take in turn.
///
/// `before_upgrade` runs in that turn, and only if there is an older schema to change.
pub(crate) fn run(
    conn: &mut Conn,
    before_upgrade: impl FnOnce() -> Result<(), OpenError>,
) -> Result<(), OpenError> {
    match conn {
        Conn::Sqlite(conn) => {
            conn.immediate_transaction(|conn| apply(conn, migrations::SQLITE, before_upgrade))
        }
        Conn::Postgres(conn) => conn.build_transaction().run(|conn| {
            conn.batch_execute("SET LOCAL lock_timeout = 0")?;
            conn.batch_execute("SELECT pg_advisory_xact_lock(hashtext('starquest migrations'))")?;
            apply(conn, migrations::POSTGRES, before_upgrade)
        }),
    }
}

fn apply<B: Backend>(
    conn: &mut impl MigrationHarness<B>,
    source: EmbeddedMigrations,
    before_upgrade: impl FnOnce() -> Result<(), OpenError>,
) -> Result<(), OpenError> {
    let applied = conn.applied_migrations().map_err(OpenError::Migration)?;
    require_known(&Vec::from_iter(applied.iter().map(ToString::to_string)))?;
    let pending = conn.pending_migrations(source).map_err(OpenError::Migration)?;
    if !applied.is_empty() && !pending.is_empty() {
        before_upgrade()?;
    }
    conn.run_migrations(&pending).map(drop).map_err(OpenError::Migration)
}

/// The migrations that a database has had.
pub(crate) fn applied(conn: &mut Conn) -> QueryResult<Vec<String>> {
    use __diesel_schema_migrations::{table, version};
    table.select(version).order(version).load(conn)
}

/// Gives an empty SQLite database the schema of a release that had these migrations.
pub(crate) fn recreate(mut conn: SqliteConnection, versions: &[String]) -> Result<Conn, OpenError> {
    require_known(versions)?;
    let mut wanted = conn.pending_migrations(migrations::SQLITE).map_err(OpenError::Migration)?;
    wanted.retain(|migration| versions.contains(&migration.name().version().to_string()));
    conn.run_migrations(&wanted).map_err(OpenError::Migration)?;
    Ok(Conn::Sqlite(conn))
}

fn require_known(versions: &[String]) -> Result<(), OpenError> {
    let known = MigrationSource::<Sqlite>::migrations(&migrations::SQLITE).map_err(OpenError::Migration)?;
    let is_known =
        |version: &String| known.iter().any(|known| known.name().version().to_string() == *version);
    match versions.iter().find(|version| !is_known(version)) {
        Some(version) => Err(OpenError::NewerRelease { migration: version.clone() }),
        None => Ok(()),
    }
}
