//! Running through a slice.

use crate::intrinsics::{offset, wrapping_sub};
use crate::iter::exactly;
use crate::marker::PhantomData;

impl<T> [T] {
    /// Borrows each value in turn.
    pub fn iter(&self) -> Iter<'_, T> {
        Iter { first: self.as_ptr(), left: self.len(), borrow: PhantomData }
    }
    /// Borrows each value in turn, mutably.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        IterMut { first: self.as_ptr(), left: self.len(), borrow: PhantomData }
    }
    /// Pieces of `size` values; the last may be shorter.
    pub fn chunks(&self, size: usize) -> Chunks<'_, T> {
        Chunks { rest: self, size: chunk_size(size) }
    }
    /// Mutable pieces of `size` values; the last may be shorter.
    pub fn chunks_mut(&mut self, size: usize) -> ChunksMut<'_, T> {
        ChunksMut { rest: self, size: chunk_size(size) }
    }
    /// Pieces of `size` values, leaving out a shorter last one.
    pub fn chunks_exact(&self, size: usize) -> ChunksExact<'_, T> {
        let (rest, remainder) = self.split_at(self.len() - self.len() % chunk_size(size));
        ChunksExact { rest, size, remainder }
    }
    /// Mutable pieces of `size` values, leaving out a shorter last one.
    pub fn chunks_exact_mut(&mut self, size: usize) -> ChunksExactMut<'_, T> {
        ChunksMut { rest: self.between(0, self.len() - self.len() % chunk_size(size)), size }
    }
    /// The runs in which each value and the next pass `belong_together`.
    pub fn chunk_by<F: FnMut(&T, &T) -> bool>(&self, mut belong_together: F) -> impl Iterator<Item = &[T]> {
        let mut rest = self;
        crate::iter::from_fn(move || {
            rest.first()?;
            let len = 1 + rest.windows(2).take_while(|pair| belong_together(&pair[0], &pair[1])).count();
            let run;
            (run, rest) = rest.split_at(len);
            Some(run)
        })
    }
    /// As many arrays of `N` values as there are, and the rest.
    pub fn as_chunks<const N: usize>(&self) -> (&[[T; N]], &[T]) {
        let count = self.len() / N;
        (unsafe { super::from_raw_parts(self.as_ptr() as *const [T; N], count) }, &self[count * N..])
    }
    /// Every run of `size` neighbouring values.
    pub fn windows(&self, size: usize) -> Windows<'_, T> {
        assert!(size != 0, "window size must be non-zero");
        Windows { rest: self, size }
    }
    /// The pieces between the values that pass `is_separator`.
    pub fn split<F: FnMut(&T) -> bool>(&self, is_separator: F) -> Split<'_, T, F> {
        Split { rest: Some(self), is_separator }
    }
}

fn chunk_size(size: usize) -> usize {
    if size == 0 { panic!("chunk size must be non-zero") } else { size }
}

macro_rules! value_iterator {
    ($(#[$help:meta])* $Name:ident $method:ident $($mutable:tt)?) => {
        $(#[$help])*
        pub struct $Name<'a, T> {
            first: *const T,
            left: usize,
            borrow: PhantomData<&'a $($mutable)? T>,
        }

        unsafe impl<'a, T> Send for $Name<'a, T> where &'a $($mutable)? T: Send {}
        unsafe impl<T: Sync> Sync for $Name<'_, T> {}

        impl<'a, T> $Name<'a, T> {
            /// The values that are left.
            pub fn as_slice(&self) -> &'a [T] {
                unsafe { super::from_raw_parts(self.first, self.left) }
            }
        }

        impl<'a, T> Iterator for $Name<'a, T> {
            type Item = &'a $($mutable)? T;
            fn __is_indexed(&self) -> bool {
                true
            }
            fn next(&mut self) -> Option<Self::Item> {
                if self.left == 0 { return None }
                let item = self.first;
                self.first = offset(item, 1);
                self.left = wrapping_sub(self.left, 1);
                Some(unsafe { &$($mutable)? *(item as *mut T) })
            }
            fn nth(&mut self, n: usize) -> Option<Self::Item> {
                let skipped = n.min(self.left);
                self.first = offset(self.first, skipped as isize);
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
                Some(unsafe { &$($mutable)? *(self.first.add(self.left) as *mut T) })
            }
        }
        impl<T> ExactSizeIterator for $Name<'_, T> {}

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

/// The iterator of `chunks`.
pub struct Chunks<'a, T> {
    rest: &'a [T],
    size: usize,
}

/// The iterator of `chunks_mut`.
pub struct ChunksMut<'a, T> {
    rest: &'a mut [T],
    size: usize,
}

/// The iterator of `chunks_exact`.
pub struct ChunksExact<'a, T> {
    rest: &'a [T],
    size: usize,
    remainder: &'a [T],
}

/// The iterator of `chunks_exact_mut`.
pub type ChunksExactMut<'a, T> = ChunksMut<'a, T>;

impl<'a, T> ChunksExact<'a, T> {
    /// The values that fill no whole piece.
    pub fn remainder(&self) -> &'a [T] {
        self.remainder
    }
}

macro_rules! chunk_iterator {
    ($Name:ident $($mutable:tt)?) => {
        impl<'a, T> Iterator for $Name<'a, T> {
            type Item = &'a $($mutable)? [T];
            fn __is_indexed(&self) -> bool {
                true
            }
            fn next(&mut self) -> Option<Self::Item> {
                let len = self.rest.len();
                if len == 0 { return None }
                let chunk = self.rest.between(0, self.size.min(len));
                self.rest = self.rest.between(chunk.len(), len);
                Some(&$($mutable)? *chunk)
            }
            fn size_hint(&self) -> (usize, Option<usize>) {
                exactly(self.rest.len().div_ceil(self.size))
            }
        }
        impl<'a, T> DoubleEndedIterator for $Name<'a, T> {
            fn next_back(&mut self) -> Option<Self::Item> {
                let start = self.rest.len().checked_sub(1)? / self.size * self.size;
                let chunk = self.rest.between(start, self.rest.len());
                self.rest = self.rest.between(0, start);
                Some(&$($mutable)? *chunk)
            }
        }
        impl<T> ExactSizeIterator for $Name<'_, T> {}
    };
}
chunk_iterator!(Chunks);
chunk_iterator!(ChunksExact);
chunk_iterator!(ChunksMut mut);

/// The iterator of `windows`.
pub struct Windows<'a, T> {
    rest: &'a [T],
    size: usize,
}

impl<'a, T> Iterator for Windows<'a, T> {
    type Item = &'a [T];
    fn __is_indexed(&self) -> bool {
        true
    }
    fn next(&mut self) -> Option<&'a [T]> {
        let window = self.rest.get(..self.size)?;
        self.rest = &self.rest[1..];
        Some(window)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        exactly(self.rest.len().saturating_sub(self.size - 1))
    }
}
impl<T> ExactSizeIterator for Windows<'_, T> {}

/// The iterator of `split`.
pub struct Split<'a, T, F> {
    rest: Option<&'a [T]>,
    is_separator: F,
}

impl<'a, T, F: FnMut(&T) -> bool> Iterator for Split<'a, T, F> {
    type Item = &'a [T];
    fn next(&mut self) -> Option<&'a [T]> {
        let rest = self.rest.take()?;
        let Some(index) = rest.iter().position(&mut self.is_separator) else { return Some(rest) };
        self.rest = Some(&rest[index + 1..]);
        Some(&rest[..index])
    }
}
