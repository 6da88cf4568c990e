//! Costly work, which is rationed by address and takes turns, so that a flood of it leaves room for readers.

mod lane;
mod rate;

use std::net::IpAddr;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use domain::Name;
use tokio::sync::oneshot;

use self::lane::Lane;
use self::rate::{Rate, network_of};
use crate::{Error, Result, Service, secret};

/// What makes a call costly.
#[derive(Clone)]
pub enum Effort {
    /// Checks the password of this username.
    SignIn(String),
    /// Hashes a password to make, change or close an account.
    Password,
    /// Runs the rules engine for anybody who asks, seats a round, or rates the games of every club.
    Judging,
    /// Reads or writes a spreadsheet or a club's export.
    File,
}

/// Where a request comes from, behind any trusted proxy.
#[derive(Clone, Copy)]
pub struct ClientAddress(pub IpAddr);

pub(crate) struct Efforts {
    rationed: AtomicBool,
    sign_ins: Rate<IpAddr>,
    /// By address too, so that a stranger's guesses never lock the owner out.
    guesses: Rate<(IpAddr, String)>,
    passwords: Rate<IpAddr>,
    judgements: Rate<IpAddr>,
    files: Rate<IpAddr>,
    password_lane: Lane,
    judging_lane: Lane,
    file_lane: Lane,
}

impl Efforts {
    /// The rates leave room for a whole club on one Wi-Fi.
    pub(crate) fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            rationed: AtomicBool::new(true),
            sign_ins: Rate::new(200, 60),
            guesses: Rate::new(10, 2),
            passwords: Rate::new(100, 10),
            judgements: Rate::new(600, 1200),
            files: Rate::new(100, 30),
            password_lane: Lane::new(1, 200),
            judging_lane: Lane::new((cores / 2).max(1), 200),
            file_lane: Lane::new(1, 20),
        }
    }

    pub(crate) fn waiting(&self) -> usize {
        [&self.password_lane, &self.judging_lane, &self.file_lane].map(Lane::waiting).iter().sum()
    }

    fn ration(&self, effort: &Effort, network: IpAddr) -> Result<()> {
        match effort {
            _ if !self.rationed.load(Ordering::Relaxed) => Ok(()),
            Effort::SignIn(username) => {
                self.guesses.take(guess(network, username))?;
                self.sign_ins.take(network)
            }
            Effort::Password => self.passwords.take(network),
            Effort::Judging => self.judgements.take(network),
            Effort::File => self.files.take(network),
        }
    }

    fn lane(&self, effort: &Effort) -> &Lane {
        match effort {
            Effort::SignIn(_) | Effort::Password => &self.password_lane,
            Effort::Judging => &self.judging_lane,
            Effort::File => &self.file_lane,
        }
    }
}

impl Service {
    /// For load tests. Costly work still takes turns.
    pub fn lift_rate_limits(&self) {
        self.0.efforts.rationed.store(false, Ordering::Relaxed);
    }

    /// Runs a call on the thread pool, where what it logs keeps the request's id.
    pub async fn run<T: Send + 'static>(
        &self,
        call: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (service, request) = (self.clone(), tracing::Span::current());
        tokio::task::spawn_blocking(move || request.in_scope(|| call(&service)))
            .await
            .map_err(Error::internal)?
    }

    /// The same, once the address's ration allows it and its turn has come. It has a thread of its own, and
    /// none while it waits, so the pool stays free for the others.
    pub async fn run_costly<T: Send + 'static>(
        &self,
        effort: Effort,
        from: ClientAddress,
        call: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (efforts, network) = (&self.0.efforts, network_of(from.0));
        efforts.ration(&effort, network)?;
        let turn = efforts.lane(&effort).enter().await?;
        let (service, request, (answer, answered)) =
            (self.clone(), tracing::Span::current(), oneshot::channel());
        // The turn goes with the call, which runs on even if the client hangs up.
        thread::Builder::new()
            .spawn(move || drop((answer.send(request.in_scope(|| call(&service))), turn)))?;
        let outcome = answered.await.map_err(Error::internal)??;
        if let Effort::SignIn(username) = effort {
            efforts.guesses.forgive(&guess(network, &username));
        }
        Ok(outcome)
    }
}

/// Hashed, as the name is whatever was sent, of any length.
fn guess(network: IpAddr, username: &str) -> (IpAddr, String) {
    let username: String = username.trim().chars().take(200).collect();
    (network, secret::hash(Name::key_of(&username)))
}
