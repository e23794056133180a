//! The sending side of a `PubSubChannel`.

use core::future::{Future, poll_fn};
use core::marker::PhantomData;
use core::task::Poll;

use super::{PubSubBehavior, PubSubChannel};

/// Publishes to a `PubSubChannel`, and can wait for room.
pub type Publisher<'a, M, T, const CAP: usize, const SUBS: usize, const PUBS: usize> =
    Pub<'a, PubSubChannel<M, T, CAP, SUBS, PUBS>, T, true>;
/// A `Publisher` whose type names only the message.
pub type DynPublisher<'a, T> = Pub<'a, dyn PubSubBehavior<T> + 'a, T, true>;
/// Publishes to a `PubSubChannel`, but cannot wait for room.
pub type ImmediatePublisher<'a, M, T, const CAP: usize, const SUBS: usize, const PUBS: usize> =
    Pub<'a, PubSubChannel<M, T, CAP, SUBS, PUBS>, T, false>;
/// An `ImmediatePublisher` whose type names only the message.
pub type DynImmediatePublisher<'a, T> = Pub<'a, dyn PubSubBehavior<T> + 'a, T, false>;

/// A publisher of any kind.
pub struct Pub<'a, C: PubSubBehavior<T> + ?Sized, T: Clone, const WAITS: bool> {
    channel: &'a C,
    message: PhantomData<T>,
}

impl<'a, C: PubSubBehavior<T> + ?Sized, T: Clone> Pub<'a, C, T, true> {
    /// Publishes a message, waiting while the channel is full. With no subscriber the message is dropped.
    pub fn publish(&self, message: T) -> impl Future<Output = ()> {
        let mut unsent = Some(message);
        poll_fn(move |cx| {
            unsent = self.channel.put(unsent.take().unwrap(), Some(cx.waker())).err();
            if unsent.is_none() { Poll::Ready(()) } else { Poll::Pending }
        })
    }
}

impl<'a, C: PubSubBehavior<T> + ?Sized, T: Clone, const WAITS: bool> Pub<'a, C, T, WAITS> {
    pub(super) fn new(channel: &'a C) -> Self { Pub { channel, message: PhantomData } }

    /// Publishes without waiting: if the channel is full, its oldest message is dropped.
    pub fn publish_immediate(&self, message: T) { self.channel.publish_immediate(message) }
    /// Publishes a message, or gives it back if the channel is full.
    pub fn try_publish(&self, message: T) -> Result<(), T> { self.channel.put(message, None) }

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

impl<'a, C: PubSubBehavior<T> + ?Sized, T: Clone, const WAITS: bool> Drop for Pub<'a, C, T, WAITS> {
    fn drop(&mut self) {
        if WAITS {
            self.channel.drop_publisher()
        }
    }
}
