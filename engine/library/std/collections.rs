//! Queues, maps and sets that grow.

pub use self::hash_map::HashMap;
pub use self::hash_set::HashSet;
pub use ::alloc::collections::*;

/// A map whose keys need no order.
pub mod hash_map {
    pub use crate::hash::DefaultHasher;
    pub use ::alloc::collections::entries::{Entry, OccupiedEntry, VacantEntry};
    pub use ::alloc::collections::entries::{IntoIter, IntoKeys, IntoValues, Iter, IterMut, Keys, Values, ValuesMut};

    use ::alloc::vec::{Drain, Vec};
    use core::borrow::Borrow;
    use core::hash::Hash;

    ::alloc::__map! {
        /// A map whose order differs from run to run on a real computer. Here it is the order of arrival.
        HashMap [Eq + Hash]
    }

    impl<K, V> HashMap<K, V> {
        /// An empty map with room for so many entries.
        pub fn with_capacity(capacity: usize) -> Self {
            HashMap(Vec::with_capacity(capacity))
        }
        /// Makes room for so many more entries.
        pub fn reserve(&mut self, more: usize) {
            self.0.reserve(more)
        }
        /// Takes all the entries out, and iterates over them.
        pub fn drain(&mut self) -> Drain<'_, (K, V)> {
            self.0.drain(..)
        }

        fn search<Q: Eq + ?Sized>(&self, key: &Q) -> Result<usize, usize>
        where
            K: Borrow<Q>,
        {
            self.0.iter().position(|entry| *<K as Borrow<Q>>::borrow(&entry.0) == *key).ok_or(self.len())
        }
    }

    impl<K: Eq + Hash, V: PartialEq> PartialEq for HashMap<K, V> {
        fn eq(&self, other: &Self) -> bool {
            self.len() == other.len() && self.iter().all(|(key, value)| other.get::<K>(key) == Some(value))
        }
    }
    impl<K: Eq + Hash, V: Eq> Eq for HashMap<K, V> {}
}

/// A set whose values need no order.
pub mod hash_set {
    use super::HashMap;
    use core::hash::Hash;

    ::alloc::__set! {
        /// A set whose order differs from run to run on a real computer. Here it is the order of arrival.
        HashSet HashMap [Eq + Hash]
    }

    impl<T> HashSet<T> {
        /// An empty set with room for so many values.
        pub fn with_capacity(capacity: usize) -> Self {
            HashSet(HashMap::with_capacity(capacity))
        }

        fn arrange(_values: &mut [&T]) {}
    }

    impl<T: Eq + Hash> PartialEq for HashSet<T> {
        fn eq(&self, other: &Self) -> bool {
            self.0 == other.0
        }
    }
    impl<T: Eq + Hash> Eq for HashSet<T> {}
}
