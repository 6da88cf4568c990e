//! What the server does with nobody asking.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crate::accounts::secrets;
use crate::store::Mode;
use crate::{Result, Service, clock, idempotency};

type Chore = fn(&Service) -> Result<()>;

const CHORES: &[(&str, Duration, Chore)] = &[
    ("watch", Duration::from_millis(500), Service::poll_watched_clubs),
    ("leaderboard", Duration::from_secs(3), Service::refresh_server_leaderboard),
    ("confirm", Duration::from_secs(60), Service::confirm_unanswered),
    ("expire", Duration::from_secs(3600), Service::discard_expired),
];

impl Service {
    /// Runs each chore now and then at its interval, until the service is dropped.
    pub fn start_housekeeping(&self) -> std::io::Result<()> {
        for &(name, interval, chore) in CHORES {
            let service = Arc::downgrade(&self.0);
            thread::Builder::new().name(name.to_owned()).spawn(move || {
                while let Some(outcome) = service.upgrade().map(|shared| chore(&Service(shared))) {
                    if let Err(error) = outcome {
                        tracing::warn!(chore = name, %error, "housekeeping failed");
                    }
                    thread::sleep(interval);
                }
            })?;
        }
        Ok(())
    }

    fn discard_expired(&self) -> Result<()> {
        self.0.store.transaction(Mode::Write, |conn| {
            secrets::discard_expired(conn, clock::now())?;
            idempotency::discard_expired(conn, clock::now())
        })
    }
}
