//! Internal to starquest: the REST routes.
