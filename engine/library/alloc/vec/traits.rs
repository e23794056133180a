//! Comparing, converting and collecting lists.

use super::Vec;
use crate::boxed::Box;
use core::borrow::{Borrow, BorrowMut};
use core::cmp::Ordering;
use core::hash::{Hash, Hasher};
use core::ops::{Deref, DerefMut, Index, IndexMut};
use core::slice::SliceIndex;
use core::{fmt, slice};

impl<T> Deref for Vec<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        self.as_slice()
    }
}
impl<T> DerefMut for Vec<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        self.as_mut_slice()
    }
}
impl<T, I: SliceIndex<[T]>> Index<I> for Vec<T> {
    type Output = I::Output;
    fn index(&self, index: I) -> &I::Output {
        Index::index(self.as_slice(), index)
    }
}
impl<T, I: SliceIndex<[T]>> IndexMut<I> for Vec<T> {
    fn index_mut(&mut self, index: I) -> &mut I::Output {
        IndexMut::index_mut(self.as_mut_slice(), index)
    }
}
impl<T> AsRef<[T]> for Vec<T> {
    fn as_ref(&self) -> &[T] {
        self
    }
}
impl<T> AsMut<[T]> for Vec<T> {
    fn as_mut(&mut self) -> &mut [T] {
        self
    }
}
impl<T> AsRef<Vec<T>> for Vec<T> {
    fn as_ref(&self) -> &Self {
        self
    }
}
impl<T> AsMut<Vec<T>> for Vec<T> {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}
impl<T> Borrow<[T]> for Vec<T> {
    fn borrow(&self) -> &[T] {
        self
    }
}
impl<T> BorrowMut<[T]> for Vec<T> {
    fn borrow_mut(&mut self) -> &mut [T] {
        self
    }
}
impl<T> Default for Vec<T> {
    fn default() -> Self {
        Self::new()
    }
}
impl<T: Clone> Clone for Vec<T> {
    fn clone(&self) -> Self {
        Self::from(self.as_slice())
    }
    fn clone_from(&mut self, source: &Self) {
        self.truncate(source.len());
        let (shared, rest) = source.split_at(self.len());
        self.clone_from_slice(shared);
        self.extend_from_slice(rest)
    }
}
impl<T: fmt::Debug> fmt::Debug for Vec<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_slice(), f)
    }
}
impl<T: Hash> Hash for Vec<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Hash::hash(self.as_slice(), state)
    }
}

macro_rules! compares {
    ($([$($generics:tt)*] $Left:ty, $Right:ty;)*) => {$(
        impl<A: PartialEq<B>, B, $($generics)*> PartialEq<$Right> for $Left {
            fn eq(&self, other: &$Right) -> bool {
                self[..] == other[..]
            }
        }
    )*};
}
compares! {
    [] Vec<A>, Vec<B>;
    [] Vec<A>, [B];
    [] Vec<A>, &[B];
    [] Vec<A>, &mut [B];
    [] [A], Vec<B>;
    [] &[A], Vec<B>;
    [] &mut [A], Vec<B>;
    [const N: usize] Vec<A>, [B; N];
    [const N: usize] Vec<A>, &[B; N];
}

impl<T: Eq> Eq for Vec<T> {}
impl<T: PartialOrd> PartialOrd for Vec<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        PartialOrd::partial_cmp(self.as_slice(), other.as_slice())
    }
}
impl<T: Ord> Ord for Vec<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        Ord::cmp(self.as_slice(), other.as_slice())
    }
}

macro_rules! clones {
    ($([$($generics:tt)*] $Borrowed:ty;)*) => {$(
        impl<T: Clone, $($generics)*> From<$Borrowed> for Vec<T> {
            fn from(values: $Borrowed) -> Self {
                let mut list = Vec::with_capacity(values.len());
                list.extend_from_slice(values);
                list
            }
        }
    )*};
}
clones! {
    [] &[T];
    [] &mut [T];
    [const N: usize] &[T; N];
    [const N: usize] &mut [T; N];
}

impl<T, const N: usize> From<[T; N]> for Vec<T> {
    fn from(values: [T; N]) -> Self {
        super::listed(values)
    }
}
impl<T> From<Box<[T]>> for Vec<T> {
    fn from(values: Box<[T]>) -> Self {
        let len = values.len();
        unsafe { Vec::from_raw_parts(Box::into_raw(values) as *mut T, len, len) }
    }
}
impl From<&str> for Vec<u8> {
    fn from(text: &str) -> Self {
        Vec::from(text.as_bytes())
    }
}
impl<T, const N: usize> TryFrom<Vec<T>> for [T; N] {
    type Error = Vec<T>;
    fn try_from(mut list: Vec<T>) -> Result<Self, Vec<T>> {
        if list.len != N {
            return Err(list);
        }
        list.len = 0;
        Ok(unsafe { list.slot(0).cast::<Self>().read() })
    }
}

impl<T> Extend<T> for Vec<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        let mut values = values.into_iter();
        while let Some(value) = values.next() {
            if self.len == self.capacity() {
                self.reserve(values.size_hint().0.saturating_add(1))
            }
            self.push(value)
        }
    }
}
impl<'a, T: Copy> Extend<&'a T> for Vec<T> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, values: I) {
        <Self as Extend<T>>::extend(self, values.into_iter().copied())
    }
}
impl<T> FromIterator<T> for Vec<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let values = values.into_iter();
        let (least, most) = values.size_hint();
        let mut list = Self::with_capacity(if most == Some(least) { least } else { 0 });
        list.extend(values);
        list
    }
}
impl<'a, T> IntoIterator for &'a Vec<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;
    fn into_iter(self) -> slice::Iter<'a, T> {
        self.iter()
    }
}
impl<'a, T> IntoIterator for &'a mut Vec<T> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;
    fn into_iter(self) -> slice::IterMut<'a, T> {
        self.iter_mut()
    }
}
