//! The rarer ways to borrow parts of a slice. Those that end in `_mut` lend mutably what their namesakes lend.

use super::{SliceIndex, bounds_of, from_raw_parts};
use crate::fmt;
use crate::intrinsics::transmute;
use crate::mem::MaybeUninit;
use crate::ops::{Range, RangeFrom, RangeInclusive, RangeTo, RangeToInclusive};

impl<T> [T] {
    /// Pointers to the first value, and to just beyond the last.
    pub const fn as_ptr_range(&self) -> Range<*const T> {
        self.as_ptr()..unsafe { self.as_ptr().add(self.len()) }
    }
    /// Like `as_ptr_range`, mutably.
    pub const fn as_mut_ptr_range(&mut self) -> Range<*mut T> {
        transmute(self.as_ptr_range())
    }
    /// The values as an array, if there are just `N`.
    pub const fn as_array<const N: usize>(&self) -> Option<&[T; N]> {
        <&[T; N]>::try_from(self).ok()
    }
    /// Like `as_array`, mutably.
    pub const fn as_mut_array<const N: usize>(&mut self) -> Option<&mut [T; N]> {
        transmute(self.as_array::<N>())
    }
    /// Like `first_chunk`, mutably.
    pub const fn first_chunk_mut<const N: usize>(&mut self) -> Option<&mut [T; N]> {
        transmute(self.first_chunk::<N>())
    }
    /// Like `last_chunk`, mutably.
    pub const fn last_chunk_mut<const N: usize>(&mut self) -> Option<&mut [T; N]> {
        transmute(self.last_chunk::<N>())
    }
    /// Like `split_first_chunk`, mutably.
    pub const fn split_first_chunk_mut<const N: usize>(&mut self) -> Option<(&mut [T; N], &mut [T])> {
        transmute(self.split_first_chunk::<N>())
    }
    /// The rest, and the last `N` values as an array, or `None` if there are fewer.
    pub const fn split_last_chunk<const N: usize>(&self) -> Option<(&[T], &[T; N])> {
        Some((&self[..self.len().checked_sub(N)?], self.last_chunk()?))
    }
    /// Like `split_last_chunk`, mutably.
    pub const fn split_last_chunk_mut<const N: usize>(&mut self) -> Option<(&mut [T], &mut [T; N])> {
        transmute(self.split_last_chunk::<N>())
    }
    /// Like `split_at_checked`, mutably.
    pub const fn split_at_mut_checked(&mut self, mid: usize) -> Option<(&mut [T], &mut [T])> {
        transmute(self.split_at_checked(mid))
    }
    /// Like `split_at`, at a place that the caller promises is in bounds.
    pub const unsafe fn split_at_unchecked(&self, mid: usize) -> (&[T], &[T]) {
        self.split_at_checked(mid).unwrap_unchecked()
    }
    /// Like `split_at_unchecked`, mutably.
    pub const unsafe fn split_at_mut_unchecked(&mut self, mid: usize) -> (&mut [T], &mut [T]) {
        transmute(self.split_at_unchecked(mid))
    }
    /// As many arrays of `N` values as there are, and the rest.
    pub const fn as_chunks<const N: usize>(&self) -> (&[[T; N]], &[T]) {
        assert!(N != 0, "chunk size must be non-zero");
        let count = self.len() / N;
        (unsafe { from_raw_parts(self.as_ptr() as *const [T; N], count) }, &self[count * N..])
    }
    /// Like `as_chunks`, mutably.
    pub const fn as_chunks_mut<const N: usize>(&mut self) -> (&mut [[T; N]], &mut [T]) {
        transmute(self.as_chunks::<N>())
    }
    /// The rest, and then as many arrays of `N` values as there are.
    pub const fn as_rchunks<const N: usize>(&self) -> (&[T], &[[T; N]]) {
        let (rest, whole) = self.split_at(self.as_chunks::<N>().1.len());
        (rest, whole.as_chunks().0)
    }
    /// Like `as_rchunks`, mutably.
    pub const fn as_rchunks_mut<const N: usize>(&mut self) -> (&mut [T], &mut [[T; N]]) {
        transmute(self.as_rchunks::<N>())
    }
    /// The values as arrays of `N`, of which the caller promises that none are left over.
    pub const unsafe fn as_chunks_unchecked<const N: usize>(&self) -> &[[T; N]] {
        crate::hint::assert_unchecked(N != 0 && self.len() % N == 0);
        self.as_chunks().0
    }
    /// Like `as_chunks_unchecked`, mutably.
    pub const unsafe fn as_chunks_unchecked_mut<const N: usize>(&mut self) -> &mut [[T; N]] {
        transmute(self.as_chunks_unchecked::<N>())
    }
    /// The longest aligned middle as values of another type, with what lies before and after it.
    pub unsafe fn align_to<U>(&self) -> (&[T], &[U], &[T]) {
        let start = self.as_ptr().align_offset(align_of::<U>());
        if size_of::<T>() == 0 || size_of::<U>() == 0 || start > self.len() {
            return (self, &[], &[]);
        }
        let (before, rest) = self.split_at(start);
        let mut len = rest.len();
        while len * size_of::<T>() % size_of::<U>() != 0 {
            len -= 1
        }
        (before, from_raw_parts(rest.as_ptr().cast(), len * size_of::<T>() / size_of::<U>()), &rest[len..])
    }
    /// Like `align_to`, mutably.
    pub unsafe fn align_to_mut<U>(&mut self) -> (&mut [T], &mut [U], &mut [T]) {
        transmute(self.align_to::<U>())
    }
    /// The position of a borrowed value, if it lies in this slice.
    pub fn element_offset(&self, value: &T) -> Option<usize> {
        assert!(size_of::<T>() != 0, "elements are zero-sized");
        let bytes = (value as *const T as usize).wrapping_sub(self.as_ptr() as usize);
        (bytes % size_of::<T>() == 0 && bytes < size_of_val(self)).then_some(bytes / size_of::<T>())
    }
    /// Exchanges all values with those of `other`, which must be just as long.
    pub fn swap_with_slice(&mut self, other: &mut [T]) {
        assert!(self.len() == other.len(), "destination and source slices have different lengths");
        unsafe { crate::ptr::swap_nonoverlapping(self.as_mut_ptr(), other.as_mut_ptr(), other.len()) }
    }

    /// Takes one end off the borrow, or gives `None` out of bounds.
    pub fn split_off<'a, R: OneSidedRange>(self: &mut &'a Self, range: R) -> Option<&'a Self> {
        let (is_start, mid) = range.cut()?;
        let (start, end) = self.split_at_checked(mid)?;
        *self = if is_start { end } else { start };
        Some(if is_start { start } else { end })
    }
    /// Like `split_off`, mutably.
    pub fn split_off_mut<'a, R: OneSidedRange>(self: &mut &'a mut Self, range: R) -> Option<&'a mut Self> {
        transmute(Self::split_off(transmute(self), range))
    }
    /// Takes the first value off the borrow.
    pub fn split_off_first<'a>(self: &mut &'a Self) -> Option<&'a T> {
        self.split_off(..1)?.first()
    }
    /// Like `split_off_first`, mutably.
    pub fn split_off_first_mut<'a>(self: &mut &'a mut Self) -> Option<&'a mut T> {
        self.split_off_mut(..1)?.first_mut()
    }
    /// Takes the last value off the borrow.
    pub fn split_off_last<'a>(self: &mut &'a Self) -> Option<&'a T> {
        self.split_off(self.len().checked_sub(1)?..)?.first()
    }
    /// Like `split_off_last`, mutably.
    pub fn split_off_last_mut<'a>(self: &mut &'a mut Self) -> Option<&'a mut T> {
        transmute(Self::split_off_last(transmute(self)))
    }

    /// Several values or ranges at once, mutably, if they are in bounds and do not overlap.
    pub fn get_disjoint_mut<I: DisjointIndex + SliceIndex<[T]>, const N: usize>(
        &mut self,
        indices: [I; N],
    ) -> Result<[&mut I::Output; N], GetDisjointMutError> {
        for (position, index) in indices.iter().enumerate() {
            let (start, end) = index.extent(self.len()).ok_or(GetDisjointMutError::IndexOutOfBounds)?;
            let mut earlier = indices[..position].iter().filter_map(|other| other.extent(self.len()));
            if earlier.any(|other| start < other.1 && other.0 < end) {
                return Err(GetDisjointMutError::OverlappingIndices);
            }
        }
        Ok(unsafe { self.get_disjoint_unchecked_mut(indices) })
    }
    /// Like `get_disjoint_mut`, on the caller's promise.
    pub unsafe fn get_disjoint_unchecked_mut<I: DisjointIndex + SliceIndex<[T]>, const N: usize>(
        &mut self,
        indices: [I; N],
    ) -> [&mut I::Output; N] {
        indices.map(|index| index.find(self).unwrap_unchecked())
    }
}

impl<T, const N: usize> [[T; N]] {
    /// The rows as one mutable slice.
    pub const fn as_flattened_mut(&mut self) -> &mut [T] {
        transmute(self.as_flattened())
    }
}

impl<T> [MaybeUninit<T>] {
    /// Borrows the values, which must have been written.
    pub const unsafe fn assume_init_ref(&self) -> &[T] {
        transmute(self)
    }
    /// Borrows the values mutably, which must have been written.
    pub const unsafe fn assume_init_mut(&mut self) -> &mut [T] {
        transmute(self)
    }
    /// Drops the values, which must have been written.
    pub unsafe fn assume_init_drop(&mut self) {
        crate::ptr::drop_in_place(self.assume_init_mut())
    }
    /// Copies in all of `source`, which must be just as long, and borrows the copies.
    pub const fn write_copy_of_slice(&mut self, source: &[T]) -> &mut [T]
    where
        T: Copy,
    {
        let values = unsafe { self.assume_init_mut() };
        values.copy_from_slice(source);
        values
    }
    /// Clones in all of `source`, which must be just as long, and borrows the clones.
    pub fn write_clone_of_slice(&mut self, source: &[T]) -> &mut [T]
    where
        T: Clone,
    {
        assert_eq!(self.len(), source.len(), "destination and source slices have different lengths");
        for (room, value) in self.iter_mut().zip(source) {
            room.write(value.clone());
        }
        unsafe { self.assume_init_mut() }
    }
}

/// `..end`, `..=last` or `start..`.
pub trait OneSidedRange {
    /// Whether the range is the slice's start, and where it is cut off.
    fn cut(self) -> Option<(bool, usize)>;
}
impl OneSidedRange for RangeTo<usize> {
    fn cut(self) -> Option<(bool, usize)> {
        Some((true, self.end))
    }
}
impl OneSidedRange for RangeToInclusive<usize> {
    fn cut(self) -> Option<(bool, usize)> {
        Some((true, self.end.checked_add(1)?))
    }
}
impl OneSidedRange for RangeFrom<usize> {
    fn cut(self) -> Option<(bool, usize)> {
        Some((false, self.start))
    }
}

/// A position, or a range with two ends.
pub trait DisjointIndex {
    /// The start and the exclusive end, if they lie within `len` values.
    fn extent(&self, len: usize) -> Option<(usize, usize)>;
}
impl DisjointIndex for usize {
    fn extent(&self, len: usize) -> Option<(usize, usize)> {
        (*self..=*self).extent(len)
    }
}
impl DisjointIndex for Range<usize> {
    fn extent(&self, len: usize) -> Option<(usize, usize)> {
        (self.start <= self.end && self.end <= len).then_some((self.start, self.end))
    }
}
impl DisjointIndex for RangeInclusive<usize> {
    fn extent(&self, len: usize) -> Option<(usize, usize)> {
        (self.start() <= self.end() && *self.end() < len).then(|| bounds_of(self, len))
    }
}

/// Says why `get_disjoint_mut` failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GetDisjointMutError {
    IndexOutOfBounds,
    OverlappingIndices,
}

impl fmt::Display for GetDisjointMutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::IndexOutOfBounds => "an index is out of bounds",
            Self::OverlappingIndices => "there were overlapping indices",
        })
    }
}
impl crate::error::Error for GetDisjointMutError {}
