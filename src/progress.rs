use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

/// Shows on a terminal that a long job is alive.
pub(crate) fn while_spinning<T>(message: &'static str, job: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    job()
}
