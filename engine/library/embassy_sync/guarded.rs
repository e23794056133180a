use core::cell::UnsafeCell;

use crate::blocking_mutex::raw::RawMutex;

/// The state of a primitive, under its raw mutex: a blocking `Mutex` of a `RefCell`, in fewer steps.
pub(crate) struct Guarded<M, S> {
    pub(crate) raw: M,
    borrowed: UnsafeCell<bool>,
    state: UnsafeCell<S>,
}

unsafe impl<M: Sync, S: Send> Sync for Guarded<M, S> {}

impl<M: RawMutex, S> Guarded<M, S> {
    pub(crate) const fn new(state: S) -> Self {
        Guarded { raw: M::INIT, borrowed: UnsafeCell::new(false), state: UnsafeCell::new(state) }
    }

    pub(crate) fn with<R>(&self, f: impl FnOnce(&mut S) -> R) -> R {
        self.raw.lock(move || unsafe {
            if *self.borrowed.get() {
                panic!("RefCell already borrowed");
            }
            *self.borrowed.get() = true;
            let result = f(&mut *self.state.get());
            *self.borrowed.get() = false;
            result
        })
    }
}
