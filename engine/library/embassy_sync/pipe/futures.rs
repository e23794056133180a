use core::future::Future;
use core::pin::Pin;
use core::task::{Context, Poll};

use super::{Pipe, Ring};
use crate::blocking_mutex::raw::RawMutex;

fn ready_if_ok<T, E>(result: Result<T, E>) -> Poll<T> {
    match result {
        Ok(value) => Poll::Ready(value),
        Err(_) => Poll::Pending,
    }
}

/// A future for a `Pipe`, and its twin for any pipe.
macro_rules! futures {
    ($(#[$help:meta])* $Typed:ident, $Dynamic:ident $(, $buf:ident: $Buf:ty)?; |$this:ident, $waker:ident| -> $Output:ty $attempt:block) => {
        $(#[$help])*
        #[must_use]
        #[derive(Debug)]
        pub struct $Typed<'p, M: RawMutex, const N: usize> {
            pub(super) pipe: &'p Pipe<M, N>,
            $(pub(super) $buf: $Buf,)?
        }

        $(#[$help])*
        #[must_use]
        pub struct $Dynamic<'p> {
            pub(super) pipe: &'p dyn Ring,
            $(pub(super) $buf: $Buf,)?
        }

        impl<'p, M: RawMutex, const N: usize> From<$Typed<'p, M, N>> for $Dynamic<'p> {
            fn from(future: $Typed<'p, M, N>) -> Self {
                $Dynamic { pipe: future.pipe $(, $buf: future.$buf)? }
            }
        }

        futures!(@poll ['p, M: RawMutex, const N: usize] $Typed<'p, M, N>, |$this, $waker| -> $Output $attempt);
        futures!(@poll ['p] $Dynamic<'p>, |$this, $waker| -> $Output $attempt);
    };
    (@poll [$($parameter:tt)*] $Future:ty, |$this:ident, $waker:ident| -> $Output:ty $attempt:block) => {
        impl<$($parameter)*> Future for $Future {
            type Output = $Output;
            fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<$Output> {
                let $this = self.get_mut();
                let $waker = Some(cx.waker());
                ready_if_ok($attempt)
            }
        }
    };
}

futures! {
    /// The future that `write` makes.
    #[inspect::waits_for = "room"]
    WriteFuture, DynamicWriteFuture, buf: &'p [u8];
    |this, waker| -> usize { this.pipe.put(this.buf, waker) }
}
futures! {
    /// The future that `read` makes.
    #[inspect::waits_for = "message"]
    ReadFuture, DynamicReadFuture, buf: &'p mut [u8];
    |this, waker| -> usize { this.pipe.get(this.buf, waker) }
}
futures! {
    /// The future that `fill_buf` makes.
    #[inspect::waits_for = "message"]
    FillBufFuture, DynamicFillBufFuture;
    |this, waker| -> &'p [u8] { this.pipe.peek(waker) }
}
