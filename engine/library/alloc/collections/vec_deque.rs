//! A queue in a ring.

use crate::vec::{self, TryReserveError, Vec};
use core::cmp::Ordering;
use core::iter::Chain;
use core::marker::PhantomData;
use core::mem::{self, MaybeUninit};
use core::ops::{Index, IndexMut, RangeBounds};
use core::{ptr, slice};

/// A queue, whose values can be added and taken at both ends.
pub struct VecDeque<T> {
    /// Its length is 0, so it only owns the block.
    block: Vec<T>,
    head: usize,
    len: usize,
}

impl<T> VecDeque<T> {
    /// An empty queue.
    pub const fn new() -> Self {
        VecDeque { block: Vec::new(), head: 0, len: 0 }
    }
    /// An empty queue with room for so many values.
    pub fn with_capacity(capacity: usize) -> Self {
        Self::from(Vec::with_capacity(capacity))
    }
    /// The number of values.
    pub fn len(&self) -> usize {
        self.len
    }
    /// Whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }
    /// How many values fit before more room is needed.
    pub fn capacity(&self) -> usize {
        self.block.capacity()
    }
    /// Makes room for at least so many more values.
    pub fn reserve(&mut self, more: usize) {
        if more > self.capacity() - self.len {
            self.as_list(|list| list.reserve(more))
        }
    }
    /// Makes room for just so many more values.
    pub fn reserve_exact(&mut self, more: usize) {
        self.as_list(|list| list.reserve_exact(more))
    }
    /// Like `reserve`, with an error in the place of a panic.
    pub fn try_reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.as_list(|list| list.try_reserve(more))
    }
    /// Like `reserve_exact`, with an error in the place of a panic.
    pub fn try_reserve_exact(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.as_list(|list| list.try_reserve_exact(more))
    }
    /// Gives back the room that is not in use.
    pub fn shrink_to_fit(&mut self) {
        self.shrink_to(0)
    }
    /// Gives back the room that is not in use, but keeps room for so many values.
    pub fn shrink_to(&mut self, capacity: usize) {
        self.as_list(|list| list.shrink_to(capacity))
    }

    /// Adds a value at the back.
    pub fn push_back(&mut self, value: T) {
        self.push_back_mut(value);
    }
    /// Adds a value at the front.
    pub fn push_front(&mut self, value: T) {
        self.push_front_mut(value);
    }
    /// Adds a value at the back, and borrows it.
    pub fn push_back_mut(&mut self, value: T) -> &mut T {
        self.reserve(1);
        self.len += 1;
        self.fill(self.len - 1, value)
    }
    /// Adds a value at the front, and borrows it.
    pub fn push_front_mut(&mut self, value: T) -> &mut T {
        self.reserve(1);
        (self.head, self.len) = (self.place(self.capacity() - 1), self.len + 1);
        self.fill(0, value)
    }
    /// Takes the value at the back.
    pub fn pop_back(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(unsafe { self.slot(self.len).read() })
    }
    /// Takes the value at the front.
    pub fn pop_front(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        let value = unsafe { self.slot(0).read() };
        self.head = self.place(1);
        Some(value)
    }
    /// Takes the value at the back, if it passes `predicate`.
    pub fn pop_back_if(&mut self, predicate: impl FnOnce(&mut T) -> bool) -> Option<T> {
        if predicate(self.back_mut()?) { self.pop_back() } else { None }
    }
    /// Takes the value at the front, if it passes `predicate`.
    pub fn pop_front_if(&mut self, predicate: impl FnOnce(&mut T) -> bool) -> Option<T> {
        if predicate(self.front_mut()?) { self.pop_front() } else { None }
    }
    /// The value at `index`, counted from the front.
    pub fn get(&self, index: usize) -> Option<&T> {
        if index < self.len { Some(unsafe { &*self.slot(index) }) } else { None }
    }
    /// The value at `index`, mutably.
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        if index < self.len { Some(unsafe { &mut *self.slot(index) }) } else { None }
    }
    /// The value at the front.
    pub fn front(&self) -> Option<&T> {
        self.get(0)
    }
    /// The value at the front, mutably.
    pub fn front_mut(&mut self) -> Option<&mut T> {
        self.get_mut(0)
    }
    /// The value at the back.
    pub fn back(&self) -> Option<&T> {
        self.get(self.len.wrapping_sub(1))
    }
    /// The value at the back, mutably.
    pub fn back_mut(&mut self) -> Option<&mut T> {
        self.get_mut(self.len.wrapping_sub(1))
    }
    /// Whether any value equals this one.
    pub fn contains(&self, value: &T) -> bool
    where
        T: PartialEq,
    {
        self.iter().any(|each| each == value)
    }
    /// The values up to the end of the ring, and those after it.
    pub fn as_slices(&self) -> (&[T], &[T]) {
        let (front, back) = self.halves(..);
        (front, back)
    }
    /// Like `as_slices`, mutably.
    pub fn as_mut_slices(&mut self) -> (&mut [T], &mut [T]) {
        self.halves(..)
    }
    /// Moves the values into one row.
    pub fn make_contiguous(&mut self) -> &mut [T] {
        if self.len > self.capacity() - self.head {
            self.as_list(|_| ())
        }
        self.halves(..).0
    }
    /// Borrows each value, from front to back.
    pub fn iter(&self) -> Iter<'_, T> {
        self.range(..)
    }
    /// Borrows each value mutably, from front to back.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        self.range_mut(..)
    }
    /// Borrows each value of a range.
    pub fn range<R: RangeBounds<usize>>(&self, range: R) -> Iter<'_, T> {
        let (front, back) = self.halves(range);
        Iter(front.iter().chain(back.iter()))
    }
    /// Borrows each value of a range mutably.
    pub fn range_mut<R: RangeBounds<usize>>(&mut self, range: R) -> IterMut<'_, T> {
        let (front, back) = self.halves(range);
        IterMut(front.iter_mut().chain(back.iter_mut()))
    }

    /// Exchanges two values.
    pub fn swap(&mut self, i: usize, j: usize) {
        assert!(i < self.len());
        assert!(j < self.len());
        unsafe { ptr::swap(self.slot(i), self.slot(j)) }
    }
    /// Adds a value at `index`.
    pub fn insert(&mut self, index: usize, value: T) {
        self.insert_mut(index, value);
    }
    /// Adds a value at `index`, and borrows it.
    pub fn insert_mut(&mut self, index: usize, value: T) -> &mut T {
        assert!(index <= self.len, "index out of bounds");
        self.as_list(|list| list.insert(index, value));
        &mut self[index]
    }
    /// Takes the value at `index`.
    pub fn remove(&mut self, index: usize) -> Option<T> {
        (index < self.len).then(|| self.as_list(|list| list.remove(index)))
    }
    /// Takes the value at `index`; the one at the back takes its place.
    pub fn swap_remove_back(&mut self, index: usize) -> Option<T> {
        self.get(index)?;
        self.swap(index, self.len - 1);
        self.pop_back()
    }
    /// Takes the value at `index`; the one at the front takes its place.
    pub fn swap_remove_front(&mut self, index: usize) -> Option<T> {
        self.get(index)?;
        self.swap(index, 0);
        self.pop_front()
    }
    /// Drops all but the first `len` values.
    pub fn truncate(&mut self, len: usize) {
        if len < self.len {
            let (front, back) = self.halves(len..);
            self.len = len;
            unsafe { (ptr::drop_in_place(front), ptr::drop_in_place(back)) };
        }
    }
    /// Drops all the values.
    pub fn clear(&mut self) {
        self.truncate(0);
        self.head = 0
    }
    /// Keeps only the values that pass `keep`.
    pub fn retain<F: FnMut(&T) -> bool>(&mut self, keep: F) {
        self.as_list(|list| list.retain(keep))
    }
    /// Keeps only the values that pass `keep`, which may change them.
    pub fn retain_mut<F: FnMut(&mut T) -> bool>(&mut self, keep: F) {
        self.as_list(|list| list.retain_mut(keep))
    }
    /// Takes a range of values out, and iterates over them.
    pub fn drain<R: RangeBounds<usize>>(&mut self, range: R) -> Drain<'_, T> {
        Drain(self.as_list(|list| list.drain(range).collect::<Vec<T>>()).into_iter(), PhantomData)
    }
    /// Moves all of `other`'s values to the back.
    pub fn append(&mut self, other: &mut Self) {
        other.as_list(|rest| self.as_list(|list| list.append(rest)))
    }
    /// Takes the values from `at` on.
    pub fn split_off(&mut self, at: usize) -> Self {
        assert!(at <= self.len, "`at` out of bounds");
        Self::from(self.as_list(|list| list.split_off(at)))
    }
    /// Makes the queue `len` long, filling up with `value` and its clones.
    pub fn resize(&mut self, len: usize, value: T)
    where
        T: Clone,
    {
        self.as_list(|list| list.resize(len, value))
    }
    /// Makes the queue `len` long, filling up with what `make` gives.
    pub fn resize_with(&mut self, len: usize, make: impl FnMut() -> T) {
        self.as_list(|list| list.resize_with(len, make))
    }
    /// Moves the first `n` values to the back.
    pub fn rotate_left(&mut self, n: usize) {
        assert!(n <= self.len());
        self.make_contiguous().rotate_left(n)
    }
    /// Moves the last `n` values to the front.
    pub fn rotate_right(&mut self, n: usize) {
        assert!(n <= self.len());
        self.make_contiguous().rotate_right(n)
    }
    /// The index of the first value that fails `predicate`, if all that pass it come first.
    pub fn partition_point<P: FnMut(&T) -> bool>(&self, mut predicate: P) -> usize {
        self.binary_search_by(|value| if predicate(value) { Ordering::Less } else { Ordering::Greater })
            .unwrap_or_else(|index| index)
    }
    /// Where a value is in a sorted queue, or else where it would go.
    pub fn binary_search(&self, value: &T) -> Result<usize, usize>
    where
        T: Ord,
    {
        self.binary_search_by(|each| T::cmp(each, value))
    }
    /// Like `binary_search`, by a key.
    pub fn binary_search_by_key<'a, K: Ord, F: FnMut(&'a T) -> K>(
        &'a self,
        key: &K,
        mut key_of: F,
    ) -> Result<usize, usize> {
        self.binary_search_by(|each| K::cmp(&key_of(each), key))
    }
    /// Like `binary_search`, by a comparison.
    pub fn binary_search_by<'a, F: FnMut(&'a T) -> Ordering>(&'a self, mut compare: F) -> Result<usize, usize> {
        let (front, back) = self.as_slices();
        match back.first().map(&mut compare) {
            Some(Ordering::Equal) => Ok(front.len()),
            Some(Ordering::Less) => {
                back.binary_search_by(compare).map(|index| index + front.len()).map_err(|index| index + front.len())
            }
            _ => front.binary_search_by(compare),
        }
    }

    fn place(&self, index: usize) -> usize {
        let to_end = self.capacity() - self.head;
        if index < to_end { self.head + index } else { index - to_end }
    }
    fn slot(&self, index: usize) -> *mut T {
        self.block.slot(self.place(index))
    }
    fn fill(&mut self, index: usize, value: T) -> &mut T {
        unsafe { (*self.slot(index).cast::<MaybeUninit<T>>()).write(value) }
    }
    fn halves<'a>(&self, range: impl RangeBounds<usize>) -> (&'a mut [T], &'a mut [T]) {
        let (start, end) = slice::checked_bounds(&range, self.len);
        let first = (end - start).min(self.capacity() - self.place(start));
        unsafe {
            (
                slice::from_raw_parts_mut(self.slot(start), first),
                slice::from_raw_parts_mut(self.block.slot(0), end - start - first),
            )
        }
    }
    /// Turns the ring until the front is first, and lets `work` treat it as a list.
    fn as_list<R>(&mut self, work: impl FnOnce(&mut Vec<T>) -> R) -> R {
        let head = mem::take(&mut self.head);
        if head > 0 && size_of::<T>() > 0 {
            self.block.spare_capacity_mut().rotate_left(head)
        }
        unsafe { self.block.set_len(mem::take(&mut self.len)) };
        let result = work(&mut self.block);
        self.len = self.block.len();
        unsafe { self.block.set_len(0) };
        result
    }
}

super::double_ended!(VecDeque);

unsafe impl<#[may_dangle] T> Drop for VecDeque<T> {
    fn drop(&mut self) {
        self.clear()
    }
}
impl<T> Index<usize> for VecDeque<T> {
    type Output = T;
    fn index(&self, index: usize) -> &T {
        self.get(index).expect("Out of bounds access")
    }
}
impl<T> IndexMut<usize> for VecDeque<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        self.get_mut(index).expect("Out of bounds access")
    }
}
impl<T> From<Vec<T>> for VecDeque<T> {
    fn from(mut block: Vec<T>) -> Self {
        let len = block.len();
        unsafe { block.set_len(0) };
        VecDeque { block, head: 0, len }
    }
}
impl<T> From<VecDeque<T>> for Vec<T> {
    fn from(mut queue: VecDeque<T>) -> Self {
        queue.as_list(|list| mem::take(list))
    }
}
impl<T> FromIterator<T> for VecDeque<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self::from(Vec::from_iter(values))
    }
}

macro_rules! compares {
    ($([$($generics:tt)*] $Right:ty;)*) => {$(
        impl<A: PartialEq<B>, B, $($generics)*> PartialEq<$Right> for VecDeque<A> {
            fn eq(&self, other: &$Right) -> bool {
                self.len == other.len() && self.iter().eq(other.iter())
            }
        }
    )*};
}
compares!([] Vec<B>; [] &[B]; [] &mut [B]; [const N: usize] [B; N]; [const N: usize] &[B; N]; [const N: usize] &mut [B; N];);

/// Borrows each value of a queue.
pub struct Iter<'a, T>(Chain<slice::Iter<'a, T>, slice::Iter<'a, T>>);
/// Borrows each value of a queue mutably.
pub struct IterMut<'a, T>(Chain<slice::IterMut<'a, T>, slice::IterMut<'a, T>>);
/// The values that `drain` takes out.
pub struct Drain<'a, T>(vec::IntoIter<T>, PhantomData<&'a T>);

core::__wrapped_iterator!(['a, T] Iter<'a, T> => &'a T; DoubleEnded ExactSize Fused Clone);
core::__wrapped_iterator!(['a, T] IterMut<'a, T> => &'a mut T; DoubleEnded ExactSize Fused);
core::__wrapped_iterator!([T] Drain<'_, T> => T; DoubleEnded ExactSize Fused);

impl<T> Drop for Drain<'_, T> {
    // The real one closes its gap here, so the queue stays borrowed until then.
    fn drop(&mut self) {}
}
