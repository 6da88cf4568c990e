use std::convert::Infallible;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::str::FromStr;
use std::thread;
use std::time::{Duration, Instant};

use diesel::connection::SimpleConnection;
use diesel::r2d2::{self, ManageConnection, R2D2Connection};
use diesel::{Connection, ConnectionError, PgConnection, SqliteConnection};

pub(crate) use either_backend::{Conn, MultiBackend};

use super::sqlite::{self, Draft};
use crate::OpenError;

#[allow(unreachable_pub, reason = "the derive needs a public type")]
mod either_backend {
    #[derive(diesel::MultiConnection)]
    pub enum Conn {
        Postgres(diesel::PgConnection),
        Sqlite(diesel::SqliteConnection),
    }
}

/// The one row of a query that runs very often. [`Conn`] writes a query's SQL anew each time; the connection
/// inside it does so once. It has no `LIMIT`, as with a bound one PostgreSQL may plan it anew each time.
macro_rules! hot_row {
    ($query:expr, $conn:expr) => {
        match $conn {
            $crate::store::Conn::Postgres(conn) => $query.get_result(conn),
            $crate::store::Conn::Sqlite(conn) => $query.get_result(conn),
        }
    };
}
pub(crate) use hot_row;

/// `synchronous = FULL` syncs each commit before it is acknowledged. `secure_delete` leaves no trace of a
/// forgotten name in free pages.
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
    PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 16777216; PRAGMA cache_size = -512;";

/// Unless the URL says otherwise, a host that has vanished is given up on in seconds.
const POSTGRES_PARAMETERS: &str = "connect_timeout=3&tcp_user_timeout=10000&keepalives_idle=30";

/// Commits are synced whatever the database's default, and a server that hangs keeps no club locked.
const POSTGRES_SETTINGS: &str = "SET application_name = 'starquest'; SET client_min_messages = error;
    SET lock_timeout = '30s'; SET idle_in_transaction_session_timeout = '60s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';";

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
        self.require_present().map_err(|error| ConnectionError::BadConnection(error.to_string()))?;
        let (mut conn, settings) = match self {
            Self::Postgres(url) => (Conn::Postgres(connect_to_postgres(url)?), POSTGRES_SETTINGS),
            Self::Sqlite(path) => {
                (Conn::Sqlite(SqliteConnection::establish(&path.to_string_lossy())?), SQLITE_SETTINGS)
            }
        };
        configure(&mut conn, settings).map_err(ConnectionError::CouldntSetupConfiguration)?;
        Ok(conn)
    }

    pub(super) fn require_present(&self) -> io::Result<()> {
        let Self::Sqlite(path) = self else { return Ok(()) };
        path.metadata().map(drop)
    }

    /// The file holds the signing key, so only its owner may read it.
    pub(super) fn make_if_missing(&self) -> io::Result<()> {
        let Self::Sqlite(path) = self else { return Ok(()) };
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        match options.write(true).create_new(true).open(path) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
            _ => Ok(()),
        }
    }

    pub(super) fn keep_copy_before_migration(&self) -> Result<(), OpenError> {
        let Self::Sqlite(path) = self else { return Ok(()) };
        let (draft, copy) = (Draft::beside(path)?, sqlite::kept_before("migration", path));
        draft.fill_from(path)?;
        draft.keep_as(&copy)?;
        tracing::info!(copy = %copy.display(), "copied the database before migrating it");
        Ok(())
    }
}

/// Of two that turn a new SQLite file to WAL together, one is refused at once, whatever its `busy_timeout`.
fn configure(conn: &mut Conn, settings: &str) -> diesel::QueryResult<()> {
    let deadline = Instant::now() + Duration::from_secs(5);
    loop {
        match conn.batch_execute(settings) {
            Err(error) if error.to_string() == "database is locked" && Instant::now() < deadline => {
                thread::sleep(Duration::from_millis(10));
            }
            outcome => return outcome,
        }
    }
}

fn connect_to_postgres(url: &str) -> Result<PgConnection, ConnectionError> {
    // Of two values for one parameter, the later stands.
    let url = match url.rsplit_once('?').filter(|(_, query)| !query.contains('@') || query.contains('=')) {
        Some((address, query)) => format!("{address}?{POSTGRES_PARAMETERS}&{query}"),
        None => format!("{url}?{POSTGRES_PARAMETERS}"),
    };
    PgConnection::establish(&url).map_err(|error| match error {
        // These quote the URL or a part of it, which may be the password.
        ConnectionError::BadConnection(text)
            if ["URI", "percent-encoded", "invalid integer"].iter().any(|sign| text.contains(sign)) =>
        {
            ConnectionError::InvalidConnectionUrl(
                "the URL is malformed; percent-encode any symbol in its password".into(),
            )
        }
        error => error,
    })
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
        thread::panicking() || conn.is_broken()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_file_opens_while_another_server_is_setting_it_up() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut other = SqliteConnection::establish(&file.path().to_string_lossy()).unwrap();
        other.batch_execute("PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE").unwrap();
        let opening = thread::spawn({
            let database = Database::Sqlite(file.path().into());
            move || database.establish().map(drop)
        });
        thread::sleep(Duration::from_millis(200));
        other.batch_execute("COMMIT").unwrap();
        assert_eq!(opening.join().unwrap(), Ok(()));
    }
}
