//! Comparing, sorting and searching slices.

use crate::cmp::Ordering;

impl<A: PartialEq<B>, B> PartialEq<[B]> for [A] {
    fn eq(&self, other: &[B]) -> bool {
        if self.len() != other.len() {
            return false;
        }
        for index in 0..self.len() {
            if self[index] != other[index] {
                return false;
            }
        }
        true
    }
}
impl<T: Eq> Eq for [T] {}

impl<T: PartialOrd> PartialOrd for [T] {
    fn partial_cmp(&self, other: &[T]) -> Option<Ordering> {
        for index in 0..self.len().min(other.len()) {
            let order = T::partial_cmp(&self[index], &other[index])?;
            if order.is_ne() {
                return Some(order);
            }
        }
        Some(Ord::cmp(&self.len(), &other.len()))
    }
}
impl<T: Ord> Ord for [T] {
    fn cmp(&self, other: &[T]) -> Ordering {
        for index in 0..self.len().min(other.len()) {
            let order = T::cmp(&self[index], &other[index]);
            if order.is_ne() {
                return order;
            }
        }
        Ord::cmp(&self.len(), &other.len())
    }
}

/// Up to this length rustc's library sorts by insertion too, so that equal values end up in the same order.
const SHORT: usize = 20;

#[native]
fn refuse_unstable_order(short: usize);

/// The same for `select_nth_unstable`.
const SHORT_SELECTION: usize = 16;

#[native]
fn refuse_selection(short: usize);

fn is_identical<T>(a: &T, b: &T) -> bool {
    let bytes = |value: &T| unsafe { super::from_raw_parts(value as *const T as *const u8, size_of::<T>()) };
    bytes(a) == bytes(b)
}

impl<T> [T] {
    /// Sorts the values; equal ones may change places.
    pub fn sort_unstable(&mut self)
    where
        T: Ord,
    {
        self.sort_with(|a, b| *a < *b)
    }
    /// Sorts the values by `compare`; equal ones may change places.
    pub fn sort_unstable_by<F: FnMut(&T, &T) -> Ordering>(&mut self, mut compare: F) {
        self.sort_with(|a, b| compare(a, b).is_lt())
    }
    /// Sorts the values by their keys; equal ones may change places.
    pub fn sort_unstable_by_key<K: Ord, F: FnMut(&T) -> K>(&mut self, mut key: F) {
        self.sort_with(|a, b| key(a) < key(b))
    }
    /// Whether the values are in order.
    pub fn is_sorted(&self) -> bool
    where
        T: PartialOrd,
    {
        self.windows(2).all(|pair| pair[0] <= pair[1])
    }
    /// Whether each value and the next pass `in_order`.
    pub fn is_sorted_by<'a, F: FnMut(&'a T, &'a T) -> bool>(&'a self, mut in_order: F) -> bool {
        self.windows(2).all(|pair| in_order(&pair[0], &pair[1]))
    }
    /// Whether the values' keys are in order.
    pub fn is_sorted_by_key<'a, F: FnMut(&'a T) -> K, K: PartialOrd>(&'a self, key: F) -> bool {
        self.iter().is_sorted_by_key(key)
    }
    /// Puts at `index` the value that sorting would, with none greater before it and none less after it.
    pub fn select_nth_unstable(&mut self, index: usize) -> (&mut [T], &mut T, &mut [T])
    where
        T: Ord,
    {
        self.select_with(index, |a, b| *a < *b)
    }
    /// Like `select_nth_unstable`, by `compare`.
    pub fn select_nth_unstable_by<F: FnMut(&T, &T) -> Ordering>(
        &mut self,
        index: usize,
        mut compare: F,
    ) -> (&mut [T], &mut T, &mut [T]) {
        self.select_with(index, |a, b| compare(a, b).is_lt())
    }
    /// Like `select_nth_unstable`, by the values' keys.
    pub fn select_nth_unstable_by_key<K: Ord, F: FnMut(&T) -> K>(
        &mut self,
        index: usize,
        mut key: F,
    ) -> (&mut [T], &mut T, &mut [T]) {
        self.select_with(index, |a, b| key(a) < key(b))
    }
    /// In a sorted slice, `Ok` with the position of `value`, or `Err` with where it would go.
    pub fn binary_search(&self, value: &T) -> Result<usize, usize>
    where
        T: Ord,
    {
        self.binary_search_by(|item| T::cmp(item, value))
    }
    /// Like `binary_search`; `compare` says how a value compares with the wanted one.
    pub fn binary_search_by<'a, F: FnMut(&'a T) -> Ordering>(&'a self, mut compare: F) -> Result<usize, usize> {
        if self.is_empty() {
            return Err(0);
        }
        let (mut base, mut size) = (0usize, self.len());
        while size > 1 {
            let half = size / 2;
            if compare(&self[base + half]).is_le() {
                base += half
            }
            size -= half;
        }
        let order = compare(&self[base]);
        if order.is_eq() { Ok(base) } else { Err(base + order.is_lt() as usize) }
    }

    /// Like `binary_search`, in a slice that is sorted by keys.
    pub fn binary_search_by_key<'a, K: Ord, F: FnMut(&'a T) -> K>(
        &'a self,
        wanted: &K,
        mut key: F,
    ) -> Result<usize, usize> {
        self.binary_search_by(|item| K::cmp(&key(item), wanted))
    }
    /// How many values pass `predicate`, where all of those come first.
    pub fn partition_point<P: FnMut(&T) -> bool>(&self, mut predicate: P) -> usize {
        self.binary_search_by(|item| if predicate(item) { Ordering::Less } else { Ordering::Greater })
            .unwrap_or_else(|index| index)
    }

    #[doc(hidden)]
    pub fn __sort_by_insertion<F: FnMut(&T, &T) -> bool>(&mut self, mut is_less: F) {
        for next in 1..self.len() {
            let mut index = next;
            while index > 0 && is_less(&self[index], &self[index - 1]) {
                self.swap(index, index - 1);
                index -= 1;
            }
        }
    }

    fn select_with<F: FnMut(&T, &T) -> bool>(&mut self, index: usize, mut is_less: F) -> (&mut [T], &mut T, &mut [T]) {
        let len = self.len();
        assert!(index < len, "partition_at_index index {} greater than length of slice {}", index, len);
        if index == len - 1 {
            self.swap(index, (1..len).fold(0, |best, next| if is_less(&self[best], &self[next]) { next } else { best }))
        } else if index == 0 {
            self.swap(index, (1..len).fold(0, |best, next| if is_less(&self[next], &self[best]) { next } else { best }))
        } else if len <= SHORT_SELECTION {
            self.__sort_by_insertion(is_less)
        } else {
            refuse_selection(SHORT_SELECTION)
        }
        (self.between(0, index), &mut self[index], self.between(index + 1, len))
    }

    fn sort_with<F: FnMut(&T, &T) -> bool>(&mut self, mut is_less: F) {
        let len = self.len();
        if len <= SHORT {
            return self.__sort_by_insertion(is_less);
        }
        // Beyond that it leaves a sorted slice alone, and orders equal values in a way that is not followed here.
        if self.windows(2).all(|pair| !is_less(&pair[1], &pair[0])) {
            return;
        }
        for parent in (0..len / 2).rev() {
            self.sift_down(parent, len, &mut is_less)
        }
        for end in (1..len).rev() {
            self.swap(0, end);
            self.sift_down(0, end, &mut is_less);
        }
        if self.windows(2).any(|pair| !is_less(&pair[0], &pair[1]) && !is_identical(&pair[0], &pair[1])) {
            refuse_unstable_order(SHORT)
        }
    }

    /// Moves a value down the heap that the first `len` values form, to its place.
    fn sift_down<F: FnMut(&T, &T) -> bool>(&mut self, mut parent: usize, len: usize, is_less: &mut F) {
        loop {
            let mut child = 2 * parent + 1;
            if child + 1 < len && is_less(&self[child], &self[child + 1]) {
                child += 1
            }
            if child >= len || !is_less(&self[parent], &self[child]) {
                return;
            }
            self.swap(parent, child);
            parent = child;
        }
    }
}
