//! Values that become ready later.

use crate::marker::PhantomData;
use crate::ops::DerefMut;
use crate::pin::Pin;
use crate::task::{Context, Poll};

/// A computation that makes progress each time that it is polled.
pub trait Future {
    type Output;
    /// Runs as far as possible. Before returning `Pending` it must arrange for `cx.waker()` to be woken.
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Self::Output>;
}

impl<F: Future + Unpin + ?Sized> Future for &mut F {
    type Output = F::Output;
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<F::Output> {
        F::poll(Pin { __pointer: &mut **self.__pointer }, cx)
    }
}

impl<P: DerefMut> Future for Pin<P>
where
    P::Target: Future,
{
    type Output = <P::Target as Future>::Output;
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Self::Output> {
        <P::Target as Future>::poll(Pin { __pointer: &mut *self.__pointer.__pointer }, cx)
    }
}

/// Something that `.await` can turn into a future.
pub trait IntoFuture {
    type Output;
    type IntoFuture: Future<Output = Self::Output>;
    /// Makes the future.
    fn into_future(self) -> Self::IntoFuture;
}

impl<F: Future> IntoFuture for F {
    type Output = <F as Future>::Output;
    type IntoFuture = F;
    fn into_future(self) -> F {
        self
    }
}

/// Makes a future whose `poll` is the closure `f`.
pub fn poll_fn<T, F: FnMut(&mut Context<'_>) -> Poll<T>>(f: F) -> PollFn<F> {
    PollFn { f }
}

/// The future that `poll_fn` makes.
pub struct PollFn<F> {
    f: F,
}

impl<T, F: FnMut(&mut Context<'_>) -> Poll<T>> Future for PollFn<F> {
    type Output = T;
    fn poll(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<T> {
        (self.__pointer.f)(cx)
    }
}

/// Makes a future that is never ready and never wakes its task.
pub fn pending<T>() -> Pending<T> {
    Pending(PhantomData)
}

/// The future that `pending` makes.
#[inspect::waits_for = "nothing"]
pub struct Pending<T>(PhantomData<fn() -> T>);

impl<T> Clone for Pending<T> {
    fn clone(&self) -> Self {
        pending()
    }
}
impl<T> Future for Pending<T> {
    type Output = T;
    fn poll(self: Pin<&mut Self>, _cx: &mut Context<'_>) -> Poll<T> {
        Poll::Pending
    }
}

/// Makes a future that is ready at its first poll.
pub fn ready<T>(value: T) -> Ready<T> {
    Ready(Some(value))
}

/// The future that `ready` makes.
#[derive(Clone, Debug)]
pub struct Ready<T>(Option<T>);

impl<T> Ready<T> {
    /// The value, without polling.
    pub fn into_inner(self) -> T {
        self.0.expect("Called `into_inner()` on `Ready` after completion")
    }
}

impl<T> Unpin for Ready<T> {}
impl<T> Future for Ready<T> {
    type Output = T;
    fn poll(self: Pin<&mut Self>, _cx: &mut Context<'_>) -> Poll<T> {
        Poll::Ready(self.__pointer.0.take().expect("`Ready` polled after completion"))
    }
}

impl<F> crate::fmt::Debug for PollFn<F> {
    fn fmt(&self, f: &mut crate::fmt::Formatter<'_>) -> crate::fmt::Result {
        f.write_str("PollFn")
    }
}
impl<T> crate::fmt::Debug for Pending<T> {
    fn fmt(&self, f: &mut crate::fmt::Formatter<'_>) -> crate::fmt::Result {
        f.write_str("Pending")
    }
}
