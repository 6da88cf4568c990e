//! SQLite databases as files: opened plainly, checked and copied.

use std::io;
use std::path::{Path, PathBuf};

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::Text;
use tempfile::NamedTempFile;

use super::Conn;
use crate::{OpenError, clock};

const FIRST_FLAW: &str = r#"
    SELECT integrity_check AS text FROM pragma_integrity_check WHERE integrity_check <> 'ok'
    UNION ALL
    SELECT 'a row of ' || "table" || ' refers to a missing row of ' || parent FROM pragma_foreign_key_check
    LIMIT 1"#;

#[derive(QueryableByName)]
struct Flaw {
    #[diesel(sql_type = Text)]
    text: String,
}

/// Opens a file and changes none of its settings.
pub(crate) fn open(path: &Path) -> Result<SqliteConnection, OpenError> {
    let mut conn = SqliteConnection::establish(&path.to_string_lossy())?;
    conn.batch_execute("PRAGMA busy_timeout = 5000")?;
    Ok(conn)
}

/// A database that spills to disk and is gone with its connection. Its references are checked only on request.
pub(crate) fn scratch() -> Result<SqliteConnection, OpenError> {
    let mut conn = open(Path::new(""))?;
    conn.batch_execute("PRAGMA foreign_keys = OFF")?;
    Ok(conn)
}

/// The first damaged page or dangling reference.
pub(crate) fn first_flaw(conn: &mut Conn) -> QueryResult<Option<String>> {
    Ok(diesel::sql_query(FIRST_FLAW).load::<Flaw>(conn)?.pop().map(|flaw| flaw.text))
}

/// A name beside a file that says what it came before, and when.
pub(crate) fn kept_before(what: &str, path: &Path) -> PathBuf {
    suffixed(path, &format!(".before-{what}-{}", clock::now().format("%Y%m%d-%H%M%S%.3f")))
}

pub(crate) fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A file that only its owner can read, and that has its name only once it is whole and on disk.
pub(crate) struct Draft(NamedTempFile);

impl Draft {
    pub(crate) fn beside(path: &Path) -> io::Result<Self> {
        let folder = folder_of(path);
        // The error would name the draft, which nobody asked for.
        NamedTempFile::with_prefix_in(".starquest-", folder).map(Self).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write in {}: {}", folder.display(), error.kind()))
        })
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    /// Copies one snapshot of a database, which others may go on writing to.
    pub(crate) fn fill_from(&self, database: &Path) -> Result<(), OpenError> {
        let copy = diesel::sql_query("VACUUM INTO ?").bind::<Text, _>(self.path().to_string_lossy());
        copy.execute(&mut open(database)?)?;
        Ok(())
    }

    /// Never replaces a file.
    pub(crate) fn keep_as(self, path: &Path) -> io::Result<()> {
        self.0.as_file().sync_all()?;
        self.0.persist_noclobber(path)?;
        #[cfg(unix)]
        std::fs::File::open(folder_of(path))?.sync_all()?;
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
