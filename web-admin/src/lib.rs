//! Internal to starquest: the web pages.
