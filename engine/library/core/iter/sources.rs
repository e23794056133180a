//! Iterators that start from nothing.

use super::{Take, Zip};
use crate::option::IntoIter;

/// No values.
pub fn empty<T>() -> IntoIter<T> {
    None::<T>.into_iter()
}
/// One value.
pub fn once<T>(value: T) -> IntoIter<T> {
    Some(value).into_iter()
}
/// The same value for ever.
pub fn repeat<T: Clone>(value: T) -> Repeat<T> {
    Repeat(value)
}
/// The same value `count` times.
pub fn repeat_n<T: Clone>(value: T, count: usize) -> Take<Repeat<T>> {
    repeat(value).take(count)
}
/// What `f` returns, for ever.
pub fn repeat_with<T, F: FnMut() -> T>(mut f: F) -> impl Iterator<Item = T> {
    from_fn(move || Some(f()))
}
/// What `f` returns, until that is `None`.
pub fn from_fn<T, F: FnMut() -> Option<T>>(f: F) -> FromFn<F> {
    FromFn(f)
}
/// `first`, and then what `f` makes of each value.
pub fn successors<T, F: FnMut(&T) -> Option<T>>(first: Option<T>, f: F) -> Successors<T, F> {
    Successors { next: first, f }
}
/// Pairs the values of two sequences.
pub fn zip<A: IntoIterator, B: IntoIterator>(a: A, b: B) -> Zip<A::IntoIter, B::IntoIter> {
    a.into_iter().zip(b)
}

/// The iterator of `repeat`.
#[derive(Clone)]
pub struct Repeat<T>(T);

impl<T: Clone> Iterator for Repeat<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        Some(self.0.clone())
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

/// The iterator of `from_fn`.
#[derive(Clone)]
pub struct FromFn<F>(F);

impl<T, F: FnMut() -> Option<T>> Iterator for FromFn<F> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        (self.0)()
    }
}

/// The iterator of `successors`.
#[derive(Clone)]
pub struct Successors<T, F> {
    next: Option<T>,
    f: F,
}

impl<T, F: FnMut(&T) -> Option<T>> Iterator for Successors<T, F> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        let item = self.next.take()?;
        self.next = (self.f)(&item);
        Some(item)
    }
}
