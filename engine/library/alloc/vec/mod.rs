//! A list that grows.

#[adds_methods(Vec)]
mod drain;
mod into_iter;
mod traits;

pub use self::drain::{Drain, ExtractIf, Splice};
pub use self::into_iter::IntoIter;

use crate::alloc::{Layout, alloc, realloc};
use crate::boxed::Box;
use crate::heap;
use core::mem::{self, ManuallyDrop, MaybeUninit};
use core::ops::RangeBounds;
use core::ptr::{self, NonNull};
use core::{fmt, slice};

/// A list on the heap. It also has all the methods of a slice.
pub struct Vec<T> {
    capacity: Capacity,
    buffer: NonNull<T>,
    len: usize,
}

/// An enum around a `Vec` keeps its tag in the values that this cannot have.
#[derive(Clone, Copy)]
#[rustc_layout_scalar_valid_range_end(0x7fff_ffff)]
struct Capacity(usize);

unsafe impl<T: Send> Send for Vec<T> {}
unsafe impl<T: Sync> Sync for Vec<T> {}

/// Says that there is no room for so many values.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct TryReserveError {
    kind: Shortage,
}

#[derive(Clone, PartialEq, Eq, Debug)]
enum Shortage {
    CapacityOverflow,
    AllocError { layout: Layout, non_exhaustive: () },
}

impl core::error::Error for TryReserveError {}
impl fmt::Display for TryReserveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("memory allocation failed because ")?;
        f.write_str(match self.kind {
            Shortage::CapacityOverflow => "the computed capacity exceeded the collection's maximum",
            Shortage::AllocError { .. } => "the memory allocator returned an error",
        })
    }
}

impl<T> Vec<T> {
    /// An empty list.
    pub const fn new() -> Self {
        Vec { capacity: Capacity(0), buffer: NonNull::dangling(), len: 0 }
    }
    /// An empty list with room for so many values.
    pub fn with_capacity(capacity: usize) -> Self {
        unsafe { Self::from_raw_parts(heap::allocate(capacity).as_ptr(), 0, capacity) }
    }
    /// A list that owns this block, with `len` values in it.
    pub unsafe fn from_raw_parts(start: *mut T, len: usize, capacity: usize) -> Self {
        Vec {
            capacity: Capacity(if size_of::<T>() == 0 { 0 } else { capacity }),
            buffer: NonNull::new_unchecked(start),
            len,
        }
    }
    /// Gives up the block, as its start, the length and the capacity.
    pub fn into_raw_parts(self) -> (*mut T, usize, usize) {
        let list = ManuallyDrop::new(self);
        (list.slot(0), list.len, list.capacity())
    }
    /// The number of values.
    pub const fn len(&self) -> usize {
        self.len
    }
    /// Whether there are no values.
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }
    /// How many values fit before more room is needed.
    pub const fn capacity(&self) -> usize {
        if size_of::<T>() == 0 { usize::MAX } else { self.capacity.0 }
    }
    /// The values.
    pub const fn as_slice(&self) -> &[T] {
        unsafe { slice::from_raw_parts(self.buffer.as_ptr(), self.len) }
    }
    /// The values, mutably.
    pub const fn as_mut_slice(&mut self) -> &mut [T] {
        unsafe { slice::from_raw_parts_mut(self.buffer.as_ptr(), self.len) }
    }
    /// A pointer to the first value.
    pub const fn as_ptr(&self) -> *const T {
        self.buffer.as_ptr()
    }
    /// A pointer through which the values can be changed.
    pub const fn as_mut_ptr(&mut self) -> *mut T {
        self.buffer.as_ptr()
    }
    /// The room behind the values.
    pub fn spare_capacity_mut(&mut self) -> &mut [MaybeUninit<T>] {
        unsafe { slice::from_raw_parts_mut(self.slot(self.len).cast(), self.capacity() - self.len) }
    }
    /// Sets the length; the caller promises that so many values have been written.
    pub unsafe fn set_len(&mut self, len: usize) {
        self.len = len
    }

    /// Makes room for at least so many more values.
    pub fn reserve(&mut self, more: usize) {
        if more > self.capacity() - self.len {
            self.resize_block(self.ample(more))
        }
    }
    /// Makes room for just so many more values.
    pub fn reserve_exact(&mut self, more: usize) {
        if more > self.capacity() - self.len {
            self.resize_block(self.len.saturating_add(more))
        }
    }
    /// Like `reserve`, with an error in the place of a panic.
    pub fn try_reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        if more > self.capacity() - self.len { self.try_grow(self.ample(more)) } else { Ok(()) }
    }
    /// Like `reserve_exact`, with an error in the place of a panic.
    pub fn try_reserve_exact(&mut self, more: usize) -> Result<(), TryReserveError> {
        if more > self.capacity() - self.len { self.try_grow(self.len.saturating_add(more)) } else { Ok(()) }
    }
    /// Gives back the room that is not in use.
    pub fn shrink_to_fit(&mut self) {
        self.shrink_to(0)
    }
    /// Gives back the room that is not in use, but keeps room for so many values.
    pub fn shrink_to(&mut self, capacity: usize) {
        if self.capacity.0 > capacity.max(self.len) {
            self.resize_block(capacity.max(self.len))
        }
    }

    /// Adds a value at the end.
    pub fn push(&mut self, value: T) {
        self.reserve(1);
        unsafe { self.slot(self.len).write(value) };
        self.len += 1
    }
    /// Adds a value at the end, and borrows it.
    pub fn push_mut(&mut self, value: T) -> &mut T {
        self.insert_mut(self.len, value)
    }
    /// Takes the last value.
    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(unsafe { self.slot(self.len).read() })
    }
    /// Takes the last value, if it passes `predicate`.
    pub fn pop_if(&mut self, predicate: impl FnOnce(&mut T) -> bool) -> Option<T> {
        if predicate(self.last_mut()?) { self.pop() } else { None }
    }
    /// Adds a value at `index`; the later ones move down.
    pub fn insert(&mut self, index: usize, value: T) {
        assert!(index <= self.len, "insertion index (is {}) should be <= len (is {})", index, self.len);
        self.open_gap(index, 1);
        unsafe { self.slot(index).write(value) }
    }
    /// Adds a value at `index`, and borrows it.
    pub fn insert_mut(&mut self, index: usize, value: T) -> &mut T {
        self.insert(index, value);
        &mut self[index]
    }
    /// Takes the value at `index`; the later ones move up.
    pub fn remove(&mut self, index: usize) -> T {
        assert!(index < self.len, "removal index (is {}) should be < len (is {})", index, self.len);
        self.len -= 1;
        unsafe {
            let value = self.slot(index).read();
            ptr::copy(self.slot(index + 1), self.slot(index), self.len - index);
            value
        }
    }
    /// Takes the value at `index`; the last one takes its place.
    pub fn swap_remove(&mut self, index: usize) -> T {
        assert!(index < self.len, "swap_remove index (is {}) should be < len (is {})", index, self.len);
        let last = self.len - 1;
        self.swap(index, last);
        self.remove(last)
    }
    /// Drops all but the first `len` values.
    pub fn truncate(&mut self, len: usize) {
        if len < self.len {
            let dropped = ptr::slice_from_raw_parts_mut(self.slot(len), self.len - len);
            self.len = len;
            unsafe { ptr::drop_in_place(dropped) }
        }
    }
    /// Drops all the values.
    pub fn clear(&mut self) {
        self.truncate(0)
    }
    /// Keeps only the values that pass `keep`.
    pub fn retain<F: FnMut(&T) -> bool>(&mut self, mut keep: F) {
        self.sift(|value, _| keep(value))
    }
    /// Keeps only the values that pass `keep`, which may change them.
    pub fn retain_mut<F: FnMut(&mut T) -> bool>(&mut self, mut keep: F) {
        self.sift(|value, _| keep(value))
    }
    /// Drops each value that equals the one before it.
    pub fn dedup(&mut self)
    where
        T: PartialEq,
    {
        self.dedup_by(|a, b| a == b)
    }
    /// Drops each value whose key equals that of the one before it.
    pub fn dedup_by_key<F: FnMut(&mut T) -> K, K: PartialEq>(&mut self, mut key: F) {
        self.dedup_by(|a, b| key(a) == key(b))
    }
    /// Drops each value of which `is_same` holds with the one before it.
    pub fn dedup_by<F: FnMut(&mut T, &mut T) -> bool>(&mut self, mut is_same: F) {
        self.sift(|value, before| !before.is_some_and(|before| is_same(value, before)))
    }
    /// Adds clones of `values` at the end.
    pub fn extend_from_slice(&mut self, values: &[T])
    where
        T: Clone,
    {
        self.reserve(values.len());
        if core::intrinsics::is_copy::<T>() {
            unsafe { ptr::copy(values.as_ptr(), self.slot(self.len), values.len()) };
            self.len += values.len()
        } else {
            for value in values {
                self.push(value.clone())
            }
        }
    }
    /// Adds clones of some of its own values at the end.
    pub fn extend_from_within<R: RangeBounds<usize>>(&mut self, range: R)
    where
        T: Clone,
    {
        let (start, end) = slice::checked_bounds(&range, self.len);
        self.reserve(end - start);
        for index in start..end {
            self.push(self[index].clone())
        }
    }
    /// Moves all of `other`'s values to the end.
    pub fn append(&mut self, other: &mut Self) {
        self.take_from(other, 0)
    }
    /// Takes the values from `index` on.
    pub fn split_off(&mut self, index: usize) -> Self {
        assert!(index <= self.len, "`at` split index (is {}) should be <= len (is {})", index, self.len);
        let mut rest = Self::with_capacity(self.len - index);
        rest.take_from(self, index);
        rest
    }
    /// Makes the list `len` long, filling up with `value` and its clones.
    pub fn resize(&mut self, len: usize, value: T)
    where
        T: Clone,
    {
        self.truncate(len);
        self.extend(core::iter::repeat_n(value, len - self.len))
    }
    /// Makes the list `len` long, filling up with what `make` gives.
    pub fn resize_with<F: FnMut() -> T>(&mut self, len: usize, mut make: F) {
        self.truncate(len);
        self.extend((self.len..len).map(|_| make()))
    }
    /// The values in a block that just fits them.
    pub fn into_boxed_slice(mut self) -> Box<[T]> {
        self.shrink_to_fit();
        unsafe { Box::from_raw(self.leak()) }
    }
    /// Keeps the values for ever.
    pub fn leak<'a>(self) -> &'a mut [T] {
        let (start, len, _) = self.into_raw_parts();
        unsafe { slice::from_raw_parts_mut(start, len) }
    }

    pub(crate) fn slot(&self, index: usize) -> *mut T {
        core::intrinsics::offset(self.buffer.as_ptr(), index as isize) as *mut T
    }
    /// Moves the values from `index` on back by `count`. The caller fills the gap.
    pub(crate) fn open_gap(&mut self, index: usize, count: usize) {
        self.reserve(count);
        unsafe { ptr::copy(self.slot(index), self.slot(index + count), self.len - index) };
        self.len += count
    }
    fn take_from(&mut self, other: &mut Self, index: usize) {
        let count = mem::replace(&mut other.len, index) - index;
        self.reserve(count);
        unsafe { ptr::copy(other.slot(index), self.slot(self.len), count) };
        self.len += count
    }
    /// `keep` is given each value, and the last one that was kept.
    fn sift(&mut self, mut keep: impl FnMut(&mut T, Option<&mut T>) -> bool) {
        for index in 0..mem::replace(&mut self.len, 0) {
            unsafe {
                let before = if self.len > 0 { Some(&mut *self.slot(self.len - 1)) } else { None };
                if keep(&mut *self.slot(index), before) {
                    ptr::copy(self.slot(index), self.slot(self.len), 1);
                    self.len += 1
                } else {
                    ptr::drop_in_place(self.slot(index))
                }
            }
        }
    }
    /// The capacity that rustc's library grows to.
    fn ample(&self, more: usize) -> usize {
        let least = if size_of::<T>() == 1 {
            8
        } else if size_of::<T>() <= 1024 {
            4
        } else {
            1
        };
        self.len.saturating_add(more).max(2 * self.capacity.0).max(least)
    }
    fn resize_block(&mut self, capacity: usize) {
        assert!(size_of::<T>() > 0, "capacity overflow");
        self.buffer = heap::reallocate(self.buffer, self.capacity.0, capacity);
        self.capacity = Capacity(capacity)
    }
    fn try_grow(&mut self, capacity: usize) -> Result<(), TryReserveError> {
        let layout = Layout::array::<T>(capacity).ok().filter(|layout| layout.size() > 0);
        let layout = layout.ok_or(TryReserveError { kind: Shortage::CapacityOverflow })?;
        let old = heap::layout_of::<T>(self.capacity.0);
        let block =
            unsafe { if old.size() == 0 { alloc(layout) } else { realloc(self.slot(0).cast(), old, layout.size()) } };
        self.buffer = NonNull::new(block.cast())
            .ok_or(TryReserveError { kind: Shortage::AllocError { layout, non_exhaustive: () } })?;
        self.capacity = Capacity(capacity);
        Ok(())
    }
}

impl<T, const N: usize> Vec<[T; N]> {
    /// The values of all the arrays, in one list.
    pub fn into_flattened(self) -> Vec<T> {
        let (start, len, capacity) = self.into_raw_parts();
        unsafe {
            Vec::from_raw_parts(start.cast(), len.checked_mul(N).expect("vec len overflow"), capacity.wrapping_mul(N))
        }
    }
}

unsafe impl<#[may_dangle] T> Drop for Vec<T> {
    fn drop(&mut self) {
        self.clear();
        heap::release(ptr::slice_from_raw_parts(self.slot(0), self.capacity.0))
    }
}

#[doc(hidden)]
pub fn repeated<T: Clone>(value: T, count: usize) -> Vec<T> {
    let mut list = Vec::with_capacity(count);
    list.resize(count, value);
    list
}

#[doc(hidden)]
pub fn listed<T, const N: usize>(values: [T; N]) -> Vec<T> {
    unsafe { Vec::from_raw_parts(heap::store(values).as_ptr() as *mut T, N, N) }
}
