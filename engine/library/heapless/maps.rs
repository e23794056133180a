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

        core::__map!($Map<N> Eq);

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
