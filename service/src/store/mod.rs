//! The database: a pool of connections to either backend, and transactions on it.

mod cell;
mod columns;
mod connection;
pub(crate) mod migrate;
mod rows;
pub(crate) mod schema;
pub(crate) mod sqlite;
mod tables;

use std::sync::Mutex;
use std::time::Duration;

use diesel::connection::{AnsiTransactionManager, TransactionManager};
use diesel::r2d2::{NopErrorHandler, Pool, PooledConnection, R2D2Connection};

pub(crate) use cell::Cell;
pub(crate) use columns::{Json, Word, text_column};
pub use connection::Database;
pub(crate) use connection::{Conn, MultiBackend, hot_row};
pub(crate) use rows::Batch;
pub(crate) use tables::Table;

use crate::lock::locked;
use crate::{Error, OpenError, Result};

type Transactions = <Conn as diesel::Connection>::TransactionManager;

const MAX_CONNECTIONS: u32 = 8;
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    /// Sees one snapshot.
    Read,
    Write,
    /// Writes, then rolls back: how a change is previewed.
    Rehearse,
}

pub(crate) struct Store {
    database: Database,
    pool: Pool<Database>,
    /// SQLite has one writer, and makes the others poll. Queueing here is fairer and faster.
    sqlite_writer: Option<Mutex<()>>,
}

impl Store {
    /// Connects, making the database if it is a missing file, and migrates it.
    pub(crate) fn open(database: &Database) -> Result<Self, OpenError> {
        database.make_if_missing()?;
        migrate::run(&mut database.establish()?, || database.keep_copy_before_migration())?;
        let pool = Pool::builder()
            .max_size(MAX_CONNECTIONS)
            // The one that always stays open is how `restore` knows of this server.
            .min_idle(Some(1))
            .connection_timeout(CONNECTION_TIMEOUT)
            // A dead connection is found by its first statement; a ping would double each read.
            .test_on_check_out(false)
            .error_handler(Box::new(NopErrorHandler))
            .build_unchecked(database.clone());
        let sqlite_writer = matches!(database, Database::Sqlite(_)).then(Mutex::default);
        Ok(Self { database: database.clone(), pool, sqlite_writer })
    }

    pub(crate) fn connections(&self) -> usize {
        self.pool.state().connections as usize
    }

    /// For reads that need no common snapshot.
    pub(crate) fn statements<T>(&self, read: impl FnMut(&mut Conn) -> Result<T>) -> Result<T> {
        self.on_live_connection(read).map(|(_, outcome)| outcome)
    }

    /// One that is free now and reaches over no network. A reader of SQLite waits for no writer.
    pub(crate) fn idle_local_connection(&self) -> Option<PooledConnection<Database>> {
        matches!(self.database, Database::Sqlite(_)).then(|| self.pool.try_get())?
    }

    pub(crate) fn transaction<T>(&self, mode: Mode, work: impl FnOnce(&mut Conn) -> Result<T>) -> Result<T> {
        let queue = self.sqlite_writer.as_ref().filter(|_| mode != Mode::Read);
        let _turn = queue.map(locked);
        if mode == Mode::Write {
            self.require_present()?;
        }
        let (mut conn, ()) = self.on_live_connection(|conn| begin(conn, mode))?;
        let outcome = work(&mut conn);
        finish(&mut conn, outcome.is_ok() && mode != Mode::Rehearse)?;
        outcome
    }

    /// SQLite would go on writing to a file that has been deleted, and lose it all.
    pub(crate) fn require_present(&self) -> Result<()> {
        self.database.require_present().map_err(Error::unavailable)
    }

    /// After PostgreSQL restarts, every pooled connection is dead. Each is dropped as it is found.
    fn on_live_connection<T>(
        &self,
        mut first: impl FnMut(&mut Conn) -> Result<T>,
    ) -> Result<(PooledConnection<Database>, T)> {
        for _ in 0..=MAX_CONNECTIONS {
            let mut conn = self.pool.get()?;
            match first(&mut conn) {
                Err(_) if conn.is_broken() => {}
                outcome => return outcome.map(|value| (conn, value)),
            }
        }
        Err(Error::Unavailable)
    }
}

fn begin(conn: &mut Conn, mode: Mode) -> Result<()> {
    let reading = mode == Mode::Read;
    match conn {
        Conn::Sqlite(conn) => {
            let sql = if reading { "BEGIN" } else { "BEGIN IMMEDIATE" };
            AnsiTransactionManager::begin_transaction_sql(conn, sql)?;
        }
        Conn::Postgres(conn) => {
            let sql = if reading { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" } else { "BEGIN" };
            AnsiTransactionManager::begin_transaction_sql(conn, sql)?;
        }
    }
    Ok(())
}

fn finish(conn: &mut Conn, commit: bool) -> Result<()> {
    if commit {
        Transactions::commit_transaction(conn)?;
    } else if let Err(error) = Transactions::rollback_transaction(conn) {
        // The pool drops a connection in this state, and the caller's own outcome says more.
        tracing::warn!(%error, "rollback failed");
    }
    Ok(())
}
