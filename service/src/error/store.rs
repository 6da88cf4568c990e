//! What goes wrong with the database itself.

use diesel::result::{DatabaseErrorKind, Error as QueryError};

use super::Error;

/// Why the database cannot be used at all. It is for the host, so it is in English.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    Connection(#[from] diesel::ConnectionError),
    #[error(transparent)]
    Query(#[from] QueryError),
    #[error("a migration failed, and nothing was changed: {0}")]
    Migration(Box<dyn std::error::Error + Send + Sync>),
    #[error(transparent)]
    Service(#[from] Error),
}

impl From<QueryError> for Error {
    #[track_caller]
    fn from(error: QueryError) -> Self {
        use DatabaseErrorKind::*;
        match &error {
            QueryError::DatabaseError(UniqueViolation | SerializationFailure, _) => Self::Raced,
            QueryError::DatabaseError(ClosedConnection | UnableToSendCommand | ReadOnlyTransaction, _) => {
                unavailable(error)
            }
            _ => Self::internal(error),
        }
    }
}

impl From<diesel::r2d2::PoolError> for Error {
    fn from(error: diesel::r2d2::PoolError) -> Self {
        unavailable(error)
    }
}

fn unavailable(cause: impl std::fmt::Display) -> Error {
    tracing::error!(%cause, "the database is unavailable");
    Error::Unavailable
}
