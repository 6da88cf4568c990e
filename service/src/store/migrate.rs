use diesel::backend::Backend;
use diesel::connection::SimpleConnection;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness};

use super::Conn;
use crate::OpenError;

/// Brings the schema up to date in one transaction, which servers that start together take in turn.
pub(super) fn run(conn: &mut Conn) -> Result<(), OpenError> {
    match conn {
        Conn::Sqlite(conn) => conn.immediate_transaction(|conn| apply(conn, migrations::SQLITE)),
        Conn::Postgres(conn) => conn.build_transaction().run(|conn| {
            conn.batch_execute("SELECT pg_advisory_xact_lock(hashtext('starquest migrations'))")?;
            apply(conn, migrations::POSTGRES)
        }),
    }
}

fn apply<B: Backend>(
    conn: &mut impl MigrationHarness<B>,
    source: EmbeddedMigrations,
) -> Result<(), OpenError> {
    conn.run_pending_migrations(source).map(drop).map_err(OpenError::Migration)
}
