use std::io;

/// Waits for Ctrl-C or a service manager's stop. Left to itself, actix drops requests in flight on Ctrl-C.
#[cfg(unix)]
pub(super) fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    use std::task::Poll;

    use actix_web::rt::signal::unix::{SignalKind, signal};

    // Handled, a limit on the size of files fails a write as a full disk does, and kills nothing.
    const SIGXFSZ: i32 = 25;
    drop(signal(SignalKind::from_raw(SIGXFSZ))?);
    let mut signals = [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?];
    Ok(std::future::poll_fn(move |context| {
        let any = signals.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
        if any { Poll::Ready(()) } else { Poll::Pending }
    }))
}

#[cfg(not(unix))]
pub(super) fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(actix_web::rt::signal::ctrl_c().await) })
}
