//! Running through a slice in pieces of one size.

use crate::iter::{FusedIterator, exactly};

impl<T> [T] {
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
        let (rest, remainder) = self.split_at_mut(self.len() - self.len() % chunk_size(size));
        ChunksExactMut { rest, size, remainder }
    }
    /// Every run of `size` neighbouring values.
    pub fn windows(&self, size: usize) -> Windows<'_, T> {
        assert!(size != 0, "window size must be non-zero");
        Windows { rest: self, size }
    }
    /// Pieces of `size` values from the end; the last may be shorter.
    pub fn rchunks(&self, size: usize) -> RChunks<'_, T> {
        RChunks { rest: self, size: chunk_size(size) }
    }
    /// Mutable pieces of `size` values from the end; the last may be shorter.
    pub fn rchunks_mut(&mut self, size: usize) -> RChunksMut<'_, T> {
        RChunksMut { rest: self, size: chunk_size(size) }
    }
    /// Pieces of `size` values from the end, leaving out a shorter last one.
    pub fn rchunks_exact(&self, size: usize) -> RChunksExact<'_, T> {
        let (remainder, rest) = self.split_at(self.len() % chunk_size(size));
        RChunksExact { rest, size, remainder }
    }
    /// Mutable pieces of `size` values from the end, leaving out a shorter last one.
    pub fn rchunks_exact_mut(&mut self, size: usize) -> RChunksExactMut<'_, T> {
        let (remainder, rest) = self.split_at_mut(self.len() % chunk_size(size));
        RChunksExactMut { rest, size, remainder }
    }
    /// Every run of `N` neighbouring values, as an array.
    pub fn array_windows<const N: usize>(&self) -> ArrayWindows<'_, T, N> {
        ArrayWindows(self.windows(N))
    }
}

fn chunk_size(size: usize) -> usize {
    if size == 0 { panic!("chunk size must be non-zero") } else { size }
}

macro_rules! chunk_iterator {
    ($(#[$help:meta])* $Name:ident [$($mutable:tt)?] $next:ident $next_back:ident $($remainder:ident)?) => {
        $(#[$help])*
        pub struct $Name<'a, T> {
            rest: &'a $($mutable)? [T],
            size: usize,
            $($remainder: &'a [T],)?
        }

        impl<'a, T> Iterator for $Name<'a, T> {
            type Item = &'a $($mutable)? [T];
            fn __is_indexed(&self) -> bool {
                true
            }
            fn next(&mut self) -> Option<Self::Item> {
                let len = self.rest.len();
                if len == 0 {
                    return None;
                }
                let (chunk, rest) = $next(self.rest, self.size.min(len));
                self.rest = rest;
                Some(chunk)
            }
            fn size_hint(&self) -> (usize, Option<usize>) {
                exactly(self.rest.len().div_ceil(self.size))
            }
        }
        impl<'a, T> DoubleEndedIterator for $Name<'a, T> {
            fn next_back(&mut self) -> Option<Self::Item> {
                let odd_size = self.rest.len().checked_sub(1)? % self.size + 1;
                let (chunk, rest) = $next_back(self.rest, odd_size);
                self.rest = rest;
                Some(chunk)
            }
        }
        impl<T> ExactSizeIterator for $Name<'_, T> {}
        impl<T> FusedIterator for $Name<'_, T> {}
    };
}

/// The first `count` values, and the rest.
fn from_start<'a, T>(values: &[T], count: usize) -> (&'a mut [T], &'a mut [T]) {
    (values.between(0, count), values.between(count, values.len()))
}

/// The last `count` values, and the rest.
fn from_end<'a, T>(values: &[T], count: usize) -> (&'a mut [T], &'a mut [T]) {
    let (rest, last) = from_start(values, values.len() - count);
    (last, rest)
}

chunk_iterator! {
    /// The iterator of `chunks`.
    Chunks [] from_start from_end
}
chunk_iterator! {
    /// The iterator of `chunks_mut`.
    ChunksMut [mut] from_start from_end
}
chunk_iterator! {
    /// The iterator of `chunks_exact`.
    ChunksExact [] from_start from_end remainder
}
chunk_iterator! {
    /// The iterator of `chunks_exact_mut`.
    ChunksExactMut [mut] from_start from_end remainder
}
chunk_iterator! {
    /// The iterator of `rchunks`.
    RChunks [] from_end from_start
}
chunk_iterator! {
    /// The iterator of `rchunks_mut`.
    RChunksMut [mut] from_end from_start
}
chunk_iterator! {
    /// The iterator of `rchunks_exact`.
    RChunksExact [] from_end from_start remainder
}
chunk_iterator! {
    /// The iterator of `rchunks_exact_mut`.
    RChunksExactMut [mut] from_end from_start remainder
}

macro_rules! remainders {
    ($($Shared:ident $Mutable:ident)*) => {$(
        impl<'a, T> $Shared<'a, T> {
            /// The values that fill no whole piece.
            pub fn remainder(&self) -> &'a [T] {
                self.remainder
            }
        }
        impl<'a, T> $Mutable<'a, T> {
            /// Gives up the iterator for the values that fill no whole piece.
            pub fn into_remainder(self) -> &'a mut [T] {
                self.remainder.between(0, self.remainder.len())
            }
        }
    )*};
}
remainders!(ChunksExact ChunksExactMut RChunksExact RChunksExactMut);

macro_rules! clones {
    ($($Name:ident)*) => {$(
        impl<T> Clone for $Name<'_, T> {
            fn clone(&self) -> Self {
                Self { ..*self }
            }
        }
    )*};
}
clones!(Chunks ChunksExact RChunks RChunksExact Windows);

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
impl<'a, T> DoubleEndedIterator for Windows<'a, T> {
    fn next_back(&mut self) -> Option<&'a [T]> {
        let window = &self.rest[self.rest.len().checked_sub(self.size)?..];
        self.rest = from_end(self.rest, 1).1;
        Some(window)
    }
}
impl<T> FusedIterator for Windows<'_, T> {}

/// The iterator of `array_windows`.
pub struct ArrayWindows<'a, T, const N: usize>(Windows<'a, T>);

__wrapped_iterator! {
    ['a, T, const N: usize] ArrayWindows<'a, T, N> => &'a [T; N], |window| window.first_chunk().unwrap();
    DoubleEnded ExactSize Fused Clone
}
