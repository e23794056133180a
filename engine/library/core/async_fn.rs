//! The traits of async closures. Whatever returns a future when it is called has them.

use crate::future::Future;

/// An async closure or function that can be called once.
pub trait AsyncFnOnce<Args> {
    /// What awaiting the call gives.
    type Output;
    /// What the call gives.
    type CallFuture: Future<Output = Self::Output>;
    /// Calls it, and uses it up.
    fn async_call_once(self, args: Args) -> impl Future<Output = Self::Output>;
}

/// An async closure or function that may change what it captured.
pub trait AsyncFnMut<Args>: AsyncFnOnce<Args> {
    /// Calls it.
    fn async_call_mut(&mut self, args: Args) -> Self::CallFuture;
}

/// An async closure or function that can be called through a shared reference.
pub trait AsyncFn<Args>: AsyncFnMut<Args> {
    /// Calls it.
    fn async_call(&self, args: Args) -> Self::CallFuture;
}

impl<Args, Fut: Future, F: FnOnce<Args, Output = Fut>> AsyncFnOnce<Args> for F {
    type Output = Fut::Output;
    type CallFuture = Fut;
    fn async_call_once(self, args: Args) -> Fut {
        self.call_once(args)
    }
}

impl<Args, Fut: Future, F: FnMut<Args, Output = Fut>> AsyncFnMut<Args> for F {
    fn async_call_mut(&mut self, args: Args) -> Fut {
        FnMut::call_mut(self, args)
    }
}

impl<Args, Fut: Future, F: Fn<Args, Output = Fut>> AsyncFn<Args> for F {
    fn async_call(&self, args: Args) -> Fut {
        Fn::call(self, args)
    }
}

/// Stands in for `async_call_once` where the future borrows from the closure, which must then last as long.
pub async fn call_lending<F: AsyncFnMut<Args>, Args>(mut closure: F, args: Args) -> F::Output {
    AsyncFnMut::async_call_mut(&mut closure, args).await
}
