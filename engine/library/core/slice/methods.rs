//! The usual methods of slices.

use super::{SliceIndex, checked_bounds, from_raw_parts};
use crate::intrinsics::{self, panic_str};
use crate::ops::RangeBounds;

impl<T> [T] {
    /// The number of values.
    pub const fn len(&self) -> usize {
        intrinsics::slice_len(self as *const [T])
    }
    /// Whether there are no values.
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }
    /// A pointer to the first value.
    pub const fn as_ptr(&self) -> *const T {
        self as *const [T] as *const T
    }
    /// A mutable pointer to the first value.
    pub const fn as_mut_ptr(&mut self) -> *mut T {
        self as *mut [T] as *mut T
    }

    /// The values from `start` to `end`, which the caller has checked. Mutable, so that both kinds of borrow are served.
    pub(crate) const fn between<'a>(&self, start: usize, end: usize) -> &'a mut [T] {
        unsafe {
            &mut *intrinsics::slice_from_raw_parts(
                intrinsics::offset(self.as_ptr(), start as isize),
                intrinsics::wrapping_sub(end, start),
            )
        }
    }

    /// A value or a range of values, or `None` out of bounds.
    pub fn get<I: SliceIndex<[T]>>(&self, index: I) -> Option<&I::Output> {
        Some(&*index.find(self)?)
    }
    /// A value or a range of values, mutably, or `None` out of bounds.
    pub fn get_mut<I: SliceIndex<[T]>>(&mut self, index: I) -> Option<&mut I::Output> {
        index.find(self)
    }
    /// A value or a range of values, which the caller promises is in bounds.
    pub unsafe fn get_unchecked<I: SliceIndex<[T]>>(&self, index: I) -> &I::Output {
        self.get(index).unwrap_unchecked()
    }
    /// A value or a range of values, mutably, which the caller promises is in bounds.
    pub unsafe fn get_unchecked_mut<I: SliceIndex<[T]>>(&mut self, index: I) -> &mut I::Output {
        self.get_mut(index).unwrap_unchecked()
    }
    /// The first value.
    pub const fn first(&self) -> Option<&T> {
        self.get(0usize)
    }
    /// The first value, mutably.
    pub const fn first_mut(&mut self) -> Option<&mut T> {
        self.get_mut(0usize)
    }
    /// The last value.
    pub const fn last(&self) -> Option<&T> {
        self.get(self.len().wrapping_sub(1))
    }
    /// The last value, mutably.
    pub const fn last_mut(&mut self) -> Option<&mut T> {
        self.get_mut(self.len().wrapping_sub(1))
    }
    /// The first value and the rest.
    pub const fn split_first(&self) -> Option<(&T, &[T])> {
        Some((self.first()?, &*self.between(1, self.len())))
    }
    /// The first value and the rest, mutably.
    pub const fn split_first_mut(&mut self) -> Option<(&mut T, &mut [T])> {
        Some((0usize.find(self)?, self.between(1, self.len())))
    }
    /// The first `N` values as an array.
    pub const fn first_chunk<const N: usize>(&self) -> Option<&[T; N]> {
        <&[T; N]>::try_from(self.get(..N)?).ok()
    }
    /// The last value and the rest.
    pub const fn split_last(&self) -> Option<(&T, &[T])> {
        Some((self.last()?, &*self.between(0, self.len() - 1)))
    }
    /// The last value and those before it, to change, or `None` if there are none.
    pub const fn split_last_mut(&mut self) -> Option<(&mut T, &mut [T])> {
        let last = self.len().checked_sub(1)?;
        Some((last.find(self)?, self.between(0, last)))
    }
    /// The last `N` values as an array, or `None` if there are fewer.
    pub const fn last_chunk<const N: usize>(&self) -> Option<&[T; N]> {
        self.get(self.len().checked_sub(N)?..)?.first_chunk()
    }
    /// The first `N` values as an array, and the rest, or `None` if there are fewer.
    pub const fn split_first_chunk<const N: usize>(&self) -> Option<(&[T; N], &[T])> {
        Some((self.first_chunk()?, &*self.between(N, self.len())))
    }
    /// The values before `mid`, and the rest.
    pub const fn split_at(&self, mid: usize) -> (&[T], &[T]) {
        self.split_at_checked(mid).expect("mid > len")
    }
    /// The values before `mid` and the rest, or `None` out of bounds.
    pub const fn split_at_checked(&self, mid: usize) -> Option<(&[T], &[T])> {
        if mid > self.len() { None } else { Some((&*self.between(0, mid), &*self.between(mid, self.len()))) }
    }
    /// The values before `mid`, and the rest, mutably.
    pub const fn split_at_mut(&mut self, mid: usize) -> (&mut [T], &mut [T]) {
        if mid > self.len() {
            panic_str("mid > len")
        }
        (self.between(0, mid), self.between(mid, self.len()))
    }

    /// Whether `value` is among the values.
    pub fn contains(&self, value: &T) -> bool
    where
        T: PartialEq,
    {
        self.iter().any(|item| *item == *value)
    }
    /// Whether the slice starts with `prefix`.
    pub fn starts_with(&self, prefix: &[T]) -> bool
    where
        T: PartialEq,
    {
        self.len() >= prefix.len() && *self.between(0, prefix.len()) == *prefix
    }
    /// Whether the slice ends with `suffix`.
    pub fn ends_with(&self, suffix: &[T]) -> bool
    where
        T: PartialEq,
    {
        self.len() >= suffix.len() && *self.between(self.len() - suffix.len(), self.len()) == *suffix
    }
    /// What follows `prefix`, if the slice starts with it.
    pub fn strip_prefix<P: SlicePattern<Item = T> + ?Sized>(&self, prefix: &P) -> Option<&[T]>
    where
        T: PartialEq,
    {
        let prefix = prefix.values();
        if self.starts_with(prefix) { Some(&*self.between(prefix.len(), self.len())) } else { None }
    }
    /// What comes before `suffix`, if the slice ends with it.
    pub fn strip_suffix<P: SlicePattern<Item = T> + ?Sized>(&self, suffix: &P) -> Option<&[T]>
    where
        T: PartialEq,
    {
        let suffix = suffix.values();
        if self.ends_with(suffix) { Some(&*self.between(0, self.len() - suffix.len())) } else { None }
    }

    /// Exchanges two values.
    pub const fn swap(&mut self, a: usize, b: usize) {
        unsafe { crate::ptr::swap(&mut self[a] as *mut T, &mut self[b] as *mut T) }
    }
    /// Puts the values in the opposite order.
    pub const fn reverse(&mut self) {
        let len = self.len();
        for index in 0..len / 2 {
            self.swap(index, len - 1 - index)
        }
    }
    /// Moves the first `mid` values to the end.
    pub const fn rotate_left(&mut self, mid: usize) {
        assert!(mid <= self.len());
        self.between(0, mid).reverse();
        self.between(mid, self.len()).reverse();
        self.reverse();
    }
    /// Moves the last `k` values to the start.
    pub const fn rotate_right(&mut self, k: usize) {
        assert!(k <= self.len());
        self.rotate_left(self.len() - k)
    }
    /// Sets every value to `value`.
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        if self.is_empty() {
            return;
        }
        let last = self.len() - 1;
        for index in 0..last {
            self[index].clone_from(&value)
        }
        self[last] = value;
    }
    /// Sets every value to what `f` returns.
    pub fn fill_with<F: FnMut() -> T>(&mut self, mut f: F) {
        for item in self {
            *item = f()
        }
    }
    /// Copies all of `source`, which must be just as long.
    pub const fn copy_from_slice(&mut self, source: &[T])
    where
        T: Copy,
    {
        if self.len() != source.len() {
            panic!(
                "copy_from_slice: source slice length ({}) does not match destination slice length ({})",
                source.len(),
                self.len()
            );
        }
        intrinsics::copy(source.as_ptr(), self.as_mut_ptr(), source.len())
    }
    /// Clones all of `source`, which must be just as long.
    pub fn clone_from_slice(&mut self, source: &[T])
    where
        T: Clone,
    {
        assert!(self.len() == source.len(), "destination and source slices have different lengths");
        for index in 0..source.len() {
            self[index].clone_from(&source[index])
        }
    }
    /// Copies a range of the slice to the position `destination`.
    pub fn copy_within<R: RangeBounds<usize>>(&mut self, source: R, destination: usize)
    where
        T: Copy,
    {
        let (start, end) = checked_bounds(&source, self.len());
        assert!(destination <= self.len() - (end - start), "dest is out of bounds");
        unsafe { intrinsics::copy(self.as_ptr().add(start), self.as_mut_ptr().add(destination), end - start) }
    }
}

impl<T, const N: usize> [[T; N]] {
    /// The rows as one slice.
    pub const fn as_flattened(&self) -> &[T] {
        unsafe { from_raw_parts(self.as_ptr() as *const T, self.len() * N) }
    }
}

/// A slice or an array.
pub trait SlicePattern {
    type Item;
    fn values(&self) -> &[Self::Item];
}
impl<T> SlicePattern for [T] {
    type Item = T;
    fn values(&self) -> &[T] {
        self
    }
}
impl<T, const N: usize> SlicePattern for [T; N] {
    type Item = T;
    fn values(&self) -> &[T] {
        self
    }
}
