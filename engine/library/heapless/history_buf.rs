//! The last few values.

use crate::Vec;
use core::fmt;
use core::ops::Deref;

/// Keeps the last `N` values that were written. As a slice, it has them in the order of their places.
#[derive(Clone)]
pub struct HistoryBuf<T, const N: usize> {
    values: Vec<T, N>,
    write_at: usize,
}

impl<T, const N: usize> HistoryBuf<T, N> {
    /// An empty history.
    pub const fn new() -> Self {
        HistoryBuf { values: Vec::new(), write_at: 0 }
    }
    /// A history that is full of one value.
    pub fn new_with(value: T) -> Self
    where
        T: Copy,
    {
        HistoryBuf { values: Vec::from_array([value; N]), write_at: 0 }
    }
    /// How many values it keeps.
    pub fn capacity(&self) -> usize {
        N
    }
    /// Whether the next value replaces the oldest.
    pub fn is_full(&self) -> bool {
        self.values.is_full()
    }
    /// Drops all the values.
    pub fn clear(&mut self) {
        *self = Self::new()
    }
    /// Adds a value, in place of the oldest if it is full.
    pub fn write(&mut self, value: T) {
        if let Err(value) = self.values.push(value) {
            self.values[self.write_at] = value
        }
        self.write_at = (self.write_at + 1) % N;
    }
    /// Adds clones of `values`.
    pub fn extend_from_slice(&mut self, values: &[T])
    where
        T: Clone,
    {
        values.iter().for_each(|value| self.write(value.clone()))
    }
    /// The value that was written last.
    pub fn recent(&self) -> Option<&T> {
        self.oldest_ordered().next_back()
    }
    /// The oldest value.
    pub fn oldest(&self) -> Option<&T> {
        self.oldest_ordered().next()
    }
    /// The values, in the order of their places.
    pub fn as_slice(&self) -> &[T] {
        self.values.as_slice()
    }
    /// Borrows each value, from the oldest on.
    pub fn oldest_ordered(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        let (newer, older) = self.values.split_at(self.write_at);
        older.iter().chain(newer.iter())
    }
}

impl<T, const N: usize> Default for HistoryBuf<T, N> {
    fn default() -> Self {
        Self::new()
    }
}
impl<T, const N: usize> Deref for HistoryBuf<T, N> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        self.as_slice()
    }
}
impl<T: fmt::Debug, const N: usize> fmt::Debug for HistoryBuf<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_slice(), f)
    }
}
