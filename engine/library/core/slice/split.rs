//! Running through a slice in pieces that a function marks out.

use crate::iter::{FusedIterator, Rev};
use crate::marker::PhantomData;

impl<T> [T] {
    /// The pieces between the values that pass `is_separator`.
    pub fn split<F: FnMut(&T) -> bool>(&self, is_separator: F) -> Split<'_, T, F> {
        Split { rest: Some(self), is_separator }
    }
    /// Like `split`, mutably.
    pub fn split_mut<F: FnMut(&T) -> bool>(&mut self, is_separator: F) -> SplitMut<'_, T, F> {
        SplitMut(self.split(is_separator), PhantomData)
    }
    /// Like `split`, from the end.
    pub fn rsplit<F: FnMut(&T) -> bool>(&self, is_separator: F) -> RSplit<'_, T, F> {
        RSplit(self.split(is_separator).rev())
    }
    /// Like `rsplit`, mutably.
    pub fn rsplit_mut<F: FnMut(&T) -> bool>(&mut self, is_separator: F) -> RSplitMut<'_, T, F> {
        RSplitMut(self.rsplit(is_separator), PhantomData)
    }
    /// Like `split`, with at most `n` pieces; the last holds the rest.
    pub fn splitn<F: FnMut(&T) -> bool>(&self, n: usize, is_separator: F) -> SplitN<'_, T, F> {
        SplitN { pieces: self.split(is_separator), left: n }
    }
    /// Like `splitn`, mutably.
    pub fn splitn_mut<F: FnMut(&T) -> bool>(&mut self, n: usize, is_separator: F) -> SplitNMut<'_, T, F> {
        SplitNMut(self.splitn(n, is_separator), PhantomData)
    }
    /// Like `splitn`, from the end.
    pub fn rsplitn<F: FnMut(&T) -> bool>(&self, n: usize, is_separator: F) -> RSplitN<'_, T, F> {
        RSplitN { pieces: self.split(is_separator), left: n }
    }
    /// Like `rsplitn`, mutably.
    pub fn rsplitn_mut<F: FnMut(&T) -> bool>(&mut self, n: usize, is_separator: F) -> RSplitNMut<'_, T, F> {
        RSplitNMut(self.rsplitn(n, is_separator), PhantomData)
    }
    /// The pieces, each with the separator that ends it.
    pub fn split_inclusive<F: FnMut(&T) -> bool>(&self, is_separator: F) -> SplitInclusive<'_, T, F> {
        SplitInclusive { rest: self, f: is_separator }
    }
    /// Like `split_inclusive`, mutably.
    pub fn split_inclusive_mut<F: FnMut(&T) -> bool>(&mut self, is_separator: F) -> SplitInclusiveMut<'_, T, F> {
        SplitInclusiveMut(self.split_inclusive(is_separator), PhantomData)
    }
    /// The runs in which each value and the next pass `belong_together`.
    pub fn chunk_by<F: FnMut(&T, &T) -> bool>(&self, belong_together: F) -> ChunkBy<'_, T, F> {
        ChunkBy { rest: self, f: belong_together }
    }
    /// Like `chunk_by`, mutably.
    pub fn chunk_by_mut<F: FnMut(&T, &T) -> bool>(&mut self, belong_together: F) -> ChunkByMut<'_, T, F> {
        ChunkByMut(self.chunk_by(belong_together), PhantomData)
    }
}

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
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.rest.map_or((0, Some(0)), |rest| (1, Some(rest.len() + 1)))
    }
}
impl<'a, T, F: FnMut(&T) -> bool> DoubleEndedIterator for Split<'a, T, F> {
    fn next_back(&mut self) -> Option<&'a [T]> {
        let rest = self.rest.take()?;
        let Some(index) = rest.iter().rposition(&mut self.is_separator) else { return Some(rest) };
        self.rest = Some(&rest[..index]);
        Some(&rest[index + 1..])
    }
}
impl<T, F: FnMut(&T) -> bool> FusedIterator for Split<'_, T, F> {}
impl<T, F: Clone> Clone for Split<'_, T, F> {
    fn clone(&self) -> Self {
        Split { rest: self.rest, is_separator: self.is_separator.clone() }
    }
}

/// The iterator of `rsplit`.
pub struct RSplit<'a, T, F>(Rev<Split<'a, T, F>>);

__wrapped_iterator!(['a, T, F: FnMut(&T) -> bool] RSplit<'a, T, F> => &'a [T]; DoubleEnded Fused);

macro_rules! limited {
    ($($(#[$help:meta])* $Name:ident $next:ident)*) => {$(
        $(#[$help])*
        pub struct $Name<'a, T, F> {
            pieces: Split<'a, T, F>,
            left: usize,
        }

        impl<'a, T, F: FnMut(&T) -> bool> Iterator for $Name<'a, T, F> {
            type Item = &'a [T];
            fn next(&mut self) -> Option<&'a [T]> {
                self.left = self.left.checked_sub(1)?;
                if self.left == 0 { self.pieces.rest.take() } else { self.pieces.$next() }
            }
            fn size_hint(&self) -> (usize, Option<usize>) {
                let (least, most) = self.pieces.size_hint();
                (least.min(self.left), most.min(Some(self.left)))
            }
        }
        impl<T, F: FnMut(&T) -> bool> FusedIterator for $Name<'_, T, F> {}
    )*};
}
limited! {
    /// The iterator of `splitn`.
    SplitN next
    /// The iterator of `rsplitn`.
    RSplitN next_back
}

// `$ends` says whether a piece ends between two neighbours.
macro_rules! runs {
    ($(#[$help:meta])* $Name:ident($($Parameter:ty),*) |$f:ident, $pair:ident| $ends:expr) => {
        $(#[$help])*
        pub struct $Name<'a, T, F> {
            rest: &'a [T],
            f: F,
        }

        impl<'a, T, F: FnMut($($Parameter),*) -> bool> Iterator for $Name<'a, T, F> {
            type Item = &'a [T];
            fn next(&mut self) -> Option<&'a [T]> {
                self.rest.first()?;
                let $f = &mut self.f;
                let len = self.rest.windows(2).position(|$pair| $ends).map_or(self.rest.len(), |index| index + 1);
                self.rest.split_off(..len)
            }
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.rest.len().min(1), Some(self.rest.len()))
            }
        }
        impl<'a, T, F: FnMut($($Parameter),*) -> bool> DoubleEndedIterator for $Name<'a, T, F> {
            fn next_back(&mut self) -> Option<&'a [T]> {
                self.rest.first()?;
                let $f = &mut self.f;
                let start = self.rest.windows(2).rposition(|$pair| $ends).map_or(0, |index| index + 1);
                self.rest.split_off(start..)
            }
        }
        impl<T, F: FnMut($($Parameter),*) -> bool> FusedIterator for $Name<'_, T, F> {}
        impl<T, F: Clone> Clone for $Name<'_, T, F> {
            fn clone(&self) -> Self {
                $Name { rest: self.rest, f: self.f.clone() }
            }
        }
    };
}
runs! {
    /// The iterator of `split_inclusive`.
    SplitInclusive(&T) |is_separator, pair| is_separator(&pair[0])
}
runs! {
    /// The iterator of `chunk_by`.
    ChunkBy(&T, &T) |belong_together, pair| !belong_together(&pair[0], &pair[1])
}

macro_rules! mutable {
    ($($(#[$help:meta])* $Name:ident $Shared:ident($($Parameter:ty),*) $($more:ident)*;)*) => {$(
        $(#[$help])*
        pub struct $Name<'a, T, F>($Shared<'a, T, F>, PhantomData<&'a mut [T]>);

        __wrapped_iterator! {
            ['a, T, F: FnMut($($Parameter),*) -> bool] $Name<'a, T, F> => &'a mut [T],
            |piece| piece.between(0, piece.len());
            Fused $($more)*
        }
    )*};
}
mutable! {
    /// The iterator of `split_mut`.
    SplitMut Split(&T) DoubleEnded;
    /// The iterator of `rsplit_mut`.
    RSplitMut RSplit(&T) DoubleEnded;
    /// The iterator of `splitn_mut`.
    SplitNMut SplitN(&T);
    /// The iterator of `rsplitn_mut`.
    RSplitNMut RSplitN(&T);
    /// The iterator of `split_inclusive_mut`.
    SplitInclusiveMut SplitInclusive(&T) DoubleEnded;
    /// The iterator of `chunk_by_mut`.
    ChunkByMut ChunkBy(&T, &T) DoubleEnded;
}
