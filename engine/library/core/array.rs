//! Rows of values with a fixed length. They also have all the methods of slices.

use crate::cmp::Ordering;
use crate::intrinsics::{drop_in_place, read};
use crate::mem::MaybeUninit;
use crate::ops::{Index, IndexMut, Range};
use crate::slice::SliceIndex;

/// The array whose value at each position is what `f` gives for it.
pub fn from_fn<T, const N: usize, F: FnMut(usize) -> T>(mut f: F) -> [T; N] {
    let mut array = MaybeUninit::<[T; N]>::uninit();
    let first = array.as_mut_ptr() as *mut T;
    for index in 0..N {
        unsafe { first.add(index).write(f(index)) }
    }
    unsafe { array.assume_init() }
}

/// One value as an array.
pub const fn from_ref<T>(value: &T) -> &[T; 1] {
    crate::intrinsics::transmute(value)
}

/// One value as a mutable array.
pub const fn from_mut<T>(value: &mut T) -> &mut [T; 1] {
    crate::intrinsics::transmute(value)
}

/// An array of clones of `value`. The last is the value itself.
pub fn repeat<T: Clone, const N: usize>(value: T) -> [T; N] {
    let mut values = crate::iter::repeat_n(value, N);
    from_fn(|_| values.next().unwrap())
}

impl<T, const N: usize> [T; N] {
    /// The array as a slice.
    pub const fn as_slice(&self) -> &[T] {
        self
    }
    /// The array as a mutable slice.
    pub const fn as_mut_slice(&mut self) -> &mut [T] {
        self
    }
    /// Passes each value through `f`.
    pub fn map<F: FnMut(T) -> U, U>(self, mut f: F) -> [U; N] {
        let mut values = self.into_iter();
        from_fn(|_| f(values.next().unwrap()))
    }
    /// Borrows each value.
    pub const fn each_ref(&self) -> [&T; N] {
        from_fn(|index| &self[index])
    }
    /// Borrows each value mutably.
    pub const fn each_mut(&mut self) -> [&mut T; N] {
        from_fn(|index| unsafe { &mut *self.as_mut_ptr().add(index) })
    }
}

impl<T: Clone, const N: usize> Clone for [T; N] {
    fn clone(&self) -> Self {
        from_fn(|index| T::clone(&self[index]))
    }
}
impl<T> Default for [T; 0] {
    fn default() -> Self {
        []
    }
}
impl<T: Default, const N: usize> Default for [T; N]
where
    [(); N]: AtMost32,
{
    fn default() -> Self {
        from_fn(|_| T::default())
    }
}

#[doc(hidden)]
pub trait AtMost32 {}

macro_rules! lengths {
    ($($n:literal)*) => {$(impl AtMost32 for [(); $n] {})*};
}
lengths!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32);

impl<T, const N: usize> AsRef<[T]> for [T; N] {
    fn as_ref(&self) -> &[T] {
        self
    }
}
impl<T, const N: usize> AsMut<[T]> for [T; N] {
    fn as_mut(&mut self) -> &mut [T] {
        self
    }
}
impl<T, I: SliceIndex<[T]>, const N: usize> Index<I> for [T; N] {
    type Output = I::Output;
    fn index(&self, index: I) -> &I::Output {
        index.find_or_panic(self.as_slice())
    }
}
impl<T, I: SliceIndex<[T]>, const N: usize> IndexMut<I> for [T; N] {
    fn index_mut(&mut self, index: I) -> &mut I::Output {
        index.find_or_panic(self.as_slice())
    }
}

macro_rules! equalities {
    ($($Left:ty, $Right:ty;)*) => {$(
        impl<A: PartialEq<B>, B, const N: usize> PartialEq<$Right> for $Left {
            fn eq(&self, other: &$Right) -> bool {
                let left: &[A] = self;
                let right: &[B] = other;
                *left == *right
            }
        }
    )*};
}

equalities! {
    [A; N], [B; N];
    [A; N], [B];
    [A; N], &[B];
    [A; N], &mut [B];
    [A], [B; N];
    &[A], [B; N];
    &mut [A], [B; N];
}

impl<T: Eq, const N: usize> Eq for [T; N] {}
impl<T: PartialOrd, const N: usize> PartialOrd for [T; N] {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        PartialOrd::partial_cmp(self.as_slice(), other.as_slice())
    }
}
impl<T: Ord, const N: usize> Ord for [T; N] {
    fn cmp(&self, other: &Self) -> Ordering {
        Ord::cmp(self.as_slice(), other.as_slice())
    }
}

/// Says that a slice does not have the array's length.
#[derive(Clone, Copy, Debug)]
pub struct TryFromSliceError(());

impl crate::fmt::Display for TryFromSliceError {
    fn fmt(&self, f: &mut crate::fmt::Formatter<'_>) -> crate::fmt::Result {
        f.pad("could not convert slice to array")
    }
}

impl crate::error::Error for TryFromSliceError {}

fn first_of<T>(slice: &[T], len: usize) -> Result<*mut T, TryFromSliceError> {
    if slice.len() == len { Ok(slice.as_ptr() as *mut T) } else { Err(TryFromSliceError(())) }
}

impl<T: Copy, const N: usize> TryFrom<&[T]> for [T; N] {
    type Error = TryFromSliceError;
    fn try_from(slice: &[T]) -> Result<Self, TryFromSliceError> {
        Ok(read(first_of(slice, N)? as *const [T; N]))
    }
}
impl<T: Copy, const N: usize> TryFrom<&mut [T]> for [T; N] {
    type Error = TryFromSliceError;
    fn try_from(slice: &mut [T]) -> Result<Self, TryFromSliceError> {
        Self::try_from(&*slice)
    }
}
impl<'a, T, const N: usize> TryFrom<&'a [T]> for &'a [T; N] {
    type Error = TryFromSliceError;
    fn try_from(slice: &'a [T]) -> Result<Self, TryFromSliceError> {
        Ok(unsafe { &*(first_of(slice, N)? as *const [T; N]) })
    }
}
impl<'a, T, const N: usize> TryFrom<&'a mut [T]> for &'a mut [T; N] {
    type Error = TryFromSliceError;
    fn try_from(slice: &'a mut [T]) -> Result<Self, TryFromSliceError> {
        Ok(unsafe { &mut *(first_of(slice, N)? as *mut [T; N]) })
    }
}

/// Moves each value out of an array in turn.
pub struct IntoIter<T, const N: usize> {
    values: MaybeUninit<[T; N]>,
    left: Range<usize>,
}

impl<T, const N: usize> IntoIter<T, N> {
    fn values(&self) -> &[T; N] {
        unsafe { self.values.assume_init_ref() }
    }
    fn move_out(&self, index: usize) -> T {
        read(&self.values()[index] as *const T)
    }
    /// The older spelling of `into_iter`.
    pub fn new(array: [T; N]) -> Self {
        array.into_iter()
    }
    /// The values that are left.
    pub fn as_slice(&self) -> &[T] {
        self.values().between(self.left.start, self.left.end)
    }
    /// The values that are left, mutably.
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        self.values().between(self.left.start, self.left.end)
    }
}

impl<T, const N: usize> IntoIterator for [T; N] {
    type Item = T;
    type IntoIter = IntoIter<T, N>;
    fn __lengths() -> (usize, Option<usize>) {
        (N, Some(N))
    }
    fn into_iter(self) -> IntoIter<T, N> {
        IntoIter { values: MaybeUninit::new(self), left: 0..N }
    }
}
impl<T, const N: usize> Iterator for IntoIter<T, N> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let index = self.left.next()?;
        Some(self.move_out(index))
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        crate::iter::exactly(self.left.end - self.left.start)
    }
}
impl<T, const N: usize> DoubleEndedIterator for IntoIter<T, N> {
    fn next_back(&mut self) -> Option<T> {
        let index = self.left.next_back()?;
        Some(self.move_out(index))
    }
}
impl<T, const N: usize> ExactSizeIterator for IntoIter<T, N> {}
impl<T, const N: usize> crate::iter::FusedIterator for IntoIter<T, N> {}
impl<T: crate::fmt::Debug, const N: usize> crate::fmt::Debug for IntoIter<T, N> {
    fn fmt(&self, f: &mut crate::fmt::Formatter<'_>) -> crate::fmt::Result {
        f.debug_tuple("IntoIter").field(&self.as_slice()).finish()
    }
}
impl<T: Clone, const N: usize> Clone for IntoIter<T, N> {
    fn clone(&self) -> Self {
        let mut copy: Self = IntoIter { values: MaybeUninit::uninit(), left: self.left.clone() };
        for index in self.left.clone() {
            unsafe { copy.values.as_mut_ptr().cast::<T>().add(index).write(self.values()[index].clone()) }
        }
        copy
    }
}
impl<T, const N: usize> Drop for IntoIter<T, N> {
    fn drop(&mut self) {
        drop_in_place(self.values().between(self.left.start, self.left.end) as *mut [T])
    }
}
