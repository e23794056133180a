//! Raw pointers.

#[adds_impls(PartialOrd, Ord, Default, Hash, Pointer; pointer, NonNull)]
#[adds_methods(pointer, NonNull)]
mod methods;
mod non_null;

pub(crate) use self::methods::words_of;
pub use self::methods::{addr_eq, dangling, dangling_mut, fn_addr_eq, hash, read_unaligned, swap_nonoverlapping};
pub use self::methods::{
    with_exposed_provenance, with_exposed_provenance_mut, without_provenance, without_provenance_mut,
};
pub use self::methods::{write_bytes, write_unaligned};
pub use self::non_null::NonNull;

use crate::{fmt, intrinsics};

/// A pointer to nothing.
pub const fn null<T>() -> *const T {
    0usize as *const T
}
/// A mutable pointer to nothing.
pub const fn null_mut<T>() -> *mut T {
    0usize as *mut T
}
/// The pointer that a reference is.
pub const fn from_ref<T: ?Sized>(value: &T) -> *const T {
    value
}
/// The pointer that a mutable reference is.
pub const fn from_mut<T: ?Sized>(value: &mut T) -> *mut T {
    value
}
/// Whether two pointers are the same.
pub fn eq<T: ?Sized>(a: *const T, b: *const T) -> bool {
    a == b
}
/// A bitwise copy of the target.
pub const unsafe fn read<T>(source: *const T) -> T {
    intrinsics::read(source)
}
/// Overwrites the target without dropping it.
pub const unsafe fn write<T>(target: *mut T, value: T) {
    intrinsics::write(target, value)
}
/// Overwrites the target and returns what was there.
pub const unsafe fn replace<T>(target: *mut T, value: T) -> T {
    crate::mem::replace(&mut *target, value)
}
/// Exchanges two targets, which may overlap.
pub const unsafe fn swap<T>(a: *mut T, b: *mut T) {
    let old = intrinsics::read(a);
    intrinsics::copy(b, a, 1);
    intrinsics::write(b, old)
}
/// Drops the target where it lies.
pub unsafe fn drop_in_place<T: ?Sized>(target: *mut T) {
    intrinsics::drop_in_place(target)
}
/// Copies `count` values; the ranges may overlap.
pub const unsafe fn copy<T>(source: *const T, target: *mut T, count: usize) {
    intrinsics::copy(source, target, count)
}
/// Copies `count` values between ranges that do not overlap.
pub const unsafe fn copy_nonoverlapping<T>(source: *const T, target: *mut T, count: usize) {
    intrinsics::copy(source, target, count)
}
/// A pointer to `len` values.
pub const fn slice_from_raw_parts<T>(data: *const T, len: usize) -> *const [T] {
    intrinsics::slice_from_raw_parts(data, len)
}
/// A mutable pointer to `len` values.
pub const fn slice_from_raw_parts_mut<T>(data: *mut T, len: usize) -> *mut [T] {
    intrinsics::slice_from_raw_parts(data as *const T, len)
}

/// A read that the compiler never removes or merges.
pub unsafe fn read_volatile<T>(source: *const T) -> T {
    intrinsics::shared_access();
    intrinsics::read(source)
}

/// A write that the compiler never removes or merges.
pub unsafe fn write_volatile<T>(target: *mut T, value: T) {
    intrinsics::shared_access();
    intrinsics::write(target, value)
}

#[doc(hidden)]
#[macro_export]
macro_rules! __addr_of {
    ($place:expr) => {
        &raw const $place
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __addr_of_mut {
    ($place:expr) => {
        &raw mut $place
    };
}

/// A pointer to a place, made without a reference.
pub use crate::__addr_of as addr_of;
/// A mutable pointer to a place, made without a reference.
pub use crate::__addr_of_mut as addr_of_mut;

macro_rules! pointer {
    ($kind:tt) => {
        impl<T: ?Sized> *$kind T {
            /// Whether this points to nothing.
            pub const fn is_null(self) -> bool {
                self as *const () as usize == 0
            }
            /// The same address as a pointer to another type.
            pub const fn cast<U>(self) -> *$kind U {
                self as *$kind U
            }
            /// Borrows the target, unless this is null.
            pub const unsafe fn as_ref<'a>(self) -> Option<&'a T> {
                if self.is_null() { None } else { Some(&*self) }
            }
        }

        impl<T> *$kind T {
            /// The pointer `count` values away.
            pub const unsafe fn offset(self, count: isize) -> Self {
                intrinsics::offset(self as *const T, count) as *$kind T
            }
            /// The pointer `count` values further on.
            pub const unsafe fn add(self, count: usize) -> Self {
                intrinsics::offset(self as *const T, count as isize) as *$kind T
            }
            /// The pointer `count` values further back.
            pub const unsafe fn sub(self, count: usize) -> Self {
                self.offset(-(count as isize))
            }
            /// How many values lie between `origin` and this pointer.
            pub const unsafe fn offset_from(self, origin: *const T) -> isize {
                intrinsics::offset_from(self as *const T, origin)
            }
            /// A bitwise copy of the target.
            pub const unsafe fn read(self) -> T {
                intrinsics::read(self as *const T)
            }
            /// A read that the compiler never removes or merges.
            pub unsafe fn read_volatile(self) -> T {
                read_volatile(self as *const T)
            }
        }

        impl<T: ?Sized> PartialEq for *$kind T {
            fn eq(&self, other: &Self) -> bool {
                *self == *other
            }
        }
        impl<T: ?Sized> Eq for *$kind T {}
        impl<T: ?Sized> fmt::Pointer for *$kind T {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::write_address(*self as *const (), f)
            }
        }
        impl<T: ?Sized> fmt::Debug for *$kind T {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Pointer::fmt(self, f)
            }
        }
    };
}
pointer!(const);
pointer!(mut);

impl<T: ?Sized> *const T {
    /// The same address as a mutable pointer.
    pub const fn cast_mut(self) -> *mut T {
        self as *mut T
    }
}

impl<T: ?Sized> *mut T {
    /// The same address as a read-only pointer.
    pub const fn cast_const(self) -> *const T {
        self as *const T
    }
    /// Borrows the target mutably, unless this is null.
    pub const unsafe fn as_mut<'a>(self) -> Option<&'a mut T> {
        if self.is_null() { None } else { Some(&mut *self) }
    }
    /// Drops the target where it lies.
    pub unsafe fn drop_in_place(self) {
        intrinsics::drop_in_place(self)
    }
}

impl<T> *mut T {
    /// Overwrites the target without dropping it.
    pub const unsafe fn write(self, value: T) {
        intrinsics::write(self, value)
    }
    /// A write that the compiler never removes or merges.
    pub unsafe fn write_volatile(self, value: T) {
        write_volatile(self, value)
    }
    /// Overwrites the target and returns what was there.
    pub const unsafe fn replace(self, value: T) -> T {
        replace(self, value)
    }
}
