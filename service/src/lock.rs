use std::sync::{Mutex, MutexGuard, PoisonError};

/// One call that panics with a lock in hand must not fail every later one.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
