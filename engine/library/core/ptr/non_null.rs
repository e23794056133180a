//! Raw pointers that are never null.

use crate::{fmt, intrinsics};

/// A raw pointer that is never null.
#[smart_pointer]
#[rustc_layout_scalar_valid_range_start(1)]
pub struct NonNull<T: ?Sized> {
    // Not `*mut`, so that it is covariant, and with it `Box` and `Vec`.
    pub(crate) pointer: *const T,
}

impl<T: ?Sized> NonNull<T> {
    /// Wraps a pointer, unless it is null.
    pub const fn new(pointer: *mut T) -> Option<Self> {
        if pointer.is_null() { None } else { Some(NonNull { pointer }) }
    }
    /// Wraps a pointer that the caller promises is not null.
    pub const unsafe fn new_unchecked(pointer: *mut T) -> Self {
        NonNull { pointer }
    }
    /// The plain pointer.
    pub const fn as_ptr(self) -> *mut T {
        self.pointer as *mut T
    }
    /// Borrows the target.
    pub const unsafe fn as_ref<'a>(&self) -> &'a T {
        &*self.pointer
    }
    /// Borrows the target mutably.
    pub const unsafe fn as_mut<'a>(&mut self) -> &'a mut T {
        &mut *(self.pointer as *mut T)
    }
    /// The same address as a pointer to another type.
    pub const fn cast<U>(self) -> NonNull<U> {
        NonNull { pointer: self.pointer as *mut U }
    }
}

impl<T> NonNull<T> {
    /// A placeholder that must not be read through.
    pub const fn dangling() -> Self {
        NonNull { pointer: intrinsics::align_of::<T>() as *mut T }
    }
}

impl<T: ?Sized> Clone for NonNull<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T: ?Sized> Copy for NonNull<T> {}
impl<T: ?Sized> PartialEq for NonNull<T> {
    fn eq(&self, other: &Self) -> bool {
        self.pointer == other.pointer
    }
}
impl<T: ?Sized> Eq for NonNull<T> {}
impl<T: ?Sized> From<&T> for NonNull<T> {
    fn from(value: &T) -> Self {
        NonNull { pointer: value as *const T as *mut T }
    }
}
impl<T: ?Sized> From<&mut T> for NonNull<T> {
    fn from(value: &mut T) -> Self {
        NonNull { pointer: value as *mut T }
    }
}
impl<T: ?Sized> fmt::Debug for NonNull<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Pointer::fmt(&self.pointer, f)
    }
}
