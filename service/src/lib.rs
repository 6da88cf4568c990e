//! Internal to starquest: what a person may do, and the store.
