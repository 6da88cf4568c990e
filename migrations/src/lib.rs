//! The schema, for SQLite and PostgreSQL. Internal to starquest.
//!
//! Each migration is a folder of the same name under `sqlite/` and `postgres/`. A released one is never
//! edited, and none is undone: the way back is a backup.

use diesel_migrations::{EmbeddedMigrations, embed_migrations};

pub const SQLITE: EmbeddedMigrations = embed_migrations!("sqlite");
pub const POSTGRES: EmbeddedMigrations = embed_migrations!("postgres");
