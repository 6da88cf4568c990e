mod client;
mod club;
mod server;

pub(crate) use client::{Client, Reply};
pub(crate) use club::{Campaign, Club, example_log};
pub(crate) use server::{Database, PASSWORD, Server, starquest};
