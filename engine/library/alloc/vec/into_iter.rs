//! Using a list up.

use super::Vec;
use core::ops::Range;
use core::{fmt, mem, ptr, slice};

/// Moves each value out of a list in turn.
pub struct IntoIter<T> {
    /// Its length is 0, so it only owns the block.
    block: Vec<T>,
    left: Range<usize>,
}

impl<T> IntoIterator for Vec<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;
    fn into_iter(mut self) -> IntoIter<T> {
        IntoIter { left: 0..mem::replace(&mut self.len, 0), block: self }
    }
}

impl<T> IntoIter<T> {
    /// The values that are left.
    pub fn as_slice(&self) -> &[T] {
        unsafe { slice::from_raw_parts(self.block.slot(self.left.start), self.left.len()) }
    }
    /// The values that are left, mutably.
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        unsafe { slice::from_raw_parts_mut(self.block.slot(self.left.start), self.left.len()) }
    }
}

impl<T> Iterator for IntoIter<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        Some(unsafe { self.block.slot(self.left.next()?).read() })
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}
impl<T> DoubleEndedIterator for IntoIter<T> {
    fn next_back(&mut self) -> Option<T> {
        Some(unsafe { self.block.slot(self.left.next_back()?).read() })
    }
}
impl<T> ExactSizeIterator for IntoIter<T> {}
impl<T> core::iter::FusedIterator for IntoIter<T> {}
impl<T> AsRef<[T]> for IntoIter<T> {
    fn as_ref(&self) -> &[T] {
        self.as_slice()
    }
}
impl<T> Default for IntoIter<T> {
    fn default() -> Self {
        Vec::new().into_iter()
    }
}
impl<T: Clone> Clone for IntoIter<T> {
    fn clone(&self) -> Self {
        Vec::from(self.as_slice()).into_iter()
    }
}
impl<T: fmt::Debug> fmt::Debug for IntoIter<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("IntoIter").field(&self.as_slice()).finish()
    }
}
unsafe impl<#[may_dangle] T> Drop for IntoIter<T> {
    fn drop(&mut self) {
        unsafe { ptr::drop_in_place(self.as_mut_slice()) }
    }
}
