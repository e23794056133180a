//! The trait of values that come one after another.

pub use stream::{FusedStream, Stream};

/// The async kind of iterator.
pub mod stream {
    use core::pin::Pin;
    use core::task::{Context, Poll};

    /// A source of values that may have to be waited for.
    #[must_use]
    pub trait Stream {
        /// What it gives.
        type Item;
        /// Gives the next value, or `None` at the end, or registers the task's waker.
        fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>>;
        /// The least and the most values that are still to come.
        fn size_hint(&self) -> (usize, Option<usize>) {
            (0, None)
        }
    }

    /// A stream that knows whether it has ended.
    pub trait FusedStream: Stream {
        /// Whether it has ended.
        fn is_terminated(&self) -> bool;
    }
}
