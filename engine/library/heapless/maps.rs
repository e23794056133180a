//! Maps with a fixed capacity. Both keep their entries in a list, where the last takes the place of one that is removed.

use crate::Vec;
use core::borrow::Borrow;

macro_rules! maps {
    ($($(#[$help:meta])* $Map:ident $no_such_key:literal)*) => {$(
        $(#[$help])*
        #[derive(Clone)]
        pub struct $Map<K, V, const N: usize> {
            entries: Vec<(K, V), N>,
        }

        impl<K, V, const N: usize> $Map<K, V, N> {
            /// An empty map.
            pub const fn new() -> Self {
                $Map { entries: Vec::new() }
            }
            /// The number of entries.
            pub fn len(&self) -> usize {
                self.entries.len()
            }
            /// Whether there are no entries.
            pub fn is_empty(&self) -> bool {
                self.entries.is_empty()
            }
            /// Drops all the entries.
            pub fn clear(&mut self) {
                self.entries.clear()
            }
            /// Borrows each key with its value.
            pub fn iter(&self) -> <&Self as IntoIterator>::IntoIter {
                self.into_iter()
            }
            /// Borrows each key with its value, which may be changed.
            pub fn iter_mut(&mut self) -> <&mut Self as IntoIterator>::IntoIter {
                self.into_iter()
            }
            /// Borrows each key.
            pub fn keys(&self) -> impl DoubleEndedIterator<Item = &K> {
                self.entries.iter().map(|entry| &entry.0)
            }
            /// Borrows each value.
            pub fn values(&self) -> impl DoubleEndedIterator<Item = &V> {
                self.entries.iter().map(|entry| &entry.1)
            }
            /// Borrows each value mutably.
            pub fn values_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut V> {
                self.entries.iter_mut().map(|entry| &mut entry.1)
            }
            /// The value of a key.
            pub fn get<Q: Eq + ?Sized>(&self, key: &Q) -> Option<&V>
            where
                K: core::borrow::Borrow<Q>,
            {
                Some(&self.entries[self.search(key).ok()?].1)
            }
            /// The value of a key, mutably.
            pub fn get_mut<Q: Eq + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
            where
                K: core::borrow::Borrow<Q>,
            {
                let index = self.search(key).ok()?;
                Some(&mut self.entries[index].1)
            }
            /// Whether the key has a value.
            pub fn contains_key<Q: Eq + ?Sized>(&self, key: &Q) -> bool
            where
                K: core::borrow::Borrow<Q>,
            {
                self.search(key).is_ok()
            }
            /// Takes a key out, and gives its value.
            pub fn remove<Q: Eq + ?Sized>(&mut self, key: &Q) -> Option<V>
            where
                K: core::borrow::Borrow<Q>,
            {
                let index = self.search(key).ok()?;
                Some(self.take(index).1)
            }
        }

        impl<K, V, const N: usize> Default for $Map<K, V, N> {
            fn default() -> Self {
                Self::new()
            }
        }
        impl<K: core::fmt::Debug, V: core::fmt::Debug, const N: usize> core::fmt::Debug for $Map<K, V, N> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_map().entries(self.iter()).finish()
            }
        }
        impl<K: core::borrow::Borrow<Q>, Q: Eq + ?Sized, V, const N: usize> core::ops::Index<&Q> for $Map<K, V, N> {
            type Output = V;
            fn index(&self, key: &Q) -> &V {
                self.get(key).expect(Self::NO_SUCH_KEY)
            }
        }
        impl<'a, K, V, const N: usize> IntoIterator for &'a $Map<K, V, N> {
            type Item = (&'a K, &'a V);
            type IntoIter = core::iter::Map<core::slice::Iter<'a, (K, V)>, fn(&'a (K, V)) -> (&'a K, &'a V)>;
            fn into_iter(self) -> Self::IntoIter {
                let split: fn(&'a (K, V)) -> (&'a K, &'a V) = |entry| (&entry.0, &entry.1);
                self.entries.iter().map(split)
            }
        }
        impl<'a, K, V, const N: usize> IntoIterator for &'a mut $Map<K, V, N> {
            type Item = (&'a K, &'a mut V);
            type IntoIter = core::iter::Map<core::slice::IterMut<'a, (K, V)>, fn(&'a mut (K, V)) -> (&'a K, &'a mut V)>;
            fn into_iter(self) -> Self::IntoIter {
                let split: fn(&'a mut (K, V)) -> (&'a K, &'a mut V) = |entry| (&entry.0, &mut entry.1);
                self.entries.iter_mut().map(split)
            }
        }

        impl<K, V, const N: usize> $Map<K, V, N> {
            const NO_SUCH_KEY: &str = $no_such_key;

            /// How many entries fit.
            pub fn capacity(&self) -> usize {
                N
            }
            /// Whether no more entries fit.
            pub fn is_full(&self) -> bool {
                self.entries.is_full()
            }
            /// Sets a key's value and gives the old one, or gives both back if the map is full.
            pub fn insert(&mut self, key: K, value: V) -> Result<Option<V>, (K, V)>
            where
                K: Eq,
            {
                match self.search::<K>(&key) {
                    Ok(index) => Ok(Some(core::mem::replace(&mut self.entries[index].1, value))),
                    Err(()) => self.entries.push((key, value)).map(|()| None),
                }
            }

            fn search<Q: Eq + ?Sized>(&self, key: &Q) -> Result<usize, ()>
            where
                K: Borrow<Q>,
            {
                self.entries.iter().position(|entry| *<K as Borrow<Q>>::borrow(&entry.0) == *key).ok_or(())
            }

            fn take(&mut self, index: usize) -> (K, V) {
                self.entries.swap_remove(index)
            }
        }
    )*};
}

maps! {
    /// A map of up to `N` entries, which is searched from its start.
    LinearMap "no entry found for key"
    /// A hash table of up to `N` entries, which it keeps in the order of their arrival.
    FnvIndexMap "key not found"
}
