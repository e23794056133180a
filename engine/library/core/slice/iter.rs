//! Running through a slice.

use crate::fmt;
use crate::intrinsics::{offset, wrapping_sub};
use crate::iter::{FusedIterator, exactly};
use crate::marker::PhantomData;
use crate::ptr::NonNull;

impl<T> [T] {
    /// Borrows each value in turn.
    pub fn iter(&self) -> Iter<'_, T> {
        Iter { first: NonNull { pointer: self.as_ptr() }, left: self.len(), borrow: PhantomData }
    }
    /// Borrows each value in turn, mutably.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        IterMut { first: NonNull { pointer: self.as_ptr() }, left: self.len(), borrow: PhantomData }
    }
}

macro_rules! value_iterator {
    ($(#[$help:meta])* $Name:ident $method:ident $($mutable:tt)?) => {
        $(#[$help])*
        pub struct $Name<'a, T> {
            first: NonNull<T>,
            left: usize,
            borrow: PhantomData<&'a $($mutable)? T>,
        }

        unsafe impl<'a, T> Send for $Name<'a, T> where &'a $($mutable)? T: Send {}
        unsafe impl<T: Sync> Sync for $Name<'_, T> {}


        impl<'a, T> Iterator for $Name<'a, T> {
            type Item = &'a $($mutable)? T;
            fn __is_indexed(&self) -> bool {
                true
            }
            fn next(&mut self) -> Option<Self::Item> {
                if self.left == 0 { return None }
                let item = self.first.pointer;
                self.first.pointer = offset(item, 1);
                self.left = wrapping_sub(self.left, 1);
                Some(unsafe { &$($mutable)? *(item as *mut T) })
            }
            fn nth(&mut self, n: usize) -> Option<Self::Item> {
                let skipped = n.min(self.left);
                self.first.pointer = offset(self.first.pointer, skipped as isize);
                self.left -= skipped;
                self.next()
            }
            fn count(self) -> usize {
                self.left
            }
            fn last(mut self) -> Option<Self::Item> {
                self.next_back()
            }
            fn size_hint(&self) -> (usize, Option<usize>) {
                exactly(self.left)
            }
        }
        impl<'a, T> DoubleEndedIterator for $Name<'a, T> {
            fn next_back(&mut self) -> Option<Self::Item> {
                self.left = self.left.checked_sub(1)?;
                Some(unsafe { &$($mutable)? *(self.first.pointer.add(self.left) as *mut T) })
            }
        }
        impl<T> ExactSizeIterator for $Name<'_, T> {}
        impl<T> FusedIterator for $Name<'_, T> {}
        impl<T> AsRef<[T]> for $Name<'_, T> {
            fn as_ref(&self) -> &[T] {
                self.as_slice()
            }
        }
        impl<T> Default for $Name<'_, T> {
            fn default() -> Self {
                <&mut [T]>::default().$method()
            }
        }
        impl<T: fmt::Debug> fmt::Debug for $Name<'_, T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($Name)).field(&self.as_slice()).finish()
            }
        }

        impl<'a, T> IntoIterator for &'a $($mutable)? [T] {
            type Item = &'a $($mutable)? T;
            type IntoIter = $Name<'a, T>;
            fn into_iter(self) -> $Name<'a, T> {
                self.$method()
            }
        }
        impl<'a, T, const N: usize> IntoIterator for &'a $($mutable)? [T; N] {
            type Item = &'a $($mutable)? T;
            type IntoIter = $Name<'a, T>;
            fn __lengths() -> (usize, Option<usize>) {
                exactly(N)
            }
            fn into_iter(self) -> $Name<'a, T> {
                self.$method()
            }
        }
    };
}

value_iterator! {
    /// The iterator of `iter`.
    Iter iter
}
value_iterator! {
    /// The iterator of `iter_mut`.
    IterMut iter_mut mut
}

impl<T> Clone for Iter<'_, T> {
    fn clone(&self) -> Self {
        Iter { first: self.first, left: self.left, borrow: PhantomData }
    }
}

impl<'a, T> Iter<'a, T> {
    /// The values that are left.
    pub fn as_slice(&self) -> &'a [T] {
        unsafe { super::from_raw_parts(self.first.pointer, self.left) }
    }
}

impl<'a, T> IterMut<'a, T> {
    /// The values that are left.
    pub fn as_slice(&self) -> &[T] {
        unsafe { super::from_raw_parts(self.first.pointer, self.left) }
    }
    /// Gives up the iterator for the values that are left.
    pub fn into_slice(self) -> &'a mut [T] {
        self.as_slice().between(0, self.left)
    }
}
