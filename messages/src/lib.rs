//! Internal to starquest: values put into words.
