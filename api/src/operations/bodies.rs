//! Each route bounds its own body. This bounds them all together, and drops one that stops arriving.

use std::cell::Cell;
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use actix_web::HttpMessage;
use actix_web::dev::{Payload, ServiceRequest};
use actix_web::error::PayloadError;
use actix_web::web::Bytes;
use futures_util::{StreamExt, stream};

const ALL_BODIES: usize = 24 << 20;
/// A result or a sign-in gets through however many uploads there are.
const FREE_BYTES: usize = 32 << 10;
/// The most that any route holds in memory. What is longer goes to disk.
const LONGEST_HELD: usize = 8 << 20;
const PATIENCE: Duration = Duration::from_secs(30);

/// The bytes that requests in flight have received.
#[derive(Default)]
pub(super) struct Budget(Arc<AtomicUsize>);

/// One request's share, given back when it has been answered.
pub(super) struct Share {
    budget: Arc<AtomicUsize>,
    received: Cell<usize>,
    refused: Cell<bool>,
}

impl Budget {
    pub(super) fn spent(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    pub(super) fn meter(&self, request: &mut ServiceRequest) -> Option<Rc<Share>> {
        if request.method().is_safe() {
            return None;
        }
        let share =
            Rc::new(Share { budget: Arc::clone(&self.0), received: Cell::new(0), refused: Cell::new(false) });
        let metered =
            stream::unfold((request.take_payload(), Rc::clone(&share)), async |(mut body, share)| {
                let chunk = match tokio::time::timeout(PATIENCE, body.next()).await {
                    Ok(chunk) => chunk?.and_then(|chunk| share.admit(chunk)),
                    Err(_) => Err(PayloadError::Io(io::ErrorKind::TimedOut.into())),
                };
                Some((chunk, (body, share)))
            });
        request.set_payload(Payload::Stream { payload: metered.fuse().boxed_local() });
        Some(share)
    }
}

impl Share {
    pub(super) fn was_refused(&self) -> bool {
        self.refused.get()
    }

    fn admit(&self, chunk: Bytes) -> Result<Bytes, PayloadError> {
        let before = self.charged();
        self.received.set(self.received.get().saturating_add(chunk.len()));
        let more = self.charged() - before;
        if more > 0 && self.budget.fetch_add(more, Ordering::Relaxed) + more > ALL_BODIES {
            self.refused.set(true);
            return Err(PayloadError::Overflow);
        }
        Ok(chunk)
    }

    fn charged(&self) -> usize {
        self.received.get().min(LONGEST_HELD).saturating_sub(FREE_BYTES)
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.budget.fetch_sub(self.charged(), Ordering::Relaxed);
    }
}
