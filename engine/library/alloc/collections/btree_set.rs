//! A set in the order of its values.

use super::BTreeMap;
use super::entries::Keys;
use core::borrow::Borrow;
use core::cmp::Ordering;
use core::hash::{Hash, Hasher};
use core::ops::RangeBounds;

crate::__set! {
    /// A set in the order of its values.
    BTreeSet BTreeMap [Ord]
}

#[doc(hidden)]
pub use self::Iter as Range;

impl<T: Ord> BTreeSet<T> {
    /// The least value.
    pub fn first(&self) -> Option<&T> {
        self.iter().next()
    }
    /// The greatest value.
    pub fn last(&self) -> Option<&T> {
        self.iter().next_back()
    }
    /// Takes the least value.
    pub fn pop_first(&mut self) -> Option<T> {
        Some(self.0.pop_first()?.0)
    }
    /// Takes the greatest value.
    pub fn pop_last(&mut self) -> Option<T> {
        Some(self.0.pop_last()?.0)
    }
    /// Borrows the values of a range.
    pub fn range<Q: Ord + ?Sized, R: RangeBounds<Q>>(&self, range: R) -> Range<'_, T>
    where
        T: Borrow<Q>,
    {
        Keys(self.0.0[self.0.indexes(range, "BTreeSet")].iter())
    }
    /// Moves all of `other`'s values in.
    pub fn append(&mut self, other: &mut Self) {
        self.0.append(&mut other.0)
    }
    /// Takes the values from this one on.
    pub fn split_off<Q: Ord + ?Sized>(&mut self, value: &Q) -> Self
    where
        T: Borrow<Q>,
    {
        BTreeSet(self.0.split_off(value))
    }

    fn arrange(values: &mut [&T]) {
        values.sort()
    }
}

impl<T: PartialEq> PartialEq for BTreeSet<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
impl<T: Eq> Eq for BTreeSet<T> {}
impl<T: PartialOrd> PartialOrd for BTreeSet<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.0.partial_cmp(&other.0)
    }
}
impl<T: Ord> Ord for BTreeSet<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}
impl<T: Hash> Hash for BTreeSet<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state)
    }
}
