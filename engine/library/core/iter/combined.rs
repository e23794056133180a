//! Iterators that are made of several others.

use super::{Fuse, Map, exactly, sum_of_hints};

/// The iterator of `zip`.
#[derive(Clone)]
pub struct Zip<A, B> {
    pub(super) first: A,
    pub(super) second: B,
}

impl<A: Iterator, B: Iterator> Iterator for Zip<A, B> {
    type Item = (A::Item, B::Item);
    fn __is_indexed(&self) -> bool {
        self.first.__is_indexed() && self.second.__is_indexed()
    }
    fn next(&mut self) -> Option<(A::Item, B::Item)> {
        if Self::__is_indexed(self) && self.second.size_hint().0 == 0 {
            return None;
        }
        Some((self.first.next()?, self.second.next()?))
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        let (first, second) = (self.first.size_hint(), self.second.size_hint());
        let most = match (first.1, second.1) {
            (Some(a), Some(b)) => Some(a.min(b)),
            (a, b) => a.or(b),
        };
        (first.0.min(second.0), most)
    }
}
impl<A: DoubleEndedIterator + ExactSizeIterator, B: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator
    for Zip<A, B>
{
    fn next_back(&mut self) -> Option<(A::Item, B::Item)> {
        let (first, second) = (self.first.len(), self.second.len());
        Some((self.first.nth_back(first.saturating_sub(second))?, self.second.nth_back(second.saturating_sub(first))?))
    }
}
impl<A: ExactSizeIterator, B: ExactSizeIterator> ExactSizeIterator for Zip<A, B> {}

/// The iterator of `chain`.
#[derive(Clone)]
pub struct Chain<A, B> {
    pub(super) first: Fuse<A>,
    pub(super) second: B,
}

impl<A: Iterator, B: Iterator<Item = A::Item>> Iterator for Chain<A, B> {
    type Item = A::Item;
    fn next(&mut self) -> Option<A::Item> {
        self.first.next().or_else(|| self.second.next())
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        sum_of_hints(self.first.size_hint(), self.second.size_hint())
    }
}
impl<A: DoubleEndedIterator, B: DoubleEndedIterator<Item = A::Item>> DoubleEndedIterator for Chain<A, B> {
    fn next_back(&mut self) -> Option<A::Item> {
        self.second.next_back().or_else(|| self.first.next_back())
    }
}

/// The iterator of `cycle`.
#[derive(Clone)]
pub struct Cycle<I> {
    pub(super) original: I,
    pub(super) current: I,
}

impl<I: Iterator + Clone> Iterator for Cycle<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        if let Some(item) = self.current.next() {
            return Some(item);
        }
        self.current = self.original.clone();
        self.current.next()
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        match self.original.size_hint() {
            (0, Some(0)) => exactly(0),
            (0, _) => (0, None),
            _ => (usize::MAX, None),
        }
    }
}

/// The iterator of `flat_map`.
pub struct FlatMap<I: Iterator, U: IntoIterator, F: FnMut(I::Item) -> U>(pub(super) Flatten<Map<I, F>>);

__wrapped_iterator!([I: Iterator, U: IntoIterator, F: FnMut(I::Item) -> U] FlatMap<I, U, F> => U::Item;);

impl<I: DoubleEndedIterator, U: IntoIterator, F: FnMut(I::Item) -> U> DoubleEndedIterator for FlatMap<I, U, F>
where
    U::IntoIter: DoubleEndedIterator,
{
    fn next_back(&mut self) -> Option<U::Item> {
        self.0.next_back()
    }
}
impl<I: Iterator + Clone, U: IntoIterator, F: Clone + FnMut(I::Item) -> U> Clone for FlatMap<I, U, F>
where
    U::IntoIter: Clone,
{
    fn clone(&self) -> Self {
        FlatMap(self.0.clone())
    }
}

/// The iterator of `flatten`.
pub struct Flatten<I: Iterator>
where
    I::Item: IntoIterator,
{
    pub(super) outer: Fuse<I>,
    pub(super) front: Option<<I::Item as IntoIterator>::IntoIter>,
    pub(super) back: Option<<I::Item as IntoIterator>::IntoIter>,
}

impl<I: Iterator + Clone> Clone for Flatten<I>
where
    I::Item: IntoIterator,
    <I::Item as IntoIterator>::IntoIter: Clone,
{
    fn clone(&self) -> Self {
        Flatten { outer: self.outer.clone(), front: self.front.clone(), back: self.back.clone() }
    }
}

impl<I: Iterator> Iterator for Flatten<I>
where
    I::Item: IntoIterator,
{
    type Item = <I::Item as IntoIterator>::Item;
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.front.as_mut().and_then(|front| front.next()) {
                return Some(item);
            }
            self.front = self.outer.next().map(|sequence| sequence.into_iter());
            if self.front.is_none() {
                return self.back.as_mut()?.next();
            }
        }
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        let [front, back] = [&self.front, &self.back].map(|part| part.as_ref().map_or(exactly(0), Iterator::size_hint));
        let (outer, each) = (self.outer.size_hint(), <I::Item as IntoIterator>::__lengths());
        let most = if outer.1 == Some(0) { outer.1 } else { outer.1.zip(each.1).and_then(|(a, b)| a.checked_mul(b)) };
        sum_of_hints(sum_of_hints(front, back), (outer.0.saturating_mul(each.0), most))
    }
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for Flatten<I>
where
    I::Item: IntoIterator,
    <I::Item as IntoIterator>::IntoIter: DoubleEndedIterator,
{
    fn next_back(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.back.as_mut().and_then(|back| back.next_back()) {
                return Some(item);
            }
            self.back = self.outer.next_back().map(|sequence| sequence.into_iter());
            if self.back.is_none() {
                return self.front.as_mut()?.next_back();
            }
        }
    }
}
