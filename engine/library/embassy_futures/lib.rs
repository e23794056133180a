//! Ways to combine futures inside one task.

pub mod join;
pub mod select;

use core::future::Future;
use core::pin::Pin;
use core::task::{Context, Poll, Waker};

/// Wakes the calling task and returns `Pending` once, so that other queued tasks get their turn.
pub fn yield_now() -> impl Future<Output = ()> {
    YieldNow { yielded: false }
}

#[inspect::waits_for = "turn"]
struct YieldNow {
    yielded: bool,
}

impl Future for YieldNow {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        let this = self.get_mut();
        if this.yielded {
            return Poll::Ready(());
        }
        this.yielded = true;
        cx.waker().wake_by_ref();
        Poll::Pending
    }
}

/// Polls a future in a busy loop, with a waker that does nothing. No other task of this executor runs meanwhile.
pub fn block_on<F: Future>(mut fut: F) -> F::Output {
    let mut cx = Context::from_waker(Waker::noop());
    loop {
        if let Poll::Ready(value) = poll_in_place(&mut fut, &mut cx) {
            return value;
        }
    }
}

/// Polls a future once, with a waker that does nothing, and drops it.
pub fn poll_once<F: Future>(mut fut: F) -> Poll<F::Output> {
    poll_in_place(&mut fut, &mut Context::from_waker(Waker::noop()))
}

/// The caller never moves the future again.
fn poll_in_place<F: Future>(future: &mut F, cx: &mut Context<'_>) -> Poll<F::Output> {
    F::poll(unsafe { Pin::new_unchecked(future) }, cx)
}
