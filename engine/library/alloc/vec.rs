//! A list that grows.

use crate::heap;
use core::ptr::NonNull;
use core::{mem, ptr};

/// A list on the heap. It also has all the methods of a slice.
pub struct Vec<T> {
    len: usize,
    capacity: usize,
    buffer: NonNull<T>,
}

unsafe impl<T: Send> Send for Vec<T> {}
unsafe impl<T: Sync> Sync for Vec<T> {}

impl<T> Vec<T> {
    /// An empty list.
    pub const fn new() -> Self {
        Vec { len: 0, capacity: 0, buffer: NonNull::dangling() }
    }
    /// An empty list with room for so many values.
    pub fn with_capacity(capacity: usize) -> Self {
        let mut list = Self::new();
        list.reserve(capacity);
        list
    }
    /// The number of values.
    pub const fn len(&self) -> usize {
        self.len
    }
    /// Makes room for so many more values.
    pub fn reserve(&mut self, more: usize) {
        if more <= self.capacity - self.len {
            return;
        }
        let capacity = self.len.saturating_add(more).max(2 * self.capacity).max(4);
        let buffer = heap::allocate::<T>(capacity);
        unsafe { ptr::copy(self.slot(0), buffer.as_ptr(), self.len) };
        self.release();
        (self.capacity, self.buffer) = (capacity, buffer)
    }
    /// Adds a value at the end.
    pub fn push(&mut self, value: T) {
        self.insert(self.len, value)
    }
    /// Adds a value at `index`; the later ones move down.
    pub fn insert(&mut self, index: usize, value: T) {
        assert!(index <= self.len, "insertion index (is {}) should be <= len (is {})", index, self.len);
        self.reserve(1);
        unsafe {
            ptr::copy(self.slot(index), self.slot(index + 1), self.len - index);
            self.slot(index).write(value);
        }
        self.len += 1;
    }
    /// Takes the value at `index`; the last one takes its place.
    pub fn swap_remove(&mut self, index: usize) -> T {
        assert!(index < self.len, "swap_remove index (is {}) should be < len (is {})", index, self.len);
        let last = self.len - 1;
        self.swap(index, last);
        self.remove(last)
    }
    /// Adds clones of `values` at the end.
    pub fn extend_from_slice(&mut self, values: &[T])
    where
        T: Clone,
    {
        self.extend(values.iter().cloned())
    }
    /// Moves all of `other`'s values to the end.
    pub fn append(&mut self, other: &mut Self) {
        self.extend(mem::take(other))
    }
    /// Takes the values from `index` on.
    pub fn split_off(&mut self, index: usize) -> Self {
        assert!(index <= self.len, "`at` split index (is {}) should be <= len (is {})", index, self.len);
        self.drain(index..).collect()
    }
    /// Makes the list `len` long, filling up with `value` and its clones.
    pub fn resize(&mut self, len: usize, value: T)
    where
        T: Clone,
    {
        self.truncate(len);
        self.reserve(len - self.len);
        while self.len + 1 < len {
            self.push(value.clone())
        }
        if self.len < len {
            self.push(value)
        }
    }
    /// Drops each value that equals the one before it.
    pub fn dedup(&mut self)
    where
        T: PartialEq,
    {
        for value in mem::take(self) {
            if self.last() != Some(&value) {
                self.push(value)
            }
        }
    }
    /// Keeps the values for ever.
    pub fn leak<'a>(self) -> &'a mut [T] {
        let list = mem::ManuallyDrop::new(self);
        unsafe { core::slice::from_raw_parts_mut(list.slot(0), list.len) }
    }

    core::__list_methods!();

    fn slot(&self, index: usize) -> *mut T {
        unsafe { self.buffer.as_ptr().add(index) }
    }
    fn release(&self) {
        heap::release(ptr::slice_from_raw_parts(self.slot(0), self.capacity))
    }
}

core::__list_impls!();

unsafe impl<#[may_dangle] T> Drop for Vec<T> {
    fn drop(&mut self) {
        self.clear();
        self.release()
    }
}
impl<A: PartialEq<B>, B> PartialEq<Vec<B>> for Vec<A> {
    fn eq(&self, other: &Vec<B>) -> bool {
        *self.as_slice() == *other.as_slice()
    }
}
impl<T, const N: usize> From<[T; N]> for Vec<T> {
    fn from(values: [T; N]) -> Self {
        Self::from_iter(values)
    }
}
impl<T: Clone> From<&[T]> for Vec<T> {
    fn from(values: &[T]) -> Self {
        values.iter().cloned().collect()
    }
}
impl<T: Clone, const N: usize> From<&[T; N]> for Vec<T> {
    fn from(values: &[T; N]) -> Self {
        Vec::from(values.as_slice())
    }
}
impl From<&str> for Vec<u8> {
    fn from(text: &str) -> Self {
        Vec::from(text.as_bytes())
    }
}
impl<T> Extend<T> for Vec<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        for value in values {
            self.push(value)
        }
    }
}
impl<'a, T: Copy> Extend<&'a T> for Vec<T> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, values: I) {
        for value in values {
            self.push(*value)
        }
    }
}
impl<T> FromIterator<T> for Vec<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut list = Self::new();
        list.extend(values);
        list
    }
}
impl<T> IntoIterator for Vec<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> {
        IntoIter(self)
    }
}

/// Moves each value out of a list in turn.
#[derive(Clone)]
pub struct IntoIter<T>(Vec<T>);

impl<T> Iterator for IntoIter<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        if self.0.is_empty() { None } else { Some(self.0.remove(0)) }
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len, Some(self.0.len))
    }
}
impl<T> DoubleEndedIterator for IntoIter<T> {
    fn next_back(&mut self) -> Option<T> {
        self.0.pop()
    }
}
impl<T> ExactSizeIterator for IntoIter<T> {}

#[doc(hidden)]
pub fn repeated<T: Clone>(value: T, count: usize) -> Vec<T> {
    let mut list = Vec::new();
    list.resize(count, value);
    list
}

#[doc(hidden)]
pub fn listed<T, const N: usize>(values: [T; N]) -> Vec<T> {
    Vec::from_iter(values)
}
