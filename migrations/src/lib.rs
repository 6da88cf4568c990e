//! Internal to starquest: the schema, for SQLite and PostgreSQL.
