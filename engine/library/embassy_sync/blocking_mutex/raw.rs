//! The three kinds of exclusion that every primitive can be built on.

use core::marker::PhantomData;

/// A way to run a closure while nothing else that uses the same mutex runs.
pub unsafe trait RawMutex {
    /// An unlocked mutex.
    const INIT: Self;
    /// Runs `f` with the mutex locked.
    fn lock<R>(&self, f: impl FnOnce() -> R) -> R;
}

/// Masks interrupts, so it is safe between executors and handlers.
#[derive(Debug)]
pub struct CriticalSectionRawMutex {
    _phantom: PhantomData<()>,
}

impl CriticalSectionRawMutex {
    /// Makes the mutex.
    pub const fn new() -> Self {
        CriticalSectionRawMutex { _phantom: PhantomData }
    }
}

unsafe impl RawMutex for CriticalSectionRawMutex {
    const INIT: Self = Self::new();
    fn lock<R>(&self, f: impl FnOnce() -> R) -> R {
        let state = unsafe { critical_section::acquire() };
        let result = f();
        unsafe { critical_section::release(state) };
        result
    }
}

/// Does nothing, and is not `Sync`: for tasks of one executor.
#[derive(Debug)]
pub struct NoopRawMutex {
    _phantom: PhantomData<*mut ()>,
}

unsafe impl Send for NoopRawMutex {}

impl NoopRawMutex {
    /// Makes the mutex.
    pub const fn new() -> Self {
        NoopRawMutex { _phantom: PhantomData }
    }
}

unsafe impl RawMutex for NoopRawMutex {
    const INIT: Self = Self::new();
    fn lock<R>(&self, f: impl FnOnce() -> R) -> R {
        f()
    }
}

/// Masks nothing, but panics outside thread mode: in a handler, and in a task of an `InterruptExecutor`.
pub struct ThreadModeRawMutex {}

impl ThreadModeRawMutex {
    /// Makes the mutex.
    pub const fn new() -> Self {
        ThreadModeRawMutex {}
    }
}

unsafe impl RawMutex for ThreadModeRawMutex {
    const INIT: Self = Self::new();
    fn lock<R>(&self, f: impl FnOnce() -> R) -> R {
        assert!(in_thread_mode(), "ThreadModeMutex can only be locked from thread mode.");
        f()
    }
}

impl Drop for ThreadModeRawMutex {
    fn drop(&mut self) {
        assert!(in_thread_mode(), "ThreadModeMutex can only be dropped from thread mode.")
    }
}

#[native]
pub(crate) fn in_thread_mode() -> bool;
