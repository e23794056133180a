//! What the types that own heap memory have in common.

use core::intrinsics::{align_of_val, allocate as allocate_bytes, bookkeeping, deallocate, size_of_val};
use core::ptr::NonNull;

/// Room for `count` values.
pub fn allocate<T>(count: usize) -> NonNull<T> {
    let size = size_of::<T>().saturating_mul(count);
    if size == 0 {
        NonNull::dangling()
    } else {
        unsafe { NonNull::new_unchecked(allocate_bytes(size, align_of::<T>()) as *mut T) }
    }
}

pub fn store<T>(value: T) -> NonNull<T> {
    let room = allocate::<T>(1);
    unsafe { room.as_ptr().write(value) };
    room
}

pub fn release<T: ?Sized>(room: *const T) {
    let size = size_of_val(room);
    if size > 0 {
        bookkeeping(true);
        let align = align_of_val(room);
        bookkeeping(false);
        deallocate(room as *mut u8, size, align)
    }
}

/// The traits that a smart pointer has from its target.
macro_rules! like_its_target {
    ($Pointer:ident) => {
        impl<T> $Pointer<T> {
            /// Moves a value to the heap, and pins it there.
            pub fn pin(value: T) -> core::pin::Pin<Self> {
                unsafe { core::pin::Pin::new_unchecked(Self::new(value)) }
            }
        }
        impl<T> From<T> for $Pointer<T> {
            fn from(value: T) -> Self {
                Self::new(value)
            }
        }
        impl<T: Default> Default for $Pointer<T> {
            fn default() -> Self {
                Self::new(T::default())
            }
        }
        impl<T: ?Sized> AsRef<T> for $Pointer<T> {
            fn as_ref(&self) -> &T {
                &**self
            }
        }
        impl<T: PartialEq + ?Sized> PartialEq for $Pointer<T> {
            fn eq(&self, other: &Self) -> bool {
                **self == **other
            }
        }
        impl<T: Eq + ?Sized> Eq for $Pointer<T> {}
        impl<T: core::fmt::Display + ?Sized> core::fmt::Display for $Pointer<T> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                T::fmt(&**self, f)
            }
        }
        impl<T: core::fmt::Debug + ?Sized> core::fmt::Debug for $Pointer<T> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                T::fmt(&**self, f)
            }
        }
    };
}
pub(crate) use like_its_target;
