//! The allocator. It has no loop and no shared access, so no other thread can get in while it works.

use core::intrinsics::{generic_static, words_of};

const WORDS: usize = 1 << 16;

/// A block is a word with its size class, and then room for 2 to that power of words.
struct Heap {
    used: usize,
    /// For each class, the room of a free block, whose first word points at the next.
    free: [*mut usize; 32],
    words: [usize; WORDS],
}

#[native] fn refuse_full_heap(limit: usize);

/// Room for `count` values.
pub fn allocate<T>(count: usize) -> *mut T {
    let heap = unsafe { &mut *generic_static::<Heap>() };
    let class = words_of::<T>().saturating_mul(count).clamp(1, WORDS).next_power_of_two().trailing_zeros() as usize;
    let reused = heap.free[class];
    if !reused.is_null() {
        heap.free[class] = unsafe { *reused } as *mut usize;
        return reused as *mut T
    }
    let start = heap.used;
    heap.used += 1 + (1 << class);
    if heap.used > WORDS {
        refuse_full_heap(WORDS)
    }
    heap.words[start] = class;
    &raw mut heap.words[start + 1] as *mut T
}

pub fn store<T>(value: T) -> &'static mut T {
    let room = allocate::<T>(1);
    unsafe {
        room.write(value);
        &mut *room
    }
}

pub fn release<T: ?Sized>(room: *const T) {
    let heap = unsafe { &mut *generic_static::<Heap>() };
    let room = room as *mut usize;
    unsafe {
        let class = *room.sub(1);
        *room = heap.free[class] as usize;
        heap.free[class] = room;
    }
}

/// The traits that a smart pointer has from its target.
macro_rules! like_its_target {
    ($Pointer:ident) => {
        impl<T> $Pointer<T> {
            /// Moves a value to the heap, and pins it there.
            pub fn pin(value: T) -> core::pin::Pin<Self> { unsafe { core::pin::Pin::new_unchecked(Self::new(value)) } }
        }
        impl<T> From<T> for $Pointer<T> {
            fn from(value: T) -> Self { Self::new(value) }
        }
        impl<T: Default> Default for $Pointer<T> {
            fn default() -> Self { Self::new(T::default()) }
        }
        impl<T: ?Sized> AsRef<T> for $Pointer<T> {
            fn as_ref(&self) -> &T { &**self }
        }
        impl<T: PartialEq + ?Sized> PartialEq for $Pointer<T> {
            fn eq(&self, other: &Self) -> bool { **self == **other }
        }
        impl<T: Eq + ?Sized> Eq for $Pointer<T> {}
        impl<T: core::fmt::Display + ?Sized> core::fmt::Display for $Pointer<T> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result { T::fmt(&**self, f) }
        }
        impl<T: core::fmt::Debug + ?Sized> core::fmt::Debug for $Pointer<T> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result { T::fmt(&**self, f) }
        }
    };
}
pub(crate) use like_its_target;
