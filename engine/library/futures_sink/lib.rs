//! The trait of things that values are sent into.

use core::pin::Pin;
use core::task::{Context, Poll};

/// Takes values one after another, and may make the sender wait.
#[must_use]
pub trait Sink<Item> {
    /// What can go wrong.
    type Error;
    /// Whether `start_send` may be called. If not, the task's waker is registered.
    fn poll_ready(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Result<(), Self::Error>>;
    /// Hands over a value, which may not have arrived before `poll_flush` is ready.
    fn start_send(self: Pin<&mut Self>, item: Item) -> Result<(), Self::Error>;
    /// Whether all that was handed over has arrived.
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Result<(), Self::Error>>;
    /// Flushes for the last time.
    fn poll_close(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Result<(), Self::Error>>;
}
