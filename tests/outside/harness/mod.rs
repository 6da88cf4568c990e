mod client;
mod club;
mod server;

pub(crate) use client::Client;
pub(crate) use club::{Campaign, Club};
pub(crate) use server::{Database, PASSWORD, Server, starquest};
