//! Taking some of a list's values out.

use super::Vec;
use core::marker::PhantomData;
use core::ops::{Range, RangeBounds};
use core::ptr::{self, NonNull};
use core::{fmt, mem, slice};

impl<T> Vec<T> {
    /// Takes a range of values out, and iterates over them.
    pub fn drain<R: RangeBounds<usize>>(&mut self, range: R) -> Drain<'_, T> {
        let (start, end) = slice::checked_bounds(&range, self.len);
        let tail = end..mem::replace(&mut self.len, start);
        Drain { list: NonNull::from(self), left: start..end, tail, borrow: PhantomData }
    }
    /// Like `drain`, and puts `replacement` in the range's place.
    pub fn splice<R: RangeBounds<usize>, I: IntoIterator<Item = T>>(
        &mut self,
        range: R,
        replacement: I,
    ) -> Splice<'_, I::IntoIter> {
        Splice(self.drain(range), replacement.into_iter())
    }
    /// Takes out each value of the range that passes `predicate`, as the iterator comes to it.
    pub fn extract_if<F: FnMut(&mut T) -> bool, R: RangeBounds<usize>>(
        &mut self,
        range: R,
        predicate: F,
    ) -> ExtractIf<'_, T, F> {
        let (start, end) = slice::checked_bounds(&range, self.len);
        ExtractIf { list: self, left: start..end, predicate }
    }
}

/// The values that `drain` takes out. Meanwhile the list ends before them.
pub struct Drain<'a, T: 'a> {
    list: NonNull<Vec<T>>,
    left: Range<usize>,
    tail: Range<usize>,
    borrow: PhantomData<&'a T>,
}

unsafe impl<T: Send> Send for Drain<'_, T> {}
unsafe impl<T: Sync> Sync for Drain<'_, T> {}

impl<T> Drain<'_, T> {
    /// The values that are left.
    pub fn as_slice(&self) -> &[T] {
        unsafe { slice::from_raw_parts(self.slot(self.left.start), self.left.len()) }
    }

    fn slot(&self, index: usize) -> *mut T {
        unsafe { self.list.as_ref().slot(index) }
    }
    /// Drops the values that are left, and moves the tail up.
    fn close(&mut self) -> &mut Vec<T> {
        self.for_each(drop);
        let (tail, list) = (mem::take(&mut self.tail), unsafe { self.list.as_mut() });
        unsafe { ptr::copy(list.slot(tail.start), list.slot(list.len), tail.len()) };
        list.len += tail.len();
        list
    }
}

impl<T> Iterator for Drain<'_, T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        self.left.next().map(|index| unsafe { self.slot(index).read() })
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}
impl<T> DoubleEndedIterator for Drain<'_, T> {
    fn next_back(&mut self) -> Option<T> {
        self.left.next_back().map(|index| unsafe { self.slot(index).read() })
    }
}
impl<T> ExactSizeIterator for Drain<'_, T> {}
impl<T> core::iter::FusedIterator for Drain<'_, T> {}
impl<T: fmt::Debug> fmt::Debug for Drain<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Drain").field(&self.as_slice()).finish()
    }
}
impl<T> Drop for Drain<'_, T> {
    fn drop(&mut self) {
        self.close();
    }
}

/// The values that `splice` takes out. The new ones go in when this is dropped.
pub struct Splice<'a, I: Iterator + 'a>(Drain<'a, I::Item>, I);

core::__wrapped_iterator!([I: Iterator] Splice<'_, I> => I::Item; DoubleEnded ExactSize);

impl<I: Iterator> Drop for Splice<'_, I> {
    fn drop(&mut self) {
        let (start, after) = (unsafe { self.0.list.as_ref().len }, self.0.tail.len());
        let list = self.0.close();
        list.extend(&mut self.1);
        list[start..].rotate_left(after)
    }
}

/// The values that `extract_if` takes out.
#[must_use]
pub struct ExtractIf<'a, T, F> {
    list: &'a mut Vec<T>,
    left: Range<usize>,
    predicate: F,
}

impl<T, F: FnMut(&mut T) -> bool> Iterator for ExtractIf<'_, T, F> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let index = self.left.find(|index| (self.predicate)(&mut self.list[*index]))?;
        self.left = index..self.left.end - 1;
        Some(self.list.remove(index))
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.left.len()))
    }
}
impl<T, F> Drop for ExtractIf<'_, T, F> {
    // The real one closes its gaps here, so the list stays borrowed until then.
    fn drop(&mut self) {}
}
