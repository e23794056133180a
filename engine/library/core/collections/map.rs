//! What the maps of heapless and of std have in common.

// For a struct with a list of pairs in `entries`. `search` gives a key's index, or where it would go, for any key that
// has `$Compare`. `take` removes an entry.
#[doc(hidden)]
#[macro_export]
macro_rules! __map {
    ($Map:ident $(<$N:ident>)? $Compare:ident) => {
        impl<K, V $(, const $N: usize)?> $Map<K, V $(, $N)?> {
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
            pub fn get<Q: $Compare + ?Sized>(&self, key: &Q) -> Option<&V>
            where
                K: $crate::borrow::Borrow<Q>,
            {
                Some(&self.entries[self.search(key).ok()?].1)
            }
            /// The value of a key, mutably.
            pub fn get_mut<Q: $Compare + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
            where
                K: $crate::borrow::Borrow<Q>,
            {
                let index = self.search(key).ok()?;
                Some(&mut self.entries[index].1)
            }
            /// Whether the key has a value.
            pub fn contains_key<Q: $Compare + ?Sized>(&self, key: &Q) -> bool
            where
                K: $crate::borrow::Borrow<Q>,
            {
                self.search(key).is_ok()
            }
            /// Takes a key out, and gives its value.
            pub fn remove<Q: $Compare + ?Sized>(&mut self, key: &Q) -> Option<V>
            where
                K: $crate::borrow::Borrow<Q>,
            {
                let index = self.search(key).ok()?;
                Some(self.take(index).1)
            }
        }

        impl<K, V $(, const $N: usize)?> Default for $Map<K, V $(, $N)?> {
            fn default() -> Self {
                Self::new()
            }
        }
        impl<K: $crate::fmt::Debug, V: $crate::fmt::Debug $(, const $N: usize)?> $crate::fmt::Debug for $Map<K, V $(, $N)?> {
            fn fmt(&self, f: &mut $crate::fmt::Formatter<'_>) -> $crate::fmt::Result {
                f.debug_map().entries(self.iter()).finish()
            }
        }
        impl<K: $crate::borrow::Borrow<Q>, Q: $Compare + ?Sized, V $(, const $N: usize)?> $crate::ops::Index<&Q> for $Map<K, V $(, $N)?> {
            type Output = V;
            fn index(&self, key: &Q) -> &V {
                self.get(key).expect(Self::NO_SUCH_KEY)
            }
        }
        impl<'a, K, V $(, const $N: usize)?> IntoIterator for &'a $Map<K, V $(, $N)?> {
            type Item = (&'a K, &'a V);
            type IntoIter = $crate::iter::Map<$crate::slice::Iter<'a, (K, V)>, fn(&'a (K, V)) -> (&'a K, &'a V)>;
            fn into_iter(self) -> Self::IntoIter {
                let split: fn(&'a (K, V)) -> (&'a K, &'a V) = |entry| (&entry.0, &entry.1);
                self.entries.iter().map(split)
            }
        }
        impl<'a, K, V $(, const $N: usize)?> IntoIterator for &'a mut $Map<K, V $(, $N)?> {
            type Item = (&'a K, &'a mut V);
            type IntoIter = $crate::iter::Map<$crate::slice::IterMut<'a, (K, V)>, fn(&'a mut (K, V)) -> (&'a K, &'a mut V)>;
            fn into_iter(self) -> Self::IntoIter {
                let split: fn(&'a mut (K, V)) -> (&'a K, &'a mut V) = |entry| (&entry.0, &mut entry.1);
                self.entries.iter_mut().map(split)
            }
        }
    };
}
