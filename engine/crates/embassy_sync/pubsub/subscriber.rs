//! The receiving side of a `PubSubChannel`.

use core::future::{Future, poll_fn};
use core::marker::PhantomData;
use core::task::Poll;

use super::{PubSubBehavior, PubSubChannel, WaitResult};

/// Reads the messages of a `PubSubChannel`.
pub type Subscriber<'a, M, T, const CAP: usize, const SUBS: usize, const PUBS: usize> =
    Sub<'a, PubSubChannel<M, T, CAP, SUBS, PUBS>, T>;
/// A `Subscriber` whose type names only the message.
pub type DynSubscriber<'a, T> = Sub<'a, dyn PubSubBehavior<T> + 'a, T>;

/// A subscriber of either kind.
pub struct Sub<'a, C: PubSubBehavior<T> + ?Sized, T: Clone> {
    pub(super) next: u64,
    pub(super) channel: &'a C,
    pub(super) message: PhantomData<T>,
}

impl<'a, C: PubSubBehavior<T> + ?Sized, T: Clone> Sub<'a, C, T> {
    /// Waits for the next message, or says how many were missed.
    pub fn next_message(&mut self) -> impl Future<Output = WaitResult<T>> {
        poll_fn(move |cx| match self.channel.get(&mut self.next, Some(cx.waker())) {
            Some(result) => Poll::Ready(result),
            None => Poll::Pending,
        })
    }
    /// Waits for the next message, and keeps quiet about any that were missed.
    pub async fn next_message_pure(&mut self) -> T {
        loop {
            if let WaitResult::Message(message) = self.next_message().await {
                return message;
            }
        }
    }
    /// The next message, or how many were missed, if that needs no waiting.
    pub fn try_next_message(&mut self) -> Option<WaitResult<T>> { self.channel.get(&mut self.next, None) }
    /// The next message, if there is one.
    pub fn try_next_message_pure(&mut self) -> Option<T> {
        loop {
            if let WaitResult::Message(message) = self.try_next_message()? {
                return Some(message);
            }
        }
    }
    /// How many messages this subscriber has not read, with those that it missed.
    pub fn available(&self) -> u64 { self.channel.published() - self.next }

    /// Drops all messages.
    pub fn clear(&self) { self.channel.drop_messages() }
    /// How many messages the channel can hold.
    pub fn capacity(&self) -> usize { self.channel.capacity() }
    /// How many more messages fit.
    pub fn free_capacity(&self) -> usize { self.capacity() - self.len() }
    /// How many messages the channel holds.
    pub fn len(&self) -> usize { self.channel.held() }
    /// Whether the channel holds no message.
    pub fn is_empty(&self) -> bool { self.len() == 0 }
    /// Whether publishing would have to wait.
    pub fn is_full(&self) -> bool { self.len() == self.capacity() }
}

impl<'a, C: PubSubBehavior<T> + ?Sized, T: Clone> Drop for Sub<'a, C, T> {
    fn drop(&mut self) { self.channel.drop_subscriber(self.next) }
}
