use core::future::Future;
use core::intrinsics::spend_cycles;
use core::pin::Pin;
use core::task::{Context, Poll};

use super::{Channel, Transfer, poll_receive, ready_if};
use crate::blocking_mutex::raw::RawMutex;

/// The future that `send` makes. Dropping it drops the message, unless that has been sent.
#[must_use]
#[derive(Debug)]
#[inspect::waits_for = "room"]
pub struct SendFuture<'ch, M: RawMutex, T, const N: usize> {
    pub(super) channel: &'ch Channel<M, T, N>,
    pub(super) message: Option<T>,
}

/// A `SendFuture` whose type names only the message.
#[must_use]
#[inspect::waits_for = "room"]
pub struct DynamicSendFuture<'ch, T> {
    pub(super) channel: &'ch dyn Transfer<T>,
    pub(super) message: Option<T>,
}

impl<'ch, M: RawMutex, T, const N: usize> Unpin for SendFuture<'ch, M, T, N> {}
impl<'ch, T> Unpin for DynamicSendFuture<'ch, T> {}

impl<'ch, M: RawMutex, T, const N: usize> Future for SendFuture<'ch, M, T, N> {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        let this = self.get_mut();
        poll_send(this.channel, &mut this.message, cx)
    }
}

impl<'ch, T> Future for DynamicSendFuture<'ch, T> {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        let this = self.get_mut();
        poll_send(this.channel, &mut this.message, cx)
    }
}

fn poll_send<T, C: Transfer<T> + ?Sized>(channel: &C, unsent: &mut Option<T>, cx: &mut Context<'_>) -> Poll<()> {
    *unsent = channel.put(take_message(unsent), Some(cx.waker()));
    ready_if(unsent.is_none())
}

fn take_message<T>(unsent: &mut Option<T>) -> T {
    let Some(message) = unsent.take() else { panic!("Message cannot be None") };
    message
}

impl<'ch, M: RawMutex, T, const N: usize> From<SendFuture<'ch, M, T, N>> for DynamicSendFuture<'ch, T> {
    fn from(future: SendFuture<'ch, M, T, N>) -> Self {
        DynamicSendFuture { channel: future.channel, message: future.message }
    }
}

/// The future that `receive` makes. Dropping it loses no message.
#[must_use]
#[derive(Debug)]
#[inspect::waits_for = "message"]
pub struct ReceiveFuture<'ch, M: RawMutex, T, const N: usize> {
    pub(super) channel: &'ch Channel<M, T, N>,
}

impl<'ch, M: RawMutex, T, const N: usize> Future for ReceiveFuture<'ch, M, T, N> {
    type Output = T;
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<T> {
        poll_receive(self.get_mut().channel, cx)
    }
}

/// A `ReceiveFuture` whose type names only the message.
#[must_use]
#[inspect::waits_for = "message"]
pub struct DynamicReceiveFuture<'ch, T> {
    pub(super) channel: &'ch dyn Transfer<T>,
}

impl<'ch, T> Future for DynamicReceiveFuture<'ch, T> {
    type Output = T;
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<T> {
        // Loading the vtable.
        spend_cycles(1);
        poll_receive(self.get_mut().channel, cx)
    }
}

impl<'ch, M: RawMutex, T, const N: usize> From<ReceiveFuture<'ch, M, T, N>> for DynamicReceiveFuture<'ch, T> {
    fn from(future: ReceiveFuture<'ch, M, T, N>) -> Self {
        DynamicReceiveFuture { channel: future.channel }
    }
}

/// The future that `ready_to_receive` makes.
#[must_use]
#[derive(Debug)]
#[inspect::waits_for = "message"]
pub struct ReceiveReadyFuture<'ch, M: RawMutex, T, const N: usize> {
    pub(super) channel: &'ch Channel<M, T, N>,
}

impl<'ch, M: RawMutex, T, const N: usize> Future for ReceiveReadyFuture<'ch, M, T, N> {
    type Output = ();
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        self.get_mut().channel.poll_ready_to_receive(cx)
    }
}
