//! Sequences of values, made one at a time.

#[on_demand]
mod adapters;
#[on_demand]
mod combined;
#[adds_impls(Debug, Default, FusedIterator; Chain, Cloned, Copied, Cycle, Enumerate, Filter, FilterMap, FlatMap, Flatten, Fuse, Inspect, Map, Peekable, Rev, Skip, SkipWhile, Take, TakeWhile, Zip)]
mod forwarded;
mod iterator;
#[on_demand]
mod selecting;
#[on_demand]
mod sources;

pub use self::adapters::{Cloned, Copied, Enumerate, Fuse, Inspect, Map, Peekable, Rev, Scan};
pub use self::combined::{Chain, Cycle, FlatMap, Flatten, Zip};
pub use self::iterator::Iterator;
pub use self::selecting::{Filter, FilterMap, MapWhile, Skip, SkipWhile, StepBy, Take, TakeWhile};
pub use self::sources::{Empty, FromFn, Once, OnceWith, Repeat, RepeatN, RepeatWith, Successors};
pub use self::sources::{chain, empty, from_fn, once, once_with, repeat, repeat_n, repeat_with, successors, zip};

use crate::ops::ControlFlow;

/// Something that a `for` loop can run through.
pub trait IntoIterator {
    type Item;
    type IntoIter: Iterator<Item = Self::Item>;
    // The least and the most values that any value of this type gives, which `flatten` counts on.
    #[doc(hidden)]
    fn __lengths() -> (usize, Option<usize>)
    where
        Self: Sized,
    {
        (0, None)
    }
    /// Makes the iterator.
    fn into_iter(self) -> Self::IntoIter;
}

impl<I: Iterator> IntoIterator for I {
    type Item = <I as Iterator>::Item;
    type IntoIter = I;
    fn into_iter(self) -> I {
        self
    }
}

/// An iterator that can also be run from its end.
pub trait DoubleEndedIterator: Iterator {
    /// The last value that is left.
    fn next_back(&mut self) -> Option<Self::Item>;
    /// Skips `n` values from the end and gives the one before them.
    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        for _ in 0..n {
            self.next_back()?;
        }
        self.next_back()
    }
    /// Like `fold`, from the end.
    fn rfold<B, F: FnMut(B, Self::Item) -> B>(self, initial: B, f: F) -> B
    where
        Self: Sized,
    {
        self.rev().fold(initial, f)
    }
    /// Like `try_fold`, from the end.
    fn try_rfold<B, F: FnMut(B, Self::Item) -> R, R: Try<Output = B>>(&mut self, initial: B, f: F) -> R
    where
        Self: Sized,
    {
        Rev { inner: self }.try_fold(initial, f)
    }
    /// The last value that passes `predicate`.
    fn rfind<P: FnMut(&Self::Item) -> bool>(&mut self, predicate: P) -> Option<Self::Item>
    where
        Self: Sized,
    {
        Rev { inner: self }.find(predicate)
    }
}

/// An iterator that knows how many values are left.
pub trait ExactSizeIterator: Iterator {
    /// How many values are left.
    fn len(&self) -> usize {
        self.size_hint().0
    }
}

impl<I: Iterator + ?Sized> Iterator for &mut I {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        I::next(&mut **self)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        I::size_hint(&**self)
    }
}
impl<I: DoubleEndedIterator + ?Sized> DoubleEndedIterator for &mut I {
    fn next_back(&mut self) -> Option<I::Item> {
        I::next_back(&mut **self)
    }
}
impl<I: ExactSizeIterator + ?Sized> ExactSizeIterator for &mut I {
    fn len(&self) -> usize {
        I::len(&**self)
    }
}

/// An iterator that stays ended after its first `None`.
pub trait FusedIterator: Iterator {}

impl<I: FusedIterator + ?Sized> FusedIterator for &mut I {}

/// A collection that `collect` can make.
pub trait FromIterator<A>: Sized {
    /// Makes the collection from `items`.
    fn from_iter<I: IntoIterator<Item = A>>(items: I) -> Self;
}

/// A collection that can take in an iterator's values.
pub trait Extend<A> {
    /// Adds all of `items`.
    fn extend<I: IntoIterator<Item = A>>(&mut self, items: I);
}

/// A type that `sum` can make.
pub trait Sum<A = Self>: Sized {
    /// Adds up `items`.
    fn sum<I: Iterator<Item = A>>(items: I) -> Self;
}

/// A type that `product` can make.
pub trait Product<A = Self>: Sized {
    /// Multiplies `items`.
    fn product<I: Iterator<Item = A>>(items: I) -> Self;
}

/// What the closure of `try_fold` returns: an `Option`, a `Result` or a `ControlFlow`.
#[doc(hidden)]
pub trait Try: Sized {
    type Output;
    fn from_output(output: Self::Output) -> Self;
    /// The value to go on with, or this as the reason to stop.
    fn branch(self) -> Result<Self::Output, Self>;
}

impl<T> Try for Option<T> {
    type Output = T;
    fn from_output(output: T) -> Self {
        Some(output)
    }
    fn branch(self) -> Result<T, Self> {
        self.ok_or(None)
    }
}
impl<T, E> Try for Result<T, E> {
    type Output = T;
    fn from_output(output: T) -> Self {
        Ok(output)
    }
    fn branch(self) -> Result<T, Self> {
        self.map_err(Err)
    }
}
impl<B, C> Try for ControlFlow<B, C> {
    type Output = C;
    fn from_output(output: C) -> Self {
        ControlFlow::Continue(output)
    }
    fn branch(self) -> Result<C, Self> {
        match self {
            ControlFlow::Continue(output) => Ok(output),
            stop => Err(stop),
        }
    }
}

/// The `size_hint` of an iterator with `count` values left.
pub(crate) fn exactly(count: usize) -> (usize, Option<usize>) {
    (count, Some(count))
}

/// The `size_hint` of two sequences together.
fn sum_of_hints(first: (usize, Option<usize>), second: (usize, Option<usize>)) -> (usize, Option<usize>) {
    (first.0.saturating_add(second.0), first.1.zip(second.1).and_then(|(a, b)| a.checked_add(b)))
}
