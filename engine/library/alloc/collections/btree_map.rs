//! A map in the order of its keys. It is a sorted list here, and not a tree.

pub use super::entries::{Entry, OccupiedEntry, VacantEntry};
pub use super::entries::{IntoIter, IntoKeys, IntoValues, Iter, IterMut, Keys, Values, ValuesMut};
#[doc(hidden)]
pub use super::entries::{Iter as Range, IterMut as RangeMut};

use crate::vec::Vec;
use core::borrow::Borrow;
use core::cmp::Ordering;
use core::hash::{Hash, Hasher};
use core::ops::Bound::{Excluded, Included, Unbounded};
use core::ops::{self, RangeBounds};

crate::__map! {
    /// A map in the order of its keys.
    BTreeMap [Ord]
}

impl<K: Ord, V> BTreeMap<K, V> {
    /// The entry with the least key.
    pub fn first_key_value(&self) -> Option<(&K, &V)> {
        self.iter().next()
    }
    /// The entry with the greatest key.
    pub fn last_key_value(&self) -> Option<(&K, &V)> {
        self.iter().next_back()
    }
    /// The place of the least key.
    pub fn first_entry(&mut self) -> Option<OccupiedEntry<'_, K, V>> {
        if self.is_empty() { None } else { Some(OccupiedEntry { entries: &mut self.0, index: 0 }) }
    }
    /// The place of the greatest key.
    pub fn last_entry(&mut self) -> Option<OccupiedEntry<'_, K, V>> {
        Some(OccupiedEntry { index: self.len().checked_sub(1)?, entries: &mut self.0 })
    }
    /// Takes the entry with the least key.
    pub fn pop_first(&mut self) -> Option<(K, V)> {
        Some(self.first_entry()?.remove_entry())
    }
    /// Takes the entry with the greatest key.
    pub fn pop_last(&mut self) -> Option<(K, V)> {
        self.0.pop()
    }
    /// Borrows the entries of a range of keys.
    pub fn range<Q: Ord + ?Sized, R: RangeBounds<Q>>(&self, range: R) -> Range<'_, K, V>
    where
        K: Borrow<Q>,
    {
        Iter(self.0[self.indexes(range, "BTreeMap")].iter())
    }
    /// Borrows the entries of a range of keys, whose values may be changed.
    pub fn range_mut<Q: Ord + ?Sized, R: RangeBounds<Q>>(&mut self, range: R) -> RangeMut<'_, K, V>
    where
        K: Borrow<Q>,
    {
        let indexes = self.indexes(range, "BTreeMap");
        IterMut(self.0[indexes].iter_mut())
    }
    /// Moves all of `other`'s entries in.
    pub fn append(&mut self, other: &mut Self) {
        self.extend(core::mem::take(other))
    }
    /// Takes the entries from a key on.
    pub fn split_off<Q: Ord + ?Sized>(&mut self, key: &Q) -> Self
    where
        K: Borrow<Q>,
    {
        BTreeMap(self.0.split_off(self.search(key).unwrap_or_else(|index| index)))
    }

    fn search<Q: Ord + ?Sized>(&self, key: &Q) -> Result<usize, usize>
    where
        K: Borrow<Q>,
    {
        self.0.binary_search_by(|entry| Q::cmp(key, <K as Borrow<Q>>::borrow(&entry.0)).reverse())
    }
    pub(super) fn indexes<Q: Ord + ?Sized>(&self, range: impl RangeBounds<Q>, name: &str) -> ops::Range<usize>
    where
        K: Borrow<Q>,
    {
        match (range.start_bound(), range.end_bound()) {
            _ if self.0.capacity() == 0 => {}
            (Excluded(start), Excluded(end)) if start == end => {
                panic!("range start and end are equal and excluded in {}", name)
            }
            (Included(start) | Excluded(start), Included(end) | Excluded(end)) if start > end => {
                panic!("range start is greater than range end in {}", name)
            }
            _ => {}
        }
        let before = |key: &Q| self.search(key).unwrap_or_else(|index| index);
        let after = |key: &Q| self.search(key).map_or_else(|index| index, |index| index + 1);
        let start = match range.start_bound() {
            Included(key) => before(key),
            Excluded(key) => after(key),
            Unbounded => 0,
        };
        start..match range.end_bound() {
            Included(key) => after(key),
            Excluded(key) => before(key),
            Unbounded => self.len(),
        }
    }
}

impl<K: PartialEq, V: PartialEq> PartialEq for BTreeMap<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
impl<K: Eq, V: Eq> Eq for BTreeMap<K, V> {}
impl<K: PartialOrd, V: PartialOrd> PartialOrd for BTreeMap<K, V> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.0.partial_cmp(&other.0)
    }
}
impl<K: Ord, V: Ord> Ord for BTreeMap<K, V> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}
impl<K: Hash, V: Hash> Hash for BTreeMap<K, V> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state)
    }
}
