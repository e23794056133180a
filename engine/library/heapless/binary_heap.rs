//! A priority queue with a fixed capacity.

use crate::Vec;
use core::cmp::Ordering;
use core::marker::PhantomData;

/// Which end of the order comes out first.
pub trait Kind {
    #[doc(hidden)]
    const FIRST: Ordering;
}

/// The least value comes out first.
pub enum Min {}
/// The greatest value comes out first.
pub enum Max {}

impl Kind for Min {
    const FIRST: Ordering = Ordering::Less;
}
impl Kind for Max {
    const FIRST: Ordering = Ordering::Greater;
}

/// A queue of up to `N` values that gives the least or the greatest first.
pub struct BinaryHeap<T, K, const N: usize> {
    values: Vec<T, N>,
    kind: PhantomData<K>,
}

impl<T: Ord, K: Kind, const N: usize> BinaryHeap<T, K, N> {
    /// An empty queue.
    pub const fn new() -> Self {
        BinaryHeap { values: Vec::new(), kind: PhantomData }
    }
    /// How many values fit.
    pub fn capacity(&self) -> usize {
        N
    }
    /// The number of values.
    pub fn len(&self) -> usize {
        self.values.len()
    }
    /// Whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }
    /// Whether no more values fit.
    pub fn is_full(&self) -> bool {
        self.values.is_full()
    }
    /// Drops all the values.
    pub fn clear(&mut self) {
        self.values.clear()
    }
    /// Borrows each value, in no useful order.
    pub fn iter(&self) -> core::slice::Iter<'_, T> {
        self.values.iter()
    }
    /// The value that comes out next.
    pub fn peek(&self) -> Option<&T> {
        self.values.first()
    }
    /// Adds a value, or gives it back if the queue is full.
    pub fn push(&mut self, value: T) -> Result<(), T> {
        self.values.push(value)?;
        self.raise(self.len() - 1);
        Ok(())
    }
    /// Takes the value that comes first.
    pub fn pop(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        let first = self.values.swap_remove(0);
        // Down to a leaf and then up again, which decides the order of equal values.
        let mut index = 0;
        while 2 * index + 1 < self.len() {
            let left = 2 * index + 1;
            let child = if left + 1 < self.len() && !self.precedes(left, left + 1) { left + 1 } else { left };
            self.values.swap(index, child);
            index = child;
        }
        self.raise(index);
        Some(first)
    }

    fn precedes(&self, a: usize, b: usize) -> bool {
        T::cmp(&self.values[a], &self.values[b]) == K::FIRST
    }

    fn raise(&mut self, mut index: usize) {
        while index > 0 && self.precedes(index, (index - 1) / 2) {
            self.values.swap(index, (index - 1) / 2);
            index = (index - 1) / 2;
        }
    }
}

impl<T: Ord, K: Kind, const N: usize> Default for BinaryHeap<T, K, N> {
    fn default() -> Self {
        Self::new()
    }
}
