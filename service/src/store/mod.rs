//! The database: a pool of connections to either backend, and transactions on it.

mod columns;
mod connection;
mod migrate;
pub(crate) mod schema;

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use diesel::connection::{AnsiTransactionManager, TransactionManager};
use diesel::r2d2::{Pool, PooledConnection};

pub(crate) use columns::{Json, Word, text_column};
pub use connection::Database;
pub(crate) use connection::{Conn, MultiBackend};

use crate::Result;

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
    pool: Pool<Database>,
    /// SQLite has one writer, and makes the others poll. Queueing here is fairer and faster.
    sqlite_writer: Option<Mutex<()>>,
}

impl Store {
    /// Connects, making the database if it is a missing file, and migrates it.
    pub(crate) fn open(database: &Database) -> Result<Self, crate::OpenError> {
        migrate::run(&mut database.establish()?)?;
        let pool = Pool::builder()
            .max_size(MAX_CONNECTIONS)
            .min_idle(Some(0))
            .connection_timeout(CONNECTION_TIMEOUT)
            // A dead connection fails its transaction, which marks it broken; a ping would double each read.
            .test_on_check_out(false)
            .build_unchecked(database.clone());
        Ok(Self { pool, sqlite_writer: matches!(database, Database::Sqlite(_)).then(Mutex::default) })
    }

    /// For a single statement, which needs no transaction.
    pub(crate) fn connection(&self) -> Result<PooledConnection<Database>> {
        Ok(self.pool.get()?)
    }

    pub(crate) fn transaction<T>(&self, mode: Mode, work: impl FnOnce(&mut Conn) -> Result<T>) -> Result<T> {
        let queue = self.sqlite_writer.as_ref().filter(|_| mode != Mode::Read);
        let _turn = queue.map(|writer| writer.lock().unwrap_or_else(PoisonError::into_inner));
        let mut conn = self.connection()?;
        begin(&mut conn, mode)?;
        let outcome = work(&mut conn);
        finish(&mut conn, outcome.is_ok() && mode != Mode::Rehearse)?;
        outcome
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
