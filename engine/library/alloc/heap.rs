//! What the types that own heap memory have in common.

use crate::alloc::{Layout, alloc, dealloc, handle_alloc_error, realloc};
use core::intrinsics::{align_of_val, bookkeeping, size_of_val};
use core::ptr::NonNull;

/// The layout of `count` values. Panics if they would take half of all addresses.
pub fn layout_of<T>(count: usize) -> Layout {
    let size = size_of::<T>().saturating_mul(count);
    assert!(size <= isize::MAX as usize, "capacity overflow");
    unsafe { Layout::from_size_align_unchecked(size, align_of::<T>()) }
}

fn checked<T>(block: *mut u8, layout: Layout) -> NonNull<T> {
    match NonNull::new(block as *mut T) {
        Some(room) => room,
        None => handle_alloc_error(layout),
    }
}

/// The first byte of a new block, which may be empty.
pub fn allocate_bytes<T>(layout: Layout) -> NonNull<T> {
    if layout.size() == 0 { layout.dangling_ptr().cast() } else { checked(unsafe { alloc(layout) }, layout) }
}

/// Room for `count` values.
pub fn allocate<T>(count: usize) -> NonNull<T> {
    allocate_bytes(layout_of::<T>(count))
}

/// Changes room for `old` values into room for `new` ones, and keeps those that fit.
pub fn reallocate<T>(room: NonNull<T>, old: usize, new: usize) -> NonNull<T> {
    let (before, after) = (layout_of::<T>(old), layout_of::<T>(new));
    if before.size() > 0 && after.size() > 0 {
        return checked(unsafe { realloc(room.as_ptr() as *mut u8, before, after.size()) }, after);
    }
    release(core::ptr::slice_from_raw_parts(room.as_ptr(), old));
    allocate_bytes(after)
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
        let layout = unsafe { Layout::from_size_align_unchecked(size, align_of_val(room)) };
        bookkeeping(false);
        unsafe { dealloc(room as *mut u8, layout) }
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
            /// Room on the heap for a value that is written later.
            pub fn new_uninit() -> $Pointer<core::mem::MaybeUninit<T>> {
                $Pointer::new(core::mem::MaybeUninit::uninit())
            }
            /// Room on the heap whose bytes are zero.
            pub fn new_zeroed() -> $Pointer<core::mem::MaybeUninit<T>> {
                $Pointer::new(core::mem::MaybeUninit::zeroed())
            }
        }
        impl<T> $Pointer<[T]> {
            /// Room on the heap for `len` values that are written later.
            pub fn new_uninit_slice(len: usize) -> $Pointer<[core::mem::MaybeUninit<T>]> {
                (0..len).map(|_| core::mem::MaybeUninit::uninit()).collect()
            }
            /// Room on the heap for `len` values, whose bytes are zero.
            pub fn new_zeroed_slice(len: usize) -> $Pointer<[core::mem::MaybeUninit<T>]> {
                (0..len).map(|_| core::mem::MaybeUninit::zeroed()).collect()
            }
        }
        impl<T> $Pointer<core::mem::MaybeUninit<T>> {
            /// The value, which the caller promises has been written.
            pub unsafe fn assume_init(self) -> $Pointer<T> {
                core::intrinsics::transmute(self)
            }
        }
        impl<T> $Pointer<[core::mem::MaybeUninit<T>]> {
            /// The values, which the caller promises have been written.
            pub unsafe fn assume_init(self) -> $Pointer<[T]> {
                core::intrinsics::transmute(self)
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
        impl<T> Default for $Pointer<[T]> {
            fn default() -> Self {
                Self::from(crate::vec::Vec::new())
            }
        }
        impl Default for $Pointer<str> {
            fn default() -> Self {
                Self::from("")
            }
        }
        impl<T: Clone> From<&[T]> for $Pointer<[T]> {
            fn from(values: &[T]) -> Self {
                Self::from(values.to_vec())
            }
        }
        impl<T: Clone> From<&mut [T]> for $Pointer<[T]> {
            fn from(values: &mut [T]) -> Self {
                Self::from(values.to_vec())
            }
        }
        impl<T, const N: usize> From<[T; N]> for $Pointer<[T]> {
            fn from(values: [T; N]) -> Self {
                $Pointer::<[T; N]>::new(values)
            }
        }
        impl<T> FromIterator<T> for $Pointer<[T]> {
            fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
                Self::from(crate::vec::Vec::from_iter(values))
            }
        }
        impl From<&str> for $Pointer<str> {
            fn from(text: &str) -> Self {
                Self::from(crate::string::String::from(text))
            }
        }
        impl From<&mut str> for $Pointer<str> {
            fn from(text: &mut str) -> Self {
                Self::from(&*text)
            }
        }
        impl From<crate::string::String> for $Pointer<str> {
            fn from(text: crate::string::String) -> Self {
                core::intrinsics::transmute($Pointer::<[u8]>::from(text.into_bytes()))
            }
        }
        impl From<$Pointer<str>> for $Pointer<[u8]> {
            fn from(text: $Pointer<str>) -> Self {
                core::intrinsics::transmute(text)
            }
        }
        impl<T, const N: usize> TryFrom<$Pointer<[T]>> for $Pointer<[T; N]> {
            type Error = $Pointer<[T]>;
            fn try_from(values: $Pointer<[T]>) -> Result<Self, $Pointer<[T]>> {
                if values.len() == N {
                    Ok(unsafe { Self::from_raw($Pointer::into_raw(values) as *mut [T; N]) })
                } else {
                    Err(values)
                }
            }
        }
        impl<T: ?Sized> Unpin for $Pointer<T> {}
        impl<T: ?Sized> AsRef<T> for $Pointer<T> {
            fn as_ref(&self) -> &T {
                &**self
            }
        }
        impl<T: ?Sized> core::borrow::Borrow<T> for $Pointer<T> {
            fn borrow(&self) -> &T {
                &**self
            }
        }
        impl<T: PartialEq + ?Sized> PartialEq for $Pointer<T> {
            fn eq(&self, other: &Self) -> bool {
                **self == **other
            }
        }
        impl<T: Eq + ?Sized> Eq for $Pointer<T> {}
        impl<T: PartialOrd + ?Sized> PartialOrd for $Pointer<T> {
            fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
                T::partial_cmp(&**self, &**other)
            }
        }
        impl<T: Ord + ?Sized> Ord for $Pointer<T> {
            fn cmp(&self, other: &Self) -> core::cmp::Ordering {
                T::cmp(self, other)
            }
        }
        impl<T: core::hash::Hash + ?Sized> core::hash::Hash for $Pointer<T> {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                T::hash(self, state)
            }
        }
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
        impl<T: ?Sized> core::fmt::Pointer for $Pointer<T> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Pointer::fmt(&(&**self as *const T), f)
            }
        }
    };
}
pub(crate) use like_its_target;

/// The methods about room of a collection that keeps all in the `Vec` of this field.
macro_rules! room_in {
    ($list:tt) => {
        /// How much fits before more room is needed.
        pub const fn capacity(&self) -> usize {
            self.$list.capacity()
        }
        /// Makes room for at least so much more.
        pub fn reserve(&mut self, more: usize) {
            self.$list.reserve(more)
        }
        /// Makes room for just so much more.
        pub fn reserve_exact(&mut self, more: usize) {
            self.$list.reserve_exact(more)
        }
        /// Like `reserve`, with an error in the place of a panic.
        pub fn try_reserve(&mut self, more: usize) -> Result<(), crate::vec::TryReserveError> {
            self.$list.try_reserve(more)
        }
        /// Like `reserve_exact`, with an error in the place of a panic.
        pub fn try_reserve_exact(&mut self, more: usize) -> Result<(), crate::vec::TryReserveError> {
            self.$list.try_reserve_exact(more)
        }
        /// Gives back the room that is not in use.
        pub fn shrink_to_fit(&mut self) {
            self.$list.shrink_to_fit()
        }
        /// Gives back the room that is not in use, but keeps at least so much.
        pub fn shrink_to(&mut self, capacity: usize) {
            self.$list.shrink_to(capacity)
        }
    };
}
pub(crate) use room_in;
