//! A queue that gives its greatest value first. Its values lie in the order that rustc's library gives them.

pub use crate::vec::{Drain, IntoIter};
pub use core::slice::Iter;

use crate::heap;
use crate::vec::Vec;
use core::mem;
use core::ops::{Deref, DerefMut};

/// A queue that gives its greatest value first.
#[derive(Clone)]
pub struct BinaryHeap<T>(Vec<T>);

impl<T> BinaryHeap<T> {
    /// An empty queue.
    pub const fn new() -> Self {
        BinaryHeap(Vec::new())
    }
    /// An empty queue with room for so many values.
    pub fn with_capacity(capacity: usize) -> Self {
        BinaryHeap(Vec::with_capacity(capacity))
    }
    /// The number of values.
    pub fn len(&self) -> usize {
        self.0.len()
    }
    /// Whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
    /// Drops all the values.
    pub fn clear(&mut self) {
        self.0.clear()
    }
    /// The greatest value.
    pub fn peek(&self) -> Option<&T> {
        self.0.first()
    }
    /// Borrows each value, in no useful order.
    pub fn iter(&self) -> Iter<'_, T> {
        self.0.iter()
    }
    /// The values, in no useful order.
    pub fn as_slice(&self) -> &[T] {
        &self.0
    }
    /// A list of the values, in no useful order.
    pub fn into_vec(self) -> Vec<T> {
        self.0
    }
    /// Takes all the values out, in no useful order.
    pub fn drain(&mut self) -> Drain<'_, T> {
        self.0.drain(..)
    }

    heap::room_in!(0);
}

impl<T: Ord> BinaryHeap<T> {
    /// Adds a value.
    pub fn push(&mut self, value: T) {
        self.0.push(value);
        self.rise(self.len() - 1)
    }
    /// Takes the greatest value.
    pub fn pop(&mut self) -> Option<T> {
        self.peek()?;
        let greatest = self.0.swap_remove(0);
        let mut index = 0;
        while let Some(child) = self.greater_child(index, self.len()) {
            self.0.swap(index, child);
            index = child
        }
        self.rise(index);
        Some(greatest)
    }
    /// The greatest value, which finds its new place once it has been changed.
    pub fn peek_mut(&mut self) -> Option<PeekMut<'_, T>> {
        if self.is_empty() { None } else { Some(PeekMut(self)) }
    }
    /// A list of the values, from the least to the greatest.
    pub fn into_sorted_vec(mut self) -> Vec<T> {
        for end in (1..self.len()).rev() {
            self.0.swap(0, end);
            self.sink(0, end)
        }
        self.0
    }
    /// Moves all of `other`'s values in.
    pub fn append(&mut self, other: &mut Self) {
        if self.len() < other.len() {
            mem::swap(self, other)
        }
        let start = self.len();
        self.0.append(&mut other.0);
        self.repair_from(start)
    }
    /// Keeps only the values that pass `keep`.
    pub fn retain<F: FnMut(&T) -> bool>(&mut self, mut keep: F) {
        let (mut untouched, mut has_dropped) = (0, false);
        self.0.retain(|value| {
            let stays = keep(value);
            has_dropped |= !stays;
            untouched += !has_dropped as usize;
            stays
        });
        self.repair_from(untouched)
    }

    fn greater_child(&self, parent: usize, end: usize) -> Option<usize> {
        let left = 2 * parent + 1;
        (left < end).then(|| left + (left + 1 < end && self.0[left] <= self.0[left + 1]) as usize)
    }
    fn rise(&mut self, mut index: usize) {
        while index > 0 && !(self.0[index] <= self.0[(index - 1) / 2]) {
            self.0.swap(index, (index - 1) / 2);
            index = (index - 1) / 2
        }
    }
    fn sink(&mut self, mut index: usize, end: usize) {
        while let Some(child) = self.greater_child(index, end).filter(|child| self.0[index] < self.0[*child]) {
            self.0.swap(index, child);
            index = child
        }
    }
    /// Those before `start` are in order. It lets the others rise, or starts afresh if that takes fewer comparisons.
    fn repair_from(&mut self, start: usize) {
        let (len, added) = (self.len(), self.len() - start);
        if added > 0 && (start < added || 2 * len < added * if len <= 2048 { start.ilog2() as usize } else { 11 }) {
            (0..len / 2).rev().for_each(|index| self.sink(index, len))
        } else {
            (start..len).for_each(|index| self.rise(index))
        }
    }
}

impl<T> Default for BinaryHeap<T> {
    fn default() -> Self {
        Self::new()
    }
}
impl<T: core::fmt::Debug> core::fmt::Debug for BinaryHeap<T> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.0.fmt(f)
    }
}
impl<T: Ord> Extend<T> for BinaryHeap<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        let start = self.len();
        self.0.extend(values);
        self.repair_from(start)
    }
}
impl<'a, T: Ord + Copy> Extend<&'a T> for BinaryHeap<T> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, values: I) {
        <Self as Extend<T>>::extend(self, values.into_iter().copied())
    }
}
impl<T: Ord> From<Vec<T>> for BinaryHeap<T> {
    fn from(values: Vec<T>) -> Self {
        let mut queue = BinaryHeap(values);
        queue.repair_from(0);
        queue
    }
}
impl<T: Ord, const N: usize> From<[T; N]> for BinaryHeap<T> {
    fn from(values: [T; N]) -> Self {
        Self::from_iter(values)
    }
}
impl<T> From<BinaryHeap<T>> for Vec<T> {
    fn from(queue: BinaryHeap<T>) -> Self {
        queue.0
    }
}
impl<T: Ord> FromIterator<T> for BinaryHeap<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self::from(Vec::from_iter(values))
    }
}
impl<T> IntoIterator for BinaryHeap<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(self) -> IntoIter<T> {
        self.0.into_iter()
    }
}
impl<'a, T> IntoIterator for &'a BinaryHeap<T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;
    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}

/// Borrows the greatest value mutably.
pub struct PeekMut<'a, T: Ord>(&'a mut BinaryHeap<T>);

impl<T: Ord> PeekMut<'_, T> {
    /// Takes the value.
    pub fn pop(this: Self) -> T {
        mem::ManuallyDrop::new(this).0.pop().unwrap()
    }
}

impl<T: Ord> Deref for PeekMut<'_, T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.0.0[0]
    }
}
impl<T: Ord> DerefMut for PeekMut<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0.0[0]
    }
}
impl<T: Ord> Drop for PeekMut<'_, T> {
    fn drop(&mut self) {
        self.0.sink(0, self.0.len())
    }
}
