use std::convert::Infallible;
use std::path::PathBuf;
use std::str::FromStr;

use diesel::connection::SimpleConnection;
use diesel::r2d2::{self, ManageConnection, R2D2Connection};
use diesel::{Connection, ConnectionError, PgConnection, SqliteConnection};

pub(crate) use either_backend::{Conn, MultiBackend};

#[allow(unreachable_pub, reason = "the derive needs a public type")]
mod either_backend {
    #[derive(diesel::MultiConnection)]
    pub enum Conn {
        Postgres(diesel::PgConnection),
        Sqlite(diesel::SqliteConnection),
    }
}

/// `synchronous = FULL` syncs each commit before it is acknowledged. `secure_delete` leaves no trace of a
/// forgotten name in free pages.
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;";

/// Where the data lives. It has no `Debug`, as a URL may hold a password.
#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(String),
}

impl FromStr for Database {
    type Err = Infallible;

    fn from_str(location: &str) -> Result<Self, Infallible> {
        Ok(match location.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Self::Postgres(location.to_owned()),
            Some(("sqlite", path)) => Self::Sqlite(path.into()),
            _ => Self::Sqlite(location.into()),
        })
    }
}

impl Database {
    /// Not `Conn::establish`, which tries each backend in turn and so hides why the right one failed.
    pub(crate) fn establish(&self) -> Result<Conn, ConnectionError> {
        match self {
            Self::Postgres(url) => PgConnection::establish(url).map(Conn::Postgres),
            Self::Sqlite(path) => {
                let mut conn = SqliteConnection::establish(&path.to_string_lossy())?;
                conn.batch_execute(SQLITE_SETTINGS).map_err(ConnectionError::CouldntSetupConfiguration)?;
                Ok(Conn::Sqlite(conn))
            }
        }
    }
}

impl ManageConnection for Database {
    type Connection = Conn;
    type Error = r2d2::Error;

    fn connect(&self) -> Result<Conn, r2d2::Error> {
        self.establish().map_err(r2d2::Error::ConnectionError)
    }

    fn is_valid(&self, conn: &mut Conn) -> Result<(), r2d2::Error> {
        conn.ping().map_err(r2d2::Error::QueryError)
    }

    fn has_broken(&self, conn: &mut Conn) -> bool {
        std::thread::panicking() || conn.is_broken()
    }
}
