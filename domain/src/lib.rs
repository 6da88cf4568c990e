//! Internal to starquest: campaigns, tournaments and ratings.
