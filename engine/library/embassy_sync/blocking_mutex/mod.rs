//! A mutex that is held for the length of a closure, and so never across an await.

pub mod raw;

use core::cell::UnsafeCell;

use critical_section::CriticalSection;
use raw::{CriticalSectionRawMutex, NoopRawMutex, RawMutex, ThreadModeRawMutex};

/// A value under a raw mutex. To change it, put it in a `Cell` or `RefCell`.
#[inspect::primitive = "cell"]
#[inspect::name = "blocking Mutex"]
pub struct Mutex<R, T: ?Sized> {
    pub(crate) raw: R,
    #[inspect::protects]
    value: UnsafeCell<T>,
}

unsafe impl<R: RawMutex + Sync, T: ?Sized + Send> Sync for Mutex<R, T> {}

impl<R: RawMutex, T> Mutex<R, T> {
    /// Wraps a value.
    pub const fn new(val: T) -> Self {
        Mutex { raw: R::INIT, value: UnsafeCell::new(val) }
    }
    /// Runs `f` on the value, with the raw mutex locked.
    pub fn lock<U>(&self, f: impl FnOnce(&T) -> U) -> U {
        self.raw.lock(move || f(unsafe { &*self.value.get() }))
    }
    /// Lets `f` change the value. It must not lock the same mutex again.
    pub unsafe fn lock_mut<U>(&self, f: impl FnOnce(&mut T) -> U) -> U {
        self.raw.lock(move || f(unsafe { &mut *self.value.get() }))
    }
}

impl<R, T> Mutex<R, T> {
    /// Wraps a value, with a raw mutex that is already made.
    pub const fn const_new(raw_mutex: R, val: T) -> Self {
        Mutex { raw: raw_mutex, value: UnsafeCell::new(val) }
    }
    /// Unwraps the value.
    pub fn into_inner(self) -> T {
        self.value.into_inner()
    }
    /// The value, to its only owner.
    pub fn get_mut(&mut self) -> &mut T {
        self.value.get_mut()
    }
}

impl<T> Mutex<CriticalSectionRawMutex, T> {
    /// The value, for as long as a critical section lasts.
    pub fn borrow<'cs>(&'cs self, _cs: CriticalSection<'cs>) -> &'cs T {
        unsafe { &*self.value.get() }
    }
}

impl<T> Mutex<NoopRawMutex, T> {
    /// The value.
    pub fn borrow(&self) -> &T {
        unsafe { &*self.value.get() }
    }
}

/// A blocking mutex that masks interrupts.
pub type CriticalSectionMutex<T> = Mutex<CriticalSectionRawMutex, T>;
/// A blocking mutex for tasks of one executor.
pub type NoopMutex<T> = Mutex<NoopRawMutex, T>;

/// A value that only thread mode may use. It need not be `Send`.
#[inspect::primitive = "cell"]
pub struct ThreadModeMutex<T: ?Sized> {
    checks_on_drop: ThreadModeRawMutex,
    #[inspect::protects]
    value: T,
}

unsafe impl<T: ?Sized> Send for ThreadModeMutex<T> {}
unsafe impl<T: ?Sized> Sync for ThreadModeMutex<T> {}

impl<T> ThreadModeMutex<T> {
    /// Wraps a value.
    pub const fn new(value: T) -> Self {
        ThreadModeMutex { checks_on_drop: ThreadModeRawMutex::new(), value }
    }
}

impl<T: ?Sized> ThreadModeMutex<T> {
    /// Runs `f` on the value. Panics outside thread mode.
    pub fn lock<R>(&self, f: impl FnOnce(&T) -> R) -> R {
        f(self.borrow())
    }
    /// The value. Panics outside thread mode.
    pub fn borrow(&self) -> &T {
        assert!(raw::in_thread_mode(), "ThreadModeMutex can only be borrowed from thread mode.");
        &self.value
    }
}
