//! What the ordered maps and sets have in common with those of `std`.

// The caller adds `search`, which gives a key's index, or else where it would go.
#[doc(hidden)]
#[macro_export]
macro_rules! __map {
    ($(#[$help:meta])* $Map:ident [$($Key:tt)*]) => {
        $(#[$help])*
        #[derive(Clone)]
        pub struct $Map<K, V>(pub(super) Vec<(K, V)>);

        impl<K, V> $Map<K, V> {
            /// An empty map.
            pub const fn new() -> Self {
                $Map(Vec::new())
            }
            /// The number of entries.
            pub const fn len(&self) -> usize {
                self.0.len()
            }
            /// Whether there are no entries.
            pub const fn is_empty(&self) -> bool {
                self.0.is_empty()
            }
            /// Drops all the entries.
            pub fn clear(&mut self) {
                self.0.clear()
            }
            /// Borrows each key with its value.
            pub fn iter(&self) -> Iter<'_, K, V> {
                Iter(self.0.iter())
            }
            /// Borrows each key with its value, which may be changed.
            pub fn iter_mut(&mut self) -> IterMut<'_, K, V> {
                IterMut(self.0.iter_mut())
            }
            /// Borrows each key.
            pub fn keys(&self) -> Keys<'_, K, V> {
                Keys(self.0.iter())
            }
            /// Borrows each value.
            pub fn values(&self) -> Values<'_, K, V> {
                Values(self.0.iter())
            }
            /// Borrows each value mutably.
            pub fn values_mut(&mut self) -> ValuesMut<'_, K, V> {
                ValuesMut(self.0.iter_mut())
            }
            /// Moves each key out.
            pub fn into_keys(self) -> IntoKeys<K, V> {
                IntoKeys(self.0.into_iter())
            }
            /// Moves each value out.
            pub fn into_values(self) -> IntoValues<K, V> {
                IntoValues(self.0.into_iter())
            }
            /// Keeps only the entries that pass `keep`.
            pub fn retain<F: FnMut(&K, &mut V) -> bool>(&mut self, mut keep: F) {
                self.0.retain_mut(|entry| keep(&entry.0, &mut entry.1))
            }
        }

        impl<K: $($Key)*, V> $Map<K, V> {
            /// The value of a key.
            pub fn get<Q: $($Key)* + ?Sized>(&self, key: &Q) -> Option<&V>
            where
                K: Borrow<Q>,
            {
                Some(self.get_key_value(key)?.1)
            }
            /// The key as it is stored, and its value.
            pub fn get_key_value<Q: $($Key)* + ?Sized>(&self, key: &Q) -> Option<(&K, &V)>
            where
                K: Borrow<Q>,
            {
                self.search(key).ok().map(|index| (&self.0[index].0, &self.0[index].1))
            }
            /// The value of a key, mutably.
            pub fn get_mut<Q: $($Key)* + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
            where
                K: Borrow<Q>,
            {
                self.search(key).ok().map(|index| &mut self.0[index].1)
            }
            /// Whether the key has a value.
            pub fn contains_key<Q: $($Key)* + ?Sized>(&self, key: &Q) -> bool
            where
                K: Borrow<Q>,
            {
                self.search(key).is_ok()
            }
            /// Takes a key out, and gives its value.
            pub fn remove<Q: $($Key)* + ?Sized>(&mut self, key: &Q) -> Option<V>
            where
                K: Borrow<Q>,
            {
                Some(self.remove_entry(key)?.1)
            }
            /// Takes a key out, with its value.
            pub fn remove_entry<Q: $($Key)* + ?Sized>(&mut self, key: &Q) -> Option<(K, V)>
            where
                K: Borrow<Q>,
            {
                self.search(key).ok().map(|index| self.0.remove(index))
            }
            /// A key's place, to fill or to change.
            pub fn entry(&mut self, key: K) -> Entry<'_, K, V> {
                Entry::at(self.search::<K>(&key), &mut self.0, key)
            }
            /// Sets a key's value, and gives the old one.
            pub fn insert(&mut self, key: K, value: V) -> Option<V> {
                match self.entry(key) {
                    Entry::Occupied(mut entry) => return Some(entry.insert(value)),
                    Entry::Vacant(entry) => entry.insert(value),
                };
                None
            }
        }

        impl<K, V> Default for $Map<K, V> {
            fn default() -> Self {
                Self::new()
            }
        }
        impl<K: core::fmt::Debug, V: core::fmt::Debug> core::fmt::Debug for $Map<K, V> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_map().entries(self.iter()).finish()
            }
        }
        impl<K: $($Key)* + Borrow<Q>, Q: $($Key)* + ?Sized, V> core::ops::Index<&Q> for $Map<K, V> {
            type Output = V;
            fn index(&self, key: &Q) -> &V {
                self.get(key).expect("no entry found for key")
            }
        }
        impl<K: $($Key)*, V> Extend<(K, V)> for $Map<K, V> {
            fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, pairs: I) {
                pairs.into_iter().for_each(|(key, value)| drop(self.insert(key, value)))
            }
        }
        impl<'a, K: $($Key)* + Copy, V: Copy> Extend<(&'a K, &'a V)> for $Map<K, V> {
            fn extend<I: IntoIterator<Item = (&'a K, &'a V)>>(&mut self, pairs: I) {
                pairs.into_iter().for_each(|(key, value)| drop(self.insert(*key, *value)))
            }
        }
        impl<K: $($Key)*, V> FromIterator<(K, V)> for $Map<K, V> {
            fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
                let mut map = Self::new();
                <Self as Extend<(K, V)>>::extend(&mut map, pairs);
                map
            }
        }
        impl<K: $($Key)*, V, const N: usize> From<[(K, V); N]> for $Map<K, V> {
            fn from(pairs: [(K, V); N]) -> Self {
                Self::from_iter(pairs)
            }
        }
        impl<K, V> IntoIterator for $Map<K, V> {
            type Item = (K, V);
            type IntoIter = IntoIter<K, V>;
            fn into_iter(self) -> IntoIter<K, V> {
                IntoIter(self.0.into_iter())
            }
        }
        impl<'a, K, V> IntoIterator for &'a $Map<K, V> {
            type Item = (&'a K, &'a V);
            type IntoIter = Iter<'a, K, V>;
            fn into_iter(self) -> Iter<'a, K, V> {
                self.iter()
            }
        }
        impl<'a, K, V> IntoIterator for &'a mut $Map<K, V> {
            type Item = (&'a K, &'a mut V);
            type IntoIter = IterMut<'a, K, V>;
            fn into_iter(self) -> IterMut<'a, K, V> {
                self.iter_mut()
            }
        }
    };
}

// The caller adds `arrange`, which puts the values of two sets into the set's order.
#[doc(hidden)]
#[macro_export]
macro_rules! __set {
    (@operators $Set:ident $Key:tt $($Trait:ident $operator:ident $method:ident)*) => {
        $($crate::__set!(@operator $Set $Key $Trait $operator $method);)*
    };
    (@operator $Set:ident [$($Key:tt)*] $Trait:ident $operator:ident $method:ident) => {
        impl<T: $($Key)* + Clone> core::ops::$Trait<&$Set<T>> for &$Set<T> {
            type Output = $Set<T>;
            fn $operator(self, other: &$Set<T>) -> $Set<T> {
                self.$method(other).cloned().collect()
            }
        }
    };
    ($(#[$help:meta])* $Set:ident $Map:ident [$($Key:tt)*]) => {
        $(#[$help])*
        #[derive(Clone)]
        pub struct $Set<T>($Map<T, ()>);

        /// Borrows each value of a set.
        pub type Iter<'a, T> = $crate::collections::entries::Keys<'a, T, ()>;
        /// Moves each value out of a set.
        pub type IntoIter<T> = $crate::collections::entries::IntoKeys<T, ()>;

        /// Borrows some of the values of two sets.
        pub struct Chosen<'a, T>($crate::vec::IntoIter<&'a T>);

        #[doc(hidden)]
        pub use self::{Chosen as Difference, Chosen as Intersection, Chosen as SymmetricDifference, Chosen as Union};

        core::__wrapped_iterator!(['a, T] Chosen<'a, T> => &'a T; Fused Clone);

        impl<T> $Set<T> {
            /// An empty set.
            pub const fn new() -> Self {
                $Set($Map::new())
            }
            /// The number of values.
            pub const fn len(&self) -> usize {
                self.0.len()
            }
            /// Whether there are no values.
            pub const fn is_empty(&self) -> bool {
                self.0.is_empty()
            }
            /// Drops all the values.
            pub fn clear(&mut self) {
                self.0.clear()
            }
            /// Borrows each value.
            pub fn iter(&self) -> Iter<'_, T> {
                self.0.keys()
            }
            /// Keeps only the values that pass `keep`.
            pub fn retain<F: FnMut(&T) -> bool>(&mut self, mut keep: F) {
                self.0.retain(|value, _| keep(value))
            }
        }

        impl<T: $($Key)*> $Set<T> {
            /// Adds a value, and says whether it is new.
            pub fn insert(&mut self, value: T) -> bool {
                self.0.insert(value, ()).is_none()
            }
            /// Adds a value, and gives the equal one that was there.
            pub fn replace(&mut self, value: T) -> Option<T> {
                let old = self.take::<T>(&value);
                self.insert(value);
                old
            }
            /// Whether the value is there.
            pub fn contains<Q: $($Key)* + ?Sized>(&self, value: &Q) -> bool
            where
                T: core::borrow::Borrow<Q>,
            {
                self.0.contains_key(value)
            }
            /// The value that equals this one.
            pub fn get<Q: $($Key)* + ?Sized>(&self, value: &Q) -> Option<&T>
            where
                T: core::borrow::Borrow<Q>,
            {
                Some(self.0.get_key_value(value)?.0)
            }
            /// Takes the value that equals this one.
            pub fn take<Q: $($Key)* + ?Sized>(&mut self, value: &Q) -> Option<T>
            where
                T: core::borrow::Borrow<Q>,
            {
                Some(self.0.remove_entry(value)?.0)
            }
            /// Drops a value, and says whether it was there.
            pub fn remove<Q: $($Key)* + ?Sized>(&mut self, value: &Q) -> bool
            where
                T: core::borrow::Borrow<Q>,
            {
                self.take(value).is_some()
            }
            /// Whether `other` has all of its values.
            pub fn is_subset(&self, other: &Self) -> bool {
                self.among(other, false).next().is_none()
            }
            /// Whether it has all of `other`'s values.
            pub fn is_superset(&self, other: &Self) -> bool {
                other.is_subset(self)
            }
            /// Whether the two share no value.
            pub fn is_disjoint(&self, other: &Self) -> bool {
                self.among(other, true).next().is_none()
            }
            /// The values that `other` lacks.
            pub fn difference<'a>(&'a self, other: &'a Self) -> Chosen<'a, T> {
                Self::chosen(self.among(other, false))
            }
            /// The values that both have.
            pub fn intersection<'a>(&'a self, other: &'a Self) -> Chosen<'a, T> {
                Self::chosen(self.among(other, true))
            }
            /// The values that either has.
            pub fn union<'a>(&'a self, other: &'a Self) -> Chosen<'a, T> {
                Self::chosen(self.iter().chain(other.among(self, false)))
            }
            /// The values that just one of the two has.
            pub fn symmetric_difference<'a>(&'a self, other: &'a Self) -> Chosen<'a, T> {
                Self::chosen(self.among(other, false).chain(other.among(self, false)))
            }

            fn among<'a>(&'a self, other: &'a Self, is_there: bool) -> impl Iterator<Item = &'a T> {
                self.iter().filter(move |value| other.contains::<T>(value) == is_there)
            }
            fn chosen<'a>(values: impl Iterator<Item = &'a T>) -> Chosen<'a, T> {
                let mut values: $crate::vec::Vec<&T> = values.collect();
                Self::arrange(&mut values);
                Chosen(values.into_iter())
            }
        }

        $crate::__set!(@operators $Set [$($Key)*] Sub sub difference BitAnd bitand intersection BitOr bitor union BitXor bitxor symmetric_difference);

        impl<T> Default for $Set<T> {
            fn default() -> Self {
                Self::new()
            }
        }
        impl<T: core::fmt::Debug> core::fmt::Debug for $Set<T> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
        impl<T: $($Key)*> Extend<T> for $Set<T> {
            fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
                values.into_iter().for_each(|value| drop(self.insert(value)))
            }
        }
        impl<'a, T: $($Key)* + Copy> Extend<&'a T> for $Set<T> {
            fn extend<I: IntoIterator<Item = &'a T>>(&mut self, values: I) {
                values.into_iter().for_each(|value| drop(self.insert(*value)))
            }
        }
        impl<T: $($Key)*> FromIterator<T> for $Set<T> {
            fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
                $Set(values.into_iter().map(|value| (value, ())).collect())
            }
        }
        impl<T: $($Key)*, const N: usize> From<[T; N]> for $Set<T> {
            fn from(values: [T; N]) -> Self {
                Self::from_iter(values)
            }
        }
        impl<T> IntoIterator for $Set<T> {
            type Item = T;
            type IntoIter = IntoIter<T>;
            fn into_iter(self) -> IntoIter<T> {
                self.0.into_keys()
            }
        }
        impl<'a, T> IntoIterator for &'a $Set<T> {
            type Item = &'a T;
            type IntoIter = Iter<'a, T>;
            fn into_iter(self) -> Iter<'a, T> {
                self.iter()
            }
        }
    };
}
