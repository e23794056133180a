//! Memory that is reserved when compiling and handed out once, as a `&'static mut`.

use core::cell::UnsafeCell;
use core::mem::MaybeUninit;
use core::sync::atomic::{AtomicBool, Ordering};

/// Static room for one value, which is given while the program runs.
pub struct StaticCell<T> {
    used: AtomicBool,
    value: UnsafeCell<MaybeUninit<T>>,
}

unsafe impl<T> Send for StaticCell<T> {}
unsafe impl<T> Sync for StaticCell<T> {}

impl<T> StaticCell<T> {
    /// An empty cell.
    pub const fn new() -> Self {
        StaticCell { used: AtomicBool::new(false), value: UnsafeCell::new(MaybeUninit::uninit()) }
    }
    /// Stores `value` and borrows it for ever; panics the second time.
    pub fn init(&'static self, value: T) -> &'static mut T {
        self.uninit().write(value)
    }
    /// Stores what `f` returns and borrows it for ever; panics the second time.
    pub fn init_with(&'static self, f: impl FnOnce() -> T) -> &'static mut T {
        self.uninit().write(f())
    }
    /// Borrows the empty room for ever; panics the second time.
    pub fn uninit(&'static self) -> &'static mut MaybeUninit<T> {
        self.try_uninit().expect("`StaticCell` is already full, it can't be initialized twice.")
    }
    /// Like `init`, but gives `None` the second time.
    pub fn try_init(&'static self, value: T) -> Option<&'static mut T> {
        Some(self.try_uninit()?.write(value))
    }
    /// Like `init_with`, but gives `None` the second time.
    pub fn try_init_with(&'static self, f: impl FnOnce() -> T) -> Option<&'static mut T> {
        Some(self.try_uninit()?.write(f()))
    }
    /// Like `uninit`, but gives `None` the second time.
    pub fn try_uninit(&'static self) -> Option<&'static mut MaybeUninit<T>> {
        claim(&self.used, &self.value)
    }
}

/// A static value that can be taken once.
pub struct ConstStaticCell<T> {
    taken: AtomicBool,
    value: UnsafeCell<T>,
}

unsafe impl<T: Send> Send for ConstStaticCell<T> {}
unsafe impl<T: Send> Sync for ConstStaticCell<T> {}

impl<T> ConstStaticCell<T> {
    /// A cell that holds `value`.
    pub const fn new(value: T) -> Self {
        ConstStaticCell { taken: AtomicBool::new(false), value: UnsafeCell::new(value) }
    }
    /// Borrows the value for ever; panics the second time.
    pub fn take(&'static self) -> &'static mut T {
        self.try_take().expect("`ConstStaticCell` is already taken, it can't be taken twice")
    }
    /// Like `take`, but gives `None` the second time.
    pub fn try_take(&'static self) -> Option<&'static mut T> {
        claim(&self.taken, &self.value)
    }
}

fn claim<T>(claimed: &AtomicBool, value: &'static UnsafeCell<T>) -> Option<&'static mut T> {
    if claimed.swap(true, Ordering::Acquire) { None } else { Some(unsafe { &mut *value.get() }) }
}
