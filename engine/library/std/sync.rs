//! Sharing between threads.

pub use ::alloc::sync::{Arc, Weak};
pub use core::sync::atomic;

use core::cell::UnsafeCell;
use core::fmt;
use core::ops::{Deref, DerefMut};
use core::sync::atomic::{AtomicBool, Ordering};

/// Says that a thread panicked with the lock. That never comes to be seen, since any panic ends the playground's run.
#[derive(Debug)]
pub struct PoisonError(());

/// A lock that blocks the thread, with every task of its executor.
#[derive(Default)]
pub struct Mutex<T> {
    is_locked: AtomicBool,
    value: UnsafeCell<T>,
}

unsafe impl<T: Send> Sync for Mutex<T> {}

impl<T> Mutex<T> {
    /// An unlocked mutex.
    pub const fn new(value: T) -> Self {
        Mutex { is_locked: AtomicBool::new(false), value: UnsafeCell::new(value) }
    }
    /// Lets other threads run until the lock is free, and takes it.
    #[platform = "std"]
    pub fn lock(&self) -> Result<MutexGuard<'_, T>, PoisonError> {
        while self.is_locked.swap(true, Ordering::Acquire) {
            crate::thread::yield_now()
        }
        Ok(MutexGuard(self, core::marker::PhantomData))
    }
    /// The value.
    pub fn into_inner(self) -> Result<T, PoisonError> {
        Ok(self.value.into_inner())
    }
}

/// Holds the lock until it is dropped.
pub struct MutexGuard<'a, T>(&'a Mutex<T>, core::marker::PhantomData<*const ()>);

unsafe impl<T: Sync> Sync for MutexGuard<'_, T> {}

impl<T> Drop for MutexGuard<'_, T> {
    fn drop(&mut self) {
        self.0.is_locked.store(false, Ordering::Release)
    }
}
impl<T> Deref for MutexGuard<'_, T> {
    type Target = T;
    fn deref(&self) -> &T {
        unsafe { &*self.0.value.get() }
    }
}
impl<T> DerefMut for MutexGuard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        unsafe { &mut *self.0.value.get() }
    }
}
impl<T: fmt::Debug> fmt::Debug for MutexGuard<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt(&**self, f)
    }
}
impl<T: fmt::Display> fmt::Display for MutexGuard<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt(&**self, f)
    }
}
