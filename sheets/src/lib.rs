//! Internal to starquest: spreadsheets in and out.
