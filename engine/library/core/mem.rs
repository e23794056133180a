//! Moving, measuring and forgetting values.

use crate::intrinsics;
use crate::marker::PhantomData;
use crate::ops::{Deref, DerefMut};

pub use crate::intrinsics::{align_of, forget, needs_drop, size_of};

/// Drops a value now.
pub fn drop<T>(_value: T) {}

/// Puts `value` in `target`, and returns what was there.
pub const fn replace<T>(target: &mut T, value: T) -> T {
    let old = intrinsics::read(target as *const T);
    intrinsics::write(target as *mut T, value);
    old
}

/// Puts the default value in `target`, and returns what was there.
pub fn take<T: Default>(target: &mut T) -> T {
    replace(target, T::default())
}

/// Exchanges two values.
pub const fn swap<T>(a: &mut T, b: &mut T) {
    let old = intrinsics::read(a as *const T);
    intrinsics::write(a as *mut T, replace(b, old));
}

/// How many bytes the value takes on a 32-bit chip.
pub const fn size_of_val<T: ?Sized>(value: &T) -> usize {
    intrinsics::size_of_val(value)
}
/// The alignment of the value on a 32-bit chip, in bytes.
pub const fn align_of_val<T: ?Sized>(value: &T) -> usize {
    intrinsics::align_of_val(value)
}

/// A value whose bytes are all zero.
pub const unsafe fn zeroed<T>() -> T {
    intrinsics::zeroed()
}

/// The same bits as another type.
pub const unsafe fn transmute<T, U>(value: T) -> U {
    intrinsics::transmute(value)
}

/// A `U` made of the first bytes of `source`.
pub const unsafe fn transmute_copy<T, U>(source: &T) -> U {
    assert!(size_of::<T>() >= size_of::<U>(), "cannot transmute_copy if Dst is larger than Src");
    intrinsics::read_unaligned(source as *const T as *const U)
}

#[doc(hidden)]
pub use self::{align_of as min_align_of, align_of_val as min_align_of_val};

/// Which variant of an enum a value is.
pub const fn discriminant<T>(value: &T) -> Discriminant<T> {
    Discriminant(intrinsics::discriminant_value(value), PhantomData)
}

/// Stands for one variant of the enum `T`.
pub struct Discriminant<T>(i128, PhantomData<fn() -> T>);

impl<T> crate::fmt::Debug for Discriminant<T> {
    fn fmt(&self, f: &mut crate::fmt::Formatter<'_>) -> crate::fmt::Result {
        f.debug_tuple("Discriminant").field(&self.0).finish()
    }
}
impl<T> PartialEq for Discriminant<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Discriminant<T> {}
impl<T> Clone for Discriminant<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> Copy for Discriminant<T> {}
impl<T> crate::hash::Hash for Discriminant<T> {
    fn hash<H: crate::hash::Hasher>(&self, state: &mut H) {
        state.write_isize(self.0 as isize)
    }
}

/// Holds a value that is not dropped unless asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ManuallyDrop<T: ?Sized> {
    value: T,
}

impl<T> ManuallyDrop<T> {
    /// Wraps a value.
    pub const fn new(value: T) -> Self {
        ManuallyDrop { value }
    }
    /// Unwraps the value, which will be dropped as usual again.
    pub const fn into_inner(slot: Self) -> T {
        slot.value
    }
    /// Moves the value out; the slot must not be used again.
    pub unsafe fn take(slot: &mut Self) -> T {
        intrinsics::read(&slot.value as *const T)
    }
}

impl<T: ?Sized> ManuallyDrop<T> {
    /// Drops the value; the slot must not be used again.
    pub unsafe fn drop(slot: &mut Self) {
        intrinsics::drop_in_place(&mut slot.value as *mut T)
    }
}

impl<T: ?Sized> Deref for ManuallyDrop<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}
impl<T: ?Sized> DerefMut for ManuallyDrop<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}

/// Room for a `T` that may not have been written yet.
pub struct MaybeUninit<T> {
    value: T,
}

impl<T> MaybeUninit<T> {
    /// Room that already holds `value`.
    pub const fn new(value: T) -> Self {
        MaybeUninit { value }
    }
    /// Room that holds nothing yet.
    pub const fn uninit() -> Self {
        intrinsics::uninit()
    }
    /// Room filled with zero bytes.
    pub const fn zeroed() -> Self {
        intrinsics::zeroed()
    }
    /// Stores `value`, without dropping what was there, and borrows it.
    pub const fn write(&mut self, value: T) -> &mut T {
        intrinsics::write(&mut self.value as *mut T, value);
        &mut self.value
    }
    /// A pointer to the room.
    pub const fn as_ptr(&self) -> *const T {
        &self.value as *const T
    }
    /// A mutable pointer to the room.
    pub const fn as_mut_ptr(&mut self) -> *mut T {
        &mut self.value as *mut T
    }
    /// The value, which must have been written.
    pub const unsafe fn assume_init(self) -> T {
        self.value
    }
    /// A bitwise copy of the value, which must have been written.
    pub const unsafe fn assume_init_read(&self) -> T {
        intrinsics::read(&self.value as *const T)
    }
    /// Borrows the value, which must have been written.
    pub const unsafe fn assume_init_ref(&self) -> &T {
        &self.value
    }
    /// Borrows the value mutably, which must have been written.
    pub const unsafe fn assume_init_mut(&mut self) -> &mut T {
        &mut self.value
    }
    /// Drops the value, which must have been written.
    pub unsafe fn assume_init_drop(&mut self) {
        intrinsics::drop_in_place(&mut self.value as *mut T)
    }
}

impl<T: Copy> Clone for MaybeUninit<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T: Copy> Copy for MaybeUninit<T> {}

/// The bytes of a `T`, never read or written. With them, a type of this library takes the room that the real one does.
#[doc(hidden)]
pub struct Unused<T>(MaybeUninit<T>);

impl<T> Unused<T> {
    pub const fn new() -> Self {
        intrinsics::uninit()
    }
}

unsafe impl<T> Send for Unused<T> {}
unsafe impl<T> Sync for Unused<T> {}
impl<T> Unpin for Unused<T> {}
impl<T> crate::fmt::Debug for MaybeUninit<T> {
    fn fmt(&self, f: &mut crate::fmt::Formatter<'_>) -> crate::fmt::Result {
        write!(f, "MaybeUninit<{}>", intrinsics::type_name::<T>())
    }
}
