//! The iterators and entries of a map, which is a list of pairs.

use crate::vec::{self, Vec};
use core::{fmt, mem, slice};

macro_rules! iterators {
    ($($(#[$help:meta])* $Name:ident<$($a:lifetime)?>($Inner:ty) => $Item:ty, $convert:expr; [$($more:ident)*])*) => {$(
        $(#[$help])*
        pub struct $Name<$($a,)? K, V>(#[doc(hidden)] pub $Inner);

        core::__wrapped_iterator!([$($a,)? K, V] $Name<$($a,)? K, V> => $Item, $convert; DoubleEnded ExactSize Fused $($more)*);

        impl<$($a,)? K, V> Default for $Name<$($a,)? K, V> {
            fn default() -> Self {
                $Name(Default::default())
            }
        }
    )*};
}

iterators! {
    /// Borrows each key with its value.
    Iter<'a>(slice::Iter<'a, (K, V)>) => (&'a K, &'a V), |entry| (&entry.0, &entry.1); [Clone]
    /// Borrows each key with its value, which may be changed.
    IterMut<'a>(slice::IterMut<'a, (K, V)>) => (&'a K, &'a mut V), |entry| (&entry.0, &mut entry.1); []
    /// Borrows each key.
    Keys<'a>(slice::Iter<'a, (K, V)>) => &'a K, |entry| &entry.0; [Clone]
    /// Borrows each value.
    Values<'a>(slice::Iter<'a, (K, V)>) => &'a V, |entry| &entry.1; [Clone]
    /// Borrows each value mutably.
    ValuesMut<'a>(slice::IterMut<'a, (K, V)>) => &'a mut V, |entry| &mut entry.1; []
    /// Moves each key out with its value.
    IntoIter<>(vec::IntoIter<(K, V)>) => (K, V), |entry| entry; []
    /// Moves each key out.
    IntoKeys<>(vec::IntoIter<(K, V)>) => K, |entry| entry.0; []
    /// Moves each value out.
    IntoValues<>(vec::IntoIter<(K, V)>) => V, |entry| entry.1; []
}

macro_rules! listed {
    ($($Name:ident [$($bounds:tt)*])*) => {$(
        impl<$($bounds)*> fmt::Debug for $Name<'_, K, V> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_list().entries(self.clone()).finish()
            }
        }
    )*};
}
listed!(Iter [K: fmt::Debug, V: fmt::Debug] Keys [K: fmt::Debug, V] Values [K, V: fmt::Debug]);

/// A key's place in a map, which may be empty.
pub enum Entry<'a, K: 'a, V: 'a> {
    Vacant(VacantEntry<'a, K, V>),
    Occupied(OccupiedEntry<'a, K, V>),
}

/// The place of a key that has no value.
pub struct VacantEntry<'a, K, V>(OccupiedEntry<'a, K, V>, K);

/// The place of a key that has a value.
pub struct OccupiedEntry<'a, K, V> {
    pub(super) entries: &'a mut Vec<(K, V)>,
    pub(super) index: usize,
}

impl<'a, K, V> Entry<'a, K, V> {
    #[doc(hidden)]
    pub fn at(place: Result<usize, usize>, entries: &'a mut Vec<(K, V)>, key: K) -> Self {
        match place {
            Ok(index) => Entry::Occupied(OccupiedEntry { entries, index }),
            Err(index) => Entry::Vacant(VacantEntry(OccupiedEntry { entries, index }, key)),
        }
    }
    /// The key.
    pub fn key(&self) -> &K {
        match self {
            Entry::Vacant(entry) => entry.key(),
            Entry::Occupied(entry) => entry.key(),
        }
    }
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
        self.or_insert_with_key(|_| make())
    }
    /// The value, which `make` makes of the key if there was none.
    pub fn or_insert_with_key<F: FnOnce(&K) -> V>(self, make: F) -> &'a mut V {
        match self {
            Entry::Vacant(entry) => {
                let value = make(entry.key());
                entry.insert(value)
            }
            Entry::Occupied(entry) => entry.into_mut(),
        }
    }
    /// Sets the value, and gives its place.
    pub fn insert_entry(self, value: V) -> OccupiedEntry<'a, K, V> {
        match self {
            Entry::Vacant(entry) => entry.insert_entry(value),
            Entry::Occupied(mut entry) => {
                entry.insert(value);
                entry
            }
        }
    }
    /// Changes the value, if there is one.
    pub fn and_modify<F: FnOnce(&mut V)>(mut self, change: F) -> Self {
        if let Entry::Occupied(entry) = &mut self {
            change(entry.get_mut())
        }
        self
    }
}

impl<'a, K, V> VacantEntry<'a, K, V> {
    /// The key.
    pub fn key(&self) -> &K {
        &self.1
    }
    /// Gives the key back.
    pub fn into_key(self) -> K {
        self.1
    }
    /// Sets the value, and borrows it.
    pub fn insert(self, value: V) -> &'a mut V {
        self.insert_entry(value).into_mut()
    }
    /// Sets the value, and gives its place.
    pub fn insert_entry(self, value: V) -> OccupiedEntry<'a, K, V> {
        self.0.entries.insert(self.0.index, (self.1, value));
        self.0
    }
}

impl<'a, K, V> OccupiedEntry<'a, K, V> {
    /// The key.
    pub fn key(&self) -> &K {
        &self.entries[self.index].0
    }
    /// The value.
    pub fn get(&self) -> &V {
        &self.entries[self.index].1
    }
    /// The value, mutably.
    pub fn get_mut(&mut self) -> &mut V {
        &mut self.entries[self.index].1
    }
    /// The value, mutably, for as long as the map is borrowed.
    pub fn into_mut(self) -> &'a mut V {
        &mut self.entries[self.index].1
    }
    /// Sets the value, and gives the old one.
    pub fn insert(&mut self, value: V) -> V {
        mem::replace(self.get_mut(), value)
    }
    /// Takes the entry out, and gives its value.
    pub fn remove(self) -> V {
        self.remove_entry().1
    }
    /// Takes the entry out.
    pub fn remove_entry(self) -> (K, V) {
        self.entries.remove(self.index)
    }
}
