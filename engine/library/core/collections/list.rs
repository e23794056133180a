//! What heapless's `Vec` and std's have in common.

// For a struct with a field `len`, and a method `slot` that points at a value's place.
#[doc(hidden)]
#[macro_export]
macro_rules! __list_methods {
    () => {
        /// Whether there are no values.
        pub fn is_empty(&self) -> bool {
            self.len == 0
        }
        /// The values.
        pub fn as_slice(&self) -> &[T] {
            unsafe { $crate::slice::from_raw_parts(self.slot(0), self.len) }
        }
        /// The values, mutably.
        pub fn as_mut_slice(&mut self) -> &mut [T] {
            unsafe { $crate::slice::from_raw_parts_mut(self.slot(0), self.len) }
        }
        /// Takes the last value.
        pub fn pop(&mut self) -> Option<T> {
            if self.len == 0 {
                return None;
            }
            self.len -= 1;
            Some(unsafe { self.slot(self.len).read() })
        }
        /// Takes the value at `index`; the later ones move up.
        pub fn remove(&mut self, index: usize) -> T {
            if index >= self.len {
                panic!("removal index (is {}) should be < len (is {})", index, self.len)
            }
            self.len -= 1;
            unsafe {
                let value = self.slot(index).read();
                $crate::ptr::copy(self.slot(index + 1), self.slot(index), self.len - index);
                value
            }
        }
        /// Drops all but the first `len` values.
        pub fn truncate(&mut self, len: usize) {
            if len >= self.len {
                return;
            }
            let dropped = $crate::ptr::slice_from_raw_parts_mut(self.slot(len), self.len - len);
            self.len = len;
            unsafe { $crate::ptr::drop_in_place(dropped) }
        }
        /// Sets the length; the caller promises that so many values have been written.
        pub unsafe fn set_len(&mut self, len: usize) {
            self.len = len
        }
        /// Drops all the values.
        pub fn clear(&mut self) {
            self.truncate(0)
        }
        /// Keeps only the values that pass `keep`.
        pub fn retain<F: FnMut(&T) -> bool>(&mut self, mut keep: F) {
            self.retain_mut(|value| keep(value))
        }
        /// Keeps only the values that pass `keep`, which may change them.
        pub fn retain_mut<F: FnMut(&mut T) -> bool>(&mut self, mut keep: F) {
            let mut index = 0;
            while index < self.len {
                if keep(&mut self.as_mut_slice()[index]) {
                    index += 1
                } else {
                    self.remove(index);
                }
            }
        }
        /// Takes a range of values out, and iterates over them.
        pub fn drain<R: $crate::ops::RangeBounds<usize>>(&mut self, range: R) -> <Self as IntoIterator>::IntoIter {
            let (start, end) = $crate::slice::checked_bounds(&range, self.len());
            (start..end).map(|_| self.remove(start)).collect::<Self>().into_iter()
        }
    };
}

// For the `Vec` that is in scope, whose capacity may be a parameter.
#[doc(hidden)]
#[macro_export]
macro_rules! __list_impls {
    ($($N:ident)?) => {
        impl<T$(, const $N: usize)?> $crate::ops::Deref for Vec<T $(, $N)?> {
            type Target = [T];
            fn deref(&self) -> &[T] {
                self.as_slice()
            }
        }
        impl<T$(, const $N: usize)?> $crate::ops::DerefMut for Vec<T $(, $N)?> {
            fn deref_mut(&mut self) -> &mut [T] {
                self.as_mut_slice()
            }
        }
        impl<T$(, const $N: usize)?> AsRef<[T]> for Vec<T $(, $N)?> {
            fn as_ref(&self) -> &[T] {
                self.as_slice()
            }
        }
        impl<T$(, const $N: usize)?> AsMut<[T]> for Vec<T $(, $N)?> {
            fn as_mut(&mut self) -> &mut [T] {
                self.as_mut_slice()
            }
        }
        impl<T$(, const $N: usize)?> Default for Vec<T $(, $N)?> {
            fn default() -> Self {
                Self::new()
            }
        }
        impl<T: Clone$(, const $N: usize)?> Clone for Vec<T $(, $N)?> {
            fn clone(&self) -> Self {
                self.iter().cloned().collect()
            }
        }
        impl<T: $crate::fmt::Debug$(, const $N: usize)?> $crate::fmt::Debug for Vec<T $(, $N)?> {
            fn fmt(&self, f: &mut $crate::fmt::Formatter<'_>) -> $crate::fmt::Result {
                $crate::fmt::Debug::fmt(self.as_slice(), f)
            }
        }
        impl<A: PartialEq<B>, B$(, const $N: usize)?, const M: usize> PartialEq<[B; M]> for Vec<A $(, $N)?> {
            fn eq(&self, other: &[B; M]) -> bool {
                *self.as_slice() == *other.as_slice()
            }
        }
        impl<A: PartialEq<B>, B$(, const $N: usize)?, const M: usize> PartialEq<&[B; M]> for Vec<A $(, $N)?> {
            fn eq(&self, other: &&[B; M]) -> bool {
                *self.as_slice() == *other.as_slice()
            }
        }
        impl<A: PartialEq<B>, B$(, const $N: usize)?> PartialEq<[B]> for Vec<A $(, $N)?> {
            fn eq(&self, other: &[B]) -> bool {
                *self.as_slice() == *other
            }
        }
        impl<A: PartialEq<B>, B$(, const $N: usize)?> PartialEq<&[B]> for Vec<A $(, $N)?> {
            fn eq(&self, other: &&[B]) -> bool {
                *self.as_slice() == **other
            }
        }
        impl<T: PartialOrd $(, const $N: usize)?> PartialOrd for Vec<T $(, $N)?> {
            fn partial_cmp(&self, other: &Self) -> Option<$crate::cmp::Ordering> {
                PartialOrd::partial_cmp(self.as_slice(), other.as_slice())
            }
        }
        impl<T: Ord $(, const $N: usize)?> Ord for Vec<T $(, $N)?> {
            fn cmp(&self, other: &Self) -> $crate::cmp::Ordering {
                Ord::cmp(self.as_slice(), other.as_slice())
            }
        }
        impl<T: Eq$(, const $N: usize)?> Eq for Vec<T $(, $N)?> {}

        impl<'a, T$(, const $N: usize)?> IntoIterator for &'a Vec<T $(, $N)?> {
            type Item = &'a T;
            type IntoIter = $crate::slice::Iter<'a, T>;
            fn into_iter(self) -> $crate::slice::Iter<'a, T> {
                self.iter()
            }
        }
        impl<'a, T$(, const $N: usize)?> IntoIterator for &'a mut Vec<T $(, $N)?> {
            type Item = &'a mut T;
            type IntoIter = $crate::slice::IterMut<'a, T>;
            fn into_iter(self) -> $crate::slice::IterMut<'a, T> {
                self.iter_mut()
            }
        }
    };
}
