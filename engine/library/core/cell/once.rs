//! Cells that are written at most once.

use super::UnsafeCell;
use crate::fmt::{self, Debug, Formatter};
use crate::intrinsics::panic_str;
use crate::mem;
use crate::ops::{Deref, DerefMut};

/// A cell that is written at most once.
pub struct OnceCell<T> {
    value: UnsafeCell<Option<T>>,
}

impl<T: Debug> Debug for OnceCell<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.get() {
            Some(value) => f.debug_tuple("OnceCell").field(value).finish(),
            None => f.debug_tuple("OnceCell").field(&format_args!("<uninit>")).finish(),
        }
    }
}

impl<T> OnceCell<T> {
    /// An empty cell.
    pub const fn new() -> Self {
        OnceCell { value: UnsafeCell::new(None) }
    }
    /// Borrows the value, if it was written.
    pub fn get(&self) -> Option<&T> {
        self.value.value.as_ref()
    }
    /// Borrows the value mutably, if it was written.
    pub fn get_mut(&mut self) -> Option<&mut T> {
        self.value.value.as_mut()
    }
    /// Writes the value, or gives it back if the cell is full.
    pub fn set(&self, value: T) -> Result<(), T> {
        if self.value.value.is_some() {
            return Err(value);
        }
        unsafe { *self.value.get() = Some(value) };
        Ok(())
    }
    /// Borrows the value, first writing what `f` returns if the cell is empty.
    pub fn get_or_init<F: FnOnce() -> T>(&self, f: F) -> &T {
        if self.value.value.is_none() && self.set(f()).is_err() {
            panic_str("reentrant init")
        }
        self.get().unwrap()
    }
    /// Empties the cell and returns its value.
    pub fn take(&mut self) -> Option<T> {
        self.value.value.take()
    }
    /// Unwraps the value, if it was written.
    pub const fn into_inner(self) -> Option<T> {
        self.value.value
    }
}

impl<T> Default for OnceCell<T> {
    fn default() -> Self {
        OnceCell::new()
    }
}
impl<T> From<T> for OnceCell<T> {
    fn from(value: T) -> Self {
        OnceCell { value: UnsafeCell::new(Some(value)) }
    }
}
impl<T: Clone> Clone for OnceCell<T> {
    fn clone(&self) -> Self {
        OnceCell { value: UnsafeCell::new(self.get().cloned()) }
    }
}
impl<T: PartialEq> PartialEq for OnceCell<T> {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}
impl<T: Eq> Eq for OnceCell<T> {}

enum State<T, F> {
    Waiting(F),
    Made(T),
    Making,
}

/// A value that is made when it is first used.
pub struct LazyCell<T, F = fn() -> T> {
    state: UnsafeCell<State<T, F>>,
}

impl<T, F: FnOnce() -> T> LazyCell<T, F> {
    /// A cell whose value `make` will make.
    pub const fn new(make: F) -> Self {
        LazyCell { state: UnsafeCell::new(State::Waiting(make)) }
    }
    /// Borrows the value, making it first if need be.
    pub fn force(this: &Self) -> &T {
        if Self::get(this).is_none() {
            let State::Waiting(make) = mem::replace(unsafe { &mut *this.state.get() }, State::Making) else {
                panic_str("LazyCell instance has previously been poisoned")
            };
            unsafe { *this.state.get() = State::Made(make()) }
        }
        Self::get(this).unwrap()
    }
    /// Borrows the value mutably, making it first if need be.
    pub fn force_mut(this: &mut Self) -> &mut T {
        Self::force(this);
        Self::get_mut(this).unwrap()
    }
}

impl<T, F> LazyCell<T, F> {
    /// Borrows the value, if it has been made.
    pub fn get(this: &Self) -> Option<&T> {
        if let State::Made(value) = &this.state.value { Some(value) } else { None }
    }
    /// Borrows the value mutably, if it has been made.
    pub fn get_mut(this: &mut Self) -> Option<&mut T> {
        if let State::Made(value) = this.state.get_mut() { Some(value) } else { None }
    }
}

impl<T, F: FnOnce() -> T> Deref for LazyCell<T, F> {
    type Target = T;
    fn deref(&self) -> &T {
        LazyCell::force(self)
    }
}
impl<T, F: FnOnce() -> T> DerefMut for LazyCell<T, F> {
    fn deref_mut(&mut self) -> &mut T {
        LazyCell::force_mut(self)
    }
}
impl<T: Default> Default for LazyCell<T> {
    fn default() -> Self {
        LazyCell::new(T::default as fn() -> T)
    }
}
impl<T: Debug, F> Debug for LazyCell<T, F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match LazyCell::get(self) {
            Some(value) => f.debug_tuple("LazyCell").field(value).finish(),
            None => f.debug_tuple("LazyCell").field(&format_args!("<uninit>")).finish(),
        }
    }
}
