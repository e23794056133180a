//! Queues and maps that grow.

use crate::vec::{self, Vec};
use core::borrow::Borrow;
use core::ops::{Index, IndexMut};
use core::{fmt, mem, slice};

/// A queue, whose values can be added and taken at both ends.
#[derive(Clone, PartialEq, Eq)]
pub struct VecDeque<T>(Vec<T>);

impl<T> VecDeque<T> {
    /// An empty queue.
    pub const fn new() -> Self {
        VecDeque(Vec::new())
    }
    /// An empty queue with room for so many values.
    pub fn with_capacity(capacity: usize) -> Self {
        VecDeque(Vec::with_capacity(capacity))
    }
    /// The number of values.
    pub fn len(&self) -> usize {
        self.0.len()
    }
    /// Whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
    /// Drops all the values.
    pub fn clear(&mut self) {
        self.0.clear()
    }
    /// Adds a value at the back.
    pub fn push_back(&mut self, value: T) {
        self.0.push(value)
    }
    /// Adds a value at the front.
    pub fn push_front(&mut self, value: T) {
        self.0.insert(0, value)
    }
    /// Takes the value at the back.
    pub fn pop_back(&mut self) -> Option<T> {
        self.0.pop()
    }
    /// Takes the value at the front.
    pub fn pop_front(&mut self) -> Option<T> {
        if self.is_empty() { None } else { Some(self.0.remove(0)) }
    }
    /// The value at the front.
    pub fn front(&self) -> Option<&T> {
        self.0.first()
    }
    /// The value at the back.
    pub fn back(&self) -> Option<&T> {
        self.0.last()
    }
    /// Borrows each value, from front to back.
    pub fn iter(&self) -> slice::Iter<'_, T> {
        self.0.iter()
    }
    /// Borrows each value mutably, from front to back.
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, T> {
        self.0.iter_mut()
    }
    /// Keeps only the values that pass `keep`.
    pub fn retain<F: FnMut(&T) -> bool>(&mut self, keep: F) {
        self.0.retain(keep)
    }
    /// Takes a range of values out, and iterates over them.
    pub fn drain<R: core::ops::RangeBounds<usize>>(&mut self, range: R) -> vec::IntoIter<T> {
        self.0.drain(range)
    }
}

impl<T> Default for VecDeque<T> {
    fn default() -> Self {
        Self::new()
    }
}
impl<T: fmt::Debug> fmt::Debug for VecDeque<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}
impl<T> Index<usize> for VecDeque<T> {
    type Output = T;
    fn index(&self, index: usize) -> &T {
        self.0.get(index).expect("Out of bounds access")
    }
}
impl<T> IndexMut<usize> for VecDeque<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        self.0.get_mut(index).expect("Out of bounds access")
    }
}
impl<T, const N: usize> From<[T; N]> for VecDeque<T> {
    fn from(values: [T; N]) -> Self {
        Self::from_iter(values)
    }
}
impl<T> FromIterator<T> for VecDeque<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        VecDeque(Vec::from_iter(values))
    }
}
impl<T> IntoIterator for VecDeque<T> {
    type Item = T;
    type IntoIter = vec::IntoIter<T>;
    fn into_iter(self) -> vec::IntoIter<T> {
        self.0.into_iter()
    }
}
impl<'a, T> IntoIterator for &'a VecDeque<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;
    fn into_iter(self) -> slice::Iter<'a, T> {
        self.iter()
    }
}

/// A key's place in a map, which may be empty.
pub struct MapEntry<'a, K, V> {
    entries: &'a mut Vec<(K, V)>,
    place: Result<usize, usize>,
    key: K,
}

impl<'a, K, V> MapEntry<'a, K, V> {
    /// The value, which is `value` if there was none.
    pub fn or_insert(self, value: V) -> &'a mut V {
        self.or_insert_with(|| value)
    }
    /// The value, which is the default if there was none.
    pub fn or_default(self) -> &'a mut V
    where
        V: Default,
    {
        self.or_insert_with(V::default)
    }
    /// The value, which `make` makes if there was none.
    pub fn or_insert_with<F: FnOnce() -> V>(self, make: F) -> &'a mut V {
        let (Ok(index) | Err(index)) = self.place;
        if self.place.is_err() {
            self.entries.insert(index, (self.key, make()))
        }
        &mut self.entries[index].1
    }
    /// Changes the value, if there is one.
    pub fn and_modify<F: FnOnce(&mut V)>(self, change: F) -> Self {
        if let Ok(index) = self.place {
            change(&mut self.entries[index].1)
        }
        self
    }
}

macro_rules! maps {
    ($($(#[$help:meta])* $Map:ident $Compare:ident)*) => {$(
        $(#[$help])*
        #[derive(Clone)]
        pub struct $Map<K, V> {
            entries: Vec<(K, V)>,
        }

        core::__map!($Map $Compare);

        impl<K, V> $Map<K, V> {
            const NO_SUCH_KEY: &str = "no entry found for key";

            /// Sets a key's value, and gives the old one.
            pub fn insert(&mut self, key: K, value: V) -> Option<V>
            where
                K: $Compare,
            {
                match self.search::<K>(&key) {
                    Ok(index) => return Some(mem::replace(&mut self.entries[index].1, value)),
                    Err(index) => self.entries.insert(index, (key, value)),
                }
                None
            }
            /// A key's place, to fill or to change.
            pub fn entry(&mut self, key: K) -> MapEntry<'_, K, V>
            where
                K: $Compare,
            {
                MapEntry { place: self.search::<K>(&key), entries: &mut self.entries, key }
            }
            /// Keeps only the entries that pass `keep`.
            pub fn retain<F: FnMut(&K, &mut V) -> bool>(&mut self, mut keep: F) {
                self.entries.retain_mut(|entry| keep(&entry.0, &mut entry.1))
            }

            fn take(&mut self, index: usize) -> (K, V) {
                self.entries.remove(index)
            }
        }

        impl<K: $Compare, V> FromIterator<(K, V)> for $Map<K, V> {
            fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
                let mut map = Self::new();
                for (key, value) in pairs {
                    map.insert(key, value);
                }
                map
            }
        }
        impl<K: $Compare, V, const N: usize> From<[(K, V); N]> for $Map<K, V> {
            fn from(pairs: [(K, V); N]) -> Self {
                Self::from_iter(pairs)
            }
        }
        impl<K, V> IntoIterator for $Map<K, V> {
            type Item = (K, V);
            type IntoIter = vec::IntoIter<(K, V)>;
            fn into_iter(self) -> vec::IntoIter<(K, V)> {
                self.entries.into_iter()
            }
        }
    )*};
}

maps! {
    /// A map in the order of its keys.
    BTreeMap Ord
    /// A map whose order differs from run to run on a real computer. Here it is the order of arrival.
    HashMap Eq
}

impl<K, V> BTreeMap<K, V> {
    /// The entry with the least key.
    pub fn first_key_value(&self) -> Option<(&K, &V)> {
        self.iter().next()
    }
    /// Takes the entry with the least key.
    pub fn pop_first(&mut self) -> Option<(K, V)> {
        if self.is_empty() { None } else { Some(self.take(0)) }
    }

    fn search<Q: Ord + ?Sized>(&self, key: &Q) -> Result<usize, usize>
    where
        K: Borrow<Q>,
    {
        self.entries.binary_search_by(|entry| Q::cmp(<K as Borrow<Q>>::borrow(&entry.0), key))
    }
}

impl<K, V> HashMap<K, V> {
    fn search<Q: Eq + ?Sized>(&self, key: &Q) -> Result<usize, usize>
    where
        K: Borrow<Q>,
    {
        self.entries.iter().position(|entry| *<K as Borrow<Q>>::borrow(&entry.0) == *key).ok_or(self.len())
    }
}
