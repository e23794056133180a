//! Queues, maps and sets that grow.

#[on_demand]
pub mod binary_heap;
#[on_demand]
pub mod btree_map;
#[on_demand]
pub mod btree_set;
#[doc(hidden)]
#[on_demand]
pub mod entries;
#[on_demand]
pub mod linked_list;
#[on_demand]
pub mod vec_deque;

pub use self::binary_heap::BinaryHeap;
pub use self::btree_map::BTreeMap;
pub use self::btree_set::BTreeSet;
pub use self::linked_list::LinkedList;
pub use self::vec_deque::VecDeque;
pub use crate::vec::TryReserveError;
#[doc(hidden)]
pub use core::ops::Bound;

/// The traits of a queue with two ends, which compares by its values in order.
macro_rules! double_ended {
    ($Name:ident) => {
        impl<T> Default for $Name<T> {
            fn default() -> Self {
                Self::new()
            }
        }
        impl<T> Extend<T> for $Name<T> {
            fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
                values.into_iter().for_each(|value| self.push_back(value))
            }
        }
        impl<'a, T: Copy> Extend<&'a T> for $Name<T> {
            fn extend<I: IntoIterator<Item = &'a T>>(&mut self, values: I) {
                values.into_iter().for_each(|value| self.push_back(*value))
            }
        }
        impl<T, const N: usize> From<[T; N]> for $Name<T> {
            fn from(values: [T; N]) -> Self {
                Self::from_iter(values)
            }
        }
        impl<T: core::fmt::Debug> core::fmt::Debug for $Name<T> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_list().entries(self.iter()).finish()
            }
        }
        impl<'a, T> IntoIterator for &'a $Name<T> {
            type Item = &'a T;
            type IntoIter = Iter<'a, T>;
            fn into_iter(self) -> Iter<'a, T> {
                self.iter()
            }
        }
        impl<T: PartialEq> PartialEq for $Name<T> {
            fn eq(&self, other: &Self) -> bool {
                self.len() == other.len() && self.iter().eq(other)
            }
        }
        impl<T: Eq> Eq for $Name<T> {}
        impl<T: PartialOrd> PartialOrd for $Name<T> {
            fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
                self.iter().partial_cmp(other)
            }
        }
        impl<T: Ord> Ord for $Name<T> {
            fn cmp(&self, other: &Self) -> core::cmp::Ordering {
                self.iter().cmp(other)
            }
        }
        impl<T: core::hash::Hash> core::hash::Hash for $Name<T> {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                state.write_usize(self.len());
                self.iter().for_each(|value| T::hash(value, state))
            }
        }
        impl<T: Clone> Clone for $Name<T> {
            fn clone(&self) -> Self {
                self.iter().cloned().collect()
            }
        }
        impl<'a, T> IntoIterator for &'a mut $Name<T> {
            type Item = &'a mut T;
            type IntoIter = IterMut<'a, T>;
            fn into_iter(self) -> IterMut<'a, T> {
                self.iter_mut()
            }
        }
        impl<T> IntoIterator for $Name<T> {
            type Item = T;
            type IntoIter = IntoIter<T>;
            fn into_iter(self) -> IntoIter<T> {
                IntoIter(self)
            }
        }

        /// Moves each value out in turn.
        #[derive(Clone, Debug)]
        pub struct IntoIter<T>($Name<T>);

        impl<T> Iterator for IntoIter<T> {
            type Item = T;
            fn next(&mut self) -> Option<T> {
                self.0.pop_front()
            }
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }
        impl<T> DoubleEndedIterator for IntoIter<T> {
            fn next_back(&mut self) -> Option<T> {
                self.0.pop_back()
            }
        }
        impl<T> ExactSizeIterator for IntoIter<T> {}
    };
}
pub(crate) use double_ended;
