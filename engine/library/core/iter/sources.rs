//! Iterators that start from nothing.

use super::{Chain, FusedIterator, Zip, exactly};
use crate::marker::PhantomData;
use crate::option::IntoIter;

/// No values.
pub const fn empty<T>() -> Empty<T> {
    Empty(PhantomData)
}
/// One value.
pub fn once<T>(value: T) -> Once<T> {
    Once(Some(value).into_iter())
}
/// One value, which `f` makes when it is asked for.
pub fn once_with<T, F: FnOnce() -> T>(f: F) -> OnceWith<F> {
    OnceWith(Some(f).into_iter())
}
/// The same value for ever.
pub fn repeat<T: Clone>(value: T) -> Repeat<T> {
    Repeat(value)
}
/// The same value `count` times. The last is the value itself, not a clone.
pub fn repeat_n<T: Clone>(value: T, count: usize) -> RepeatN<T> {
    RepeatN { value: (count > 0).then_some(value), left: count }
}
/// What `f` returns, for ever.
pub fn repeat_with<T, F: FnMut() -> T>(f: F) -> RepeatWith<F> {
    RepeatWith(f)
}
/// The values of one sequence, and then those of another.
pub fn chain<A: IntoIterator, B: IntoIterator<Item = A::Item>>(a: A, b: B) -> Chain<A::IntoIter, B::IntoIter> {
    a.into_iter().chain(b)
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

/// The iterator of `empty`.
pub struct Empty<T>(PhantomData<fn() -> T>);

impl<T> Iterator for Empty<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        None
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        exactly(0)
    }
}
impl<T> DoubleEndedIterator for Empty<T> {
    fn next_back(&mut self) -> Option<T> {
        None
    }
}
impl<T> ExactSizeIterator for Empty<T> {}
impl<T> FusedIterator for Empty<T> {}
impl<T> Clone for Empty<T> {
    fn clone(&self) -> Self {
        empty()
    }
}
impl<T> Default for Empty<T> {
    fn default() -> Self {
        empty()
    }
}

/// The iterator of `once`.
#[derive(Clone)]
pub struct Once<T>(IntoIter<T>);

/// The iterator of `once_with`.
#[derive(Clone)]
pub struct OnceWith<F>(IntoIter<F>);

__wrapped_iterator!([T] Once<T> => T; DoubleEnded ExactSize Fused);
__wrapped_iterator!([T, F: FnOnce() -> T] OnceWith<F> => T, |make| make(); DoubleEnded ExactSize Fused);

/// The iterator of `repeat_n`.
#[derive(Clone)]
pub struct RepeatN<T> {
    value: Option<T>,
    left: usize,
}

impl<T: Clone> Iterator for RepeatN<T> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        self.left = self.left.checked_sub(1)?;
        if self.left == 0 { self.value.take() } else { self.value.clone() }
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        exactly(self.left)
    }
}
impl<T: Clone> DoubleEndedIterator for RepeatN<T> {
    fn next_back(&mut self) -> Option<T> {
        self.next()
    }
}
impl<T: Clone> ExactSizeIterator for RepeatN<T> {}
impl<T: Clone> FusedIterator for RepeatN<T> {}

/// The iterator of `repeat_with`.
#[derive(Clone, Copy)]
pub struct RepeatWith<F>(F);

impl<T, F: FnMut() -> T> Iterator for RepeatWith<F> {
    type Item = T;
    fn next(&mut self) -> Option<T> {
        Some((self.0)())
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}
impl<T, F: FnMut() -> T> FusedIterator for RepeatWith<F> {}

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

impl<T: Clone> DoubleEndedIterator for Repeat<T> {
    fn next_back(&mut self) -> Option<T> {
        self.next()
    }
}
impl<T: Clone> FusedIterator for Repeat<T> {}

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
    fn size_hint(&self) -> (usize, Option<usize>) {
        if self.next.is_some() { (1, None) } else { exactly(0) }
    }
}
impl<T, F: FnMut(&T) -> Option<T>> FusedIterator for Successors<T, F> {}
