use std::thread;
use std::time::{Duration, Instant};

use crate::server::Server;

pub(crate) const CONNECTIONS: u64 = 16;

/// Each connection takes its next step as soon as the last is answered. Gives what the steps gave.
pub(crate) fn drive<T: Send, Step: FnMut() -> T>(
    time: Duration,
    connect: impl Fn(u64) -> Step + Sync,
) -> Vec<T> {
    let (end, connect) = (Instant::now() + time, &connect);
    let run = move |number| {
        let mut step = connect(number);
        Vec::from_iter(std::iter::from_fn(|| (Instant::now() < end).then(&mut step)))
    };
    thread::scope(|scope| {
        let connections: Vec<_> = (0..CONNECTIONS).map(|number| scope.spawn(move || run(number))).collect();
        connections.into_iter().flat_map(|connection| connection.join().unwrap()).collect()
    })
}

/// Answers to one request in one second.
pub(crate) fn rate(server: &Server, path: &str, headers: &str, status: u16) -> f64 {
    let answers = drive(Duration::from_secs(1), |_| {
        let mut client = server.client(headers);
        move || client.expect(status, "GET", path, "")
    });
    answers.len() as f64
}

pub(crate) fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() * percent / 100]
}

pub(crate) fn milliseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e3
}
