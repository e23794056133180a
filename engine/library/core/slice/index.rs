//! Indexing by a position or a range.

use crate::ops::{
    Bound, Index, IndexMut, Range, RangeBounds, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive,
};

/// What a slice can be indexed by. Both methods borrow mutably, so that both kinds of borrow are served.
pub trait SliceIndex<S: ?Sized> {
    type Output: ?Sized;
    #[doc(hidden)]
    fn find<'a>(self, slice: &S) -> Option<&'a mut Self::Output>;
    #[doc(hidden)]
    fn find_or_panic<'a>(self, slice: &S) -> &'a mut Self::Output;
}

impl<T, I: SliceIndex<[T]>> Index<I> for [T] {
    type Output = I::Output;
    fn index(&self, index: I) -> &I::Output {
        index.find_or_panic(self)
    }
}
impl<T, I: SliceIndex<[T]>> IndexMut<I> for [T] {
    fn index_mut(&mut self, index: I) -> &mut I::Output {
        index.find_or_panic(self)
    }
}

impl<T> SliceIndex<[T]> for usize {
    type Output = T;
    fn find<'a>(self, slice: &[T]) -> Option<&'a mut T> {
        if self < slice.len() { Some(self.find_or_panic(slice)) } else { None }
    }
    fn find_or_panic<'a>(self, slice: &[T]) -> &'a mut T {
        unsafe { &mut *(&slice[self] as *const T as *mut T) }
    }
}

macro_rules! ranges {
    ($($Range:ty),*) => {$(
        impl<T> SliceIndex<[T]> for $Range {
            type Output = [T];
            fn find<'a>(self, slice: &[T]) -> Option<&'a mut [T]> {
                let (start, end) = bounds_of(&self, slice.len());
                if start <= end && end <= slice.len() { Some(slice.between(start, end)) } else { None }
            }
            fn find_or_panic<'a>(self, slice: &[T]) -> &'a mut [T] {
                let (start, end) = checked_bounds(&self, slice.len());
                slice.between(start, end)
            }
        }
    )*};
}
ranges!(Range<usize>, RangeInclusive<usize>, RangeFrom<usize>, RangeTo<usize>, RangeToInclusive<usize>, RangeFull);
ranges!((Bound<usize>, Bound<usize>));

/// The start and the exclusive end of a range, unchecked.
pub(crate) fn bounds_of<R: RangeBounds<usize>>(range: &R, len: usize) -> (usize, usize) {
    let start = match range.start_bound() {
        Bound::Included(start) => *start,
        Bound::Excluded(before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(last) => last.saturating_add(1),
        Bound::Excluded(end) => *end,
        Bound::Unbounded => len,
    };
    (start, end)
}

/// The start and the exclusive end of a range; panics unless it lies within `len` values.
#[doc(hidden)]
pub fn checked_bounds<R: RangeBounds<usize>>(range: &R, len: usize) -> (usize, usize) {
    let (start, end) = bounds_of(range, len);
    if start > end || end > len {
        range_failed(
            start,
            match range.end_bound() {
                Bound::Included(last) if end > len => *last,
                _ => end,
            },
            len,
        )
    }
    (start, end)
}

fn range_failed(start: usize, end: usize, len: usize) -> ! {
    if start > len {
        panic!("range start index {} out of range for slice of length {}", start, len)
    }
    if start > end {
        panic!("slice index starts at {} but ends at {}", start, end)
    }
    panic!("range end index {} out of range for slice of length {}", end, len)
}
