//! The rarer things that raw pointers can do.

use super::NonNull;
use crate::cmp::Ordering;
use crate::fn_pointer::FnPtr;
use crate::hash::{Hash, Hasher};
use crate::num::NonZero;
use crate::{fmt, intrinsics};

/// Whether two pointers have the same address, whatever their lengths or vtables.
pub fn addr_eq<T: ?Sized, U: ?Sized>(a: *const T, b: *const U) -> bool {
    a.addr() == b.addr()
}
/// Whether two function pointers have the same address.
pub fn fn_addr_eq<T: FnPtr, U: FnPtr>(a: T, b: U) -> bool {
    a.address() == b.address()
}
/// Feeds the pointer itself, not its target, to a hasher.
pub fn hash<T: ?Sized, S: Hasher>(pointer: *const T, state: &mut S) {
    pointer.hash(state)
}
/// An aligned pointer that must not be read through.
pub const fn dangling<T>() -> *const T {
    align_of::<T>() as *const T
}
/// An aligned mutable pointer that must not be read through.
pub const fn dangling_mut<T>() -> *mut T {
    align_of::<T>() as *mut T
}
/// A pointer with this address, which must not be read through.
pub const fn without_provenance<T>(address: usize) -> *const T {
    address as *const T
}
/// A mutable pointer with this address, which must not be read through.
pub const fn without_provenance_mut<T>(address: usize) -> *mut T {
    address as *mut T
}
/// The pointer that `expose_provenance` gave this address for.
pub const fn with_exposed_provenance<T>(address: usize) -> *const T {
    address as *const T
}
/// The mutable pointer that `expose_provenance` gave this address for.
pub const fn with_exposed_provenance_mut<T>(address: usize) -> *mut T {
    address as *mut T
}
/// A bitwise copy of a target at any address.
pub const unsafe fn read_unaligned<T>(source: *const T) -> T {
    intrinsics::read_unaligned(source)
}
/// Overwrites a target at any address, without dropping it.
pub const unsafe fn write_unaligned<T>(target: *mut T, value: T) {
    intrinsics::write_unaligned(target, value)
}
/// Sets each byte of `count` values.
pub const unsafe fn write_bytes<T>(target: *mut T, byte: u8, count: usize) {
    intrinsics::write_bytes(target, byte, count)
}
/// Exchanges `count` values between ranges that do not overlap.
pub const unsafe fn swap_nonoverlapping<T>(a: *mut T, b: *mut T, count: usize) {
    for index in 0..count {
        super::swap(a.add(index), b.add(index))
    }
}

/// The address, and then the length or vtable if there is one.
pub(crate) fn words_of<T: ?Sized>(pointer: &*const T) -> &[usize] {
    unsafe { crate::slice::from_raw_parts(pointer as *const *const T as *const usize, size_of::<*const T>() / 4) }
}

// For a type whose `raw` gives a `*const T`.
macro_rules! reading_methods {
    ($Origin:ty, $OriginOfBytes:ty, $Target:ty) => {
        /// The pointer `count` bytes away.
        pub const unsafe fn byte_offset(self, count: isize) -> Self {
            self.at(self.raw().cast::<u8>().offset(count) as usize)
        }
        /// The pointer `count` bytes further on.
        pub const unsafe fn byte_add(self, count: usize) -> Self {
            self.byte_offset(count as isize)
        }
        /// The pointer `count` bytes further back.
        pub const unsafe fn byte_sub(self, count: usize) -> Self {
            self.byte_offset(-(count as isize))
        }
        /// How many bytes lie between `origin` and this pointer.
        pub const unsafe fn byte_offset_from<U: ?Sized>(self, origin: $OriginOfBytes) -> isize {
            self.raw().cast::<u8>().offset_from(origin.raw().cast())
        }
        /// How many bytes this pointer lies beyond `origin`.
        pub const unsafe fn byte_offset_from_unsigned<U: ?Sized>(self, origin: $OriginOfBytes) -> usize {
            self.raw().cast::<u8>().offset_from_unsigned(origin.raw().cast())
        }
        /// How many values this pointer lies beyond `origin`.
        pub const unsafe fn offset_from_unsigned(self, origin: $Origin) -> usize
        where
            T: Sized,
        {
            usize::try_from(self.raw().offset_from(origin.raw())).unwrap_unchecked()
        }
        /// A bitwise copy of a target at any address.
        pub const unsafe fn read_unaligned(self) -> T
        where
            T: Sized,
        {
            read_unaligned(self.raw())
        }
        /// Copies `count` values to `target`; the ranges may overlap.
        pub const unsafe fn copy_to(self, target: $Target, count: usize)
        where
            T: Sized,
        {
            super::copy(self.raw(), target.raw().cast_mut(), count)
        }
        /// Copies `count` values to `target`; the ranges do not overlap.
        pub const unsafe fn copy_to_nonoverlapping(self, target: $Target, count: usize)
        where
            T: Sized,
        {
            super::copy_nonoverlapping(self.raw(), target.raw().cast_mut(), count)
        }
        /// How many values on the address is a multiple of `align`, or `usize::MAX` if it never is.
        pub fn align_offset(self, align: usize) -> usize
        where
            T: Sized,
        {
            steps_to_alignment(self.raw() as usize, size_of::<T>(), align)
        }
        /// Whether the address suits a `T`.
        pub fn is_aligned(self) -> bool
        where
            T: Sized,
        {
            self.raw() as usize % align_of::<T>() == 0
        }

        const fn at(mut self, address: usize) -> Self {
            intrinsics::write(&raw mut self as *mut usize, address);
            self
        }
    };
}

macro_rules! writing_methods {
    ($Source:ty, $Other:ty) => {
        /// Overwrites a target at any address, without dropping it.
        pub const unsafe fn write_unaligned(self, value: T)
        where
            T: Sized,
        {
            write_unaligned(self.raw().cast_mut(), value)
        }
        /// Sets each byte of `count` values.
        pub const unsafe fn write_bytes(self, byte: u8, count: usize)
        where
            T: Sized,
        {
            write_bytes(self.raw().cast_mut(), byte, count)
        }
        /// Copies `count` values from `source`; the ranges may overlap.
        pub const unsafe fn copy_from(self, source: $Source, count: usize)
        where
            T: Sized,
        {
            source.copy_to(self, count)
        }
        /// Copies `count` values from `source`; the ranges do not overlap.
        pub const unsafe fn copy_from_nonoverlapping(self, source: $Source, count: usize)
        where
            T: Sized,
        {
            source.copy_to_nonoverlapping(self, count)
        }
        /// Exchanges two targets, which may overlap.
        pub const unsafe fn swap(self, other: $Other)
        where
            T: Sized,
        {
            super::swap(self.raw().cast_mut(), other.raw().cast_mut())
        }
    };
}

fn steps_to_alignment(address: usize, stride: usize, align: usize) -> usize {
    assert!(align.is_power_of_two(), "align_offset: align is not a power-of-two");
    // Each bit of the count settles one more bit of the address.
    let mut count: usize = 0;
    loop {
        let excess = address.wrapping_add(count.wrapping_mul(stride)) & (align - 1);
        if excess == 0 {
            return count;
        }
        match excess.trailing_zeros().checked_sub(stride.trailing_zeros()) {
            Some(bit) => count |= 1 << bit,
            None => return usize::MAX,
        }
    }
}

macro_rules! pointer {
    ($kind:tt) => {
        impl<T: ?Sized> *$kind T {
            reading_methods!(*const T, *const U, *mut T);

            /// The address.
            pub fn addr(self) -> usize {
                self as *const () as usize
            }
            /// The address, of which `with_exposed_provenance` may make a pointer again.
            pub fn expose_provenance(self) -> usize {
                self.addr()
            }
            /// A pointer into the same memory, with another address.
            pub fn with_addr(self, address: usize) -> Self {
                self.at(address)
            }
            /// Passes the address through `f`.
            pub fn map_addr(self, f: impl FnOnce(usize) -> usize) -> Self {
                self.at(f(self.addr()))
            }
            /// Borrows the target, which the caller promises is there.
            pub const unsafe fn as_ref_unchecked<'a>(self) -> &'a T {
                &*self
            }
            /// The pointer `count` bytes away, wherever that is.
            pub const fn wrapping_byte_offset(self, count: isize) -> Self {
                self.wrapping_byte_add(count as usize)
            }
            /// The pointer `count` bytes further on, wherever that is.
            pub const fn wrapping_byte_add(self, count: usize) -> Self {
                self.at(self.addr().wrapping_add(count))
            }
            /// The pointer `count` bytes further back, wherever that is.
            pub const fn wrapping_byte_sub(self, count: usize) -> Self {
                self.at(self.addr().wrapping_sub(count))
            }

            const fn raw(self) -> *const T {
                self
            }
        }

        impl<T> *$kind T {
            /// The pointer `count` values away, wherever that is.
            pub const fn wrapping_offset(self, count: isize) -> Self {
                self.wrapping_add(count as usize)
            }
            /// The pointer `count` values further on, wherever that is.
            pub const fn wrapping_add(self, count: usize) -> Self {
                self.wrapping_byte_add(count.wrapping_mul(size_of::<T>()))
            }
            /// The pointer `count` values further back, wherever that is.
            pub const fn wrapping_sub(self, count: usize) -> Self {
                self.wrapping_add(count.wrapping_neg())
            }
        }

        impl<T> *$kind [T] {
            /// The number of values.
            pub const fn len(self) -> usize {
                intrinsics::slice_len(self)
            }
            /// Whether there are no values.
            pub const fn is_empty(self) -> bool {
                self.len() == 0
            }
        }

        impl<T> Default for *$kind T {
            fn default() -> Self {
                super::null_mut::<T>()
            }
        }
        impl<T: ?Sized> PartialOrd for *$kind T {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(Ord::cmp(self, other))
            }
        }
        impl<T: ?Sized> Ord for *$kind T {
            fn cmp(&self, other: &Self) -> Ordering {
                Ord::cmp(words_of(&self.raw()), words_of(&other.raw()))
            }
        }
    };
}
pointer!(const);
pointer!(mut);

impl<T: ?Sized> *mut T {
    writing_methods!(*const T, *mut T);

    /// Borrows the target mutably, which the caller promises is there.
    pub const unsafe fn as_mut_unchecked<'a>(self) -> &'a mut T {
        &mut *self
    }
}

impl<T> *const [T] {
    /// A pointer to an array, if there are just `N` values.
    pub const fn as_array<const N: usize>(self) -> Option<*const [T; N]> {
        (self.len() == N).then_some(self.cast())
    }
}

impl<T> *mut [T] {
    /// A pointer to an array, if there are just `N` values.
    pub const fn as_mut_array<const N: usize>(self) -> Option<*mut [T; N]> {
        (self.len() == N).then_some(self.cast())
    }
}

impl<T: ?Sized> NonNull<T> {
    reading_methods!(NonNull<T>, NonNull<U>, NonNull<T>);
    writing_methods!(NonNull<T>, NonNull<T>);

    /// The pointer that a reference is.
    pub const fn from_ref(value: &T) -> Self {
        NonNull { pointer: value }
    }
    /// The pointer that a mutable reference is.
    pub const fn from_mut(value: &mut T) -> Self {
        NonNull { pointer: value as *mut T }
    }
    /// The address.
    pub fn addr(self) -> NonZero<usize> {
        unsafe { NonZero::new_unchecked(self.pointer.addr()) }
    }
    /// The address, of which `with_exposed_provenance` may make a pointer again.
    pub fn expose_provenance(self) -> NonZero<usize> {
        self.addr()
    }
    /// A pointer into the same memory, with another address.
    pub fn with_addr(self, address: NonZero<usize>) -> Self {
        self.at(address.get())
    }
    /// Passes the address through `f`.
    pub fn map_addr(self, f: impl FnOnce(NonZero<usize>) -> NonZero<usize>) -> Self {
        self.with_addr(f(self.addr()))
    }
    /// Drops the target where it lies.
    pub unsafe fn drop_in_place(self) {
        self.as_ptr().drop_in_place()
    }

    const fn raw(self) -> *const T {
        self.pointer
    }
}

impl<T> NonNull<T> {
    /// A pointer with this address, which must not be read through.
    pub const fn without_provenance(address: NonZero<usize>) -> Self {
        NonNull { pointer: address.get() as *const T }
    }
    /// The pointer that `expose_provenance` gave this address for.
    pub fn with_exposed_provenance(address: NonZero<usize>) -> Self {
        Self::without_provenance(address)
    }
    /// The pointer `count` values away.
    pub const unsafe fn offset(self, count: isize) -> Self {
        NonNull { pointer: self.pointer.offset(count) }
    }
    /// The pointer `count` values further on.
    pub const unsafe fn add(self, count: usize) -> Self {
        NonNull { pointer: self.pointer.add(count) }
    }
    /// The pointer `count` values further back.
    pub const unsafe fn sub(self, count: usize) -> Self {
        NonNull { pointer: self.pointer.sub(count) }
    }
    /// How many values lie between `origin` and this pointer.
    pub const unsafe fn offset_from(self, origin: Self) -> isize {
        self.pointer.offset_from(origin.pointer)
    }
    /// A bitwise copy of the target.
    pub const unsafe fn read(self) -> T {
        self.pointer.read()
    }
    /// A read that the compiler never removes or merges.
    pub unsafe fn read_volatile(self) -> T {
        self.pointer.read_volatile()
    }
    /// Overwrites the target without dropping it.
    pub const unsafe fn write(self, value: T) {
        self.as_ptr().write(value)
    }
    /// A write that the compiler never removes or merges.
    pub unsafe fn write_volatile(self, value: T) {
        self.as_ptr().write_volatile(value)
    }
    /// Overwrites the target and returns what was there.
    pub const unsafe fn replace(self, value: T) -> T {
        self.as_ptr().replace(value)
    }
}

impl<T> NonNull<[T]> {
    /// A pointer to `len` values.
    pub const fn slice_from_raw_parts(data: NonNull<T>, len: usize) -> Self {
        NonNull { pointer: super::slice_from_raw_parts(data.pointer, len) }
    }
    /// The number of values.
    pub const fn len(self) -> usize {
        self.pointer.len()
    }
    /// Whether there are no values.
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }
}

impl<T: ?Sized> PartialOrd for NonNull<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(Ord::cmp(self, other))
    }
}
impl<T: ?Sized> Ord for NonNull<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        Ord::cmp(&self.pointer, &other.pointer)
    }
}
impl<T: ?Sized> Hash for NonNull<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.pointer.hash(state)
    }
}
impl<T: ?Sized> fmt::Pointer for NonNull<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Pointer::fmt(&self.pointer, f)
    }
}
