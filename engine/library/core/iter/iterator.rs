//! The `Iterator` trait.

use super::{
    Chain, Cloned, Copied, Cycle, Enumerate, Filter, FilterMap, FlatMap, Flatten, Fuse, Inspect, Map, MapWhile,
    Peekable, Product, Rev, Scan, Skip, SkipWhile, StepBy, Sum, Take, TakeWhile, Try, Zip,
};
use crate::cmp::Ordering;

/// A sequence of values, made one at a time.
pub trait Iterator {
    type Item;

    /// The next value, or `None` at the end.
    fn next(&mut self) -> Option<Self::Item>;
    /// The least and the most values that may be left.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, None)
    }
    // Whether rustc's library reaches the values by index, which shows in what `zip` evaluates.
    #[doc(hidden)]
    fn __is_indexed(&self) -> bool {
        false
    }
    /// Skips `n` values and gives the next.
    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        for _ in 0..n {
            self.next()?;
        }
        self.next()
    }

    /// Passes each value through `f`.
    fn map<B, F: FnMut(Self::Item) -> B>(self, f: F) -> Map<Self, F>
    where
        Self: Sized,
    {
        Map { inner: self, f }
    }
    /// Keeps the values that pass `predicate`.
    fn filter<P: FnMut(&Self::Item) -> bool>(self, predicate: P) -> Filter<Self, P>
    where
        Self: Sized,
    {
        Filter { inner: self, predicate }
    }
    /// Keeps what `f` gives as `Some`.
    fn filter_map<B, F: FnMut(Self::Item) -> Option<B>>(self, f: F) -> FilterMap<Self, F>
    where
        Self: Sized,
    {
        FilterMap { inner: self, f }
    }
    /// Pairs each value with its position.
    fn enumerate(self) -> Enumerate<Self>
    where
        Self: Sized,
    {
        Enumerate { inner: self, count: 0 }
    }
    /// Pairs the values with those of `other`, until either ends.
    fn zip<U: IntoIterator>(self, other: U) -> Zip<Self, U::IntoIter>
    where
        Self: Sized,
    {
        Zip { first: self, second: other.into_iter() }
    }
    /// Goes on with `other` after the end.
    fn chain<U: IntoIterator<Item = Self::Item>>(self, other: U) -> Chain<Self, U::IntoIter>
    where
        Self: Sized,
    {
        Chain { first: self.fuse(), second: other.into_iter() }
    }
    /// Runs from the end.
    fn rev(self) -> Rev<Self>
    where
        Self: Sized + DoubleEndedIterator,
    {
        Rev { inner: self }
    }
    /// Ends after `n` values.
    fn take(self, n: usize) -> Take<Self>
    where
        Self: Sized,
    {
        Take { inner: self, left: n }
    }
    /// Leaves out the first `n` values.
    fn skip(self, n: usize) -> Skip<Self>
    where
        Self: Sized,
    {
        Skip { inner: self, to_skip: n }
    }
    /// Gives the first value and then every `step`th.
    fn step_by(self, step: usize) -> StepBy<Self>
    where
        Self: Sized,
    {
        assert!(step != 0);
        StepBy { inner: self, step, to_skip: 0 }
    }
    /// Ends at the first value that fails `predicate`.
    fn take_while<P: FnMut(&Self::Item) -> bool>(self, predicate: P) -> TakeWhile<Self, P>
    where
        Self: Sized,
    {
        TakeWhile { inner: self, predicate, ended: false }
    }
    /// Starts at the first value that fails `predicate`.
    fn skip_while<P: FnMut(&Self::Item) -> bool>(self, predicate: P) -> SkipWhile<Self, P>
    where
        Self: Sized,
    {
        SkipWhile { inner: self, predicate, started: false }
    }
    /// Passes each value through `f`, until it gives `None`.
    fn map_while<B, F: FnMut(Self::Item) -> Option<B>>(self, f: F) -> MapWhile<Self, F>
    where
        Self: Sized,
    {
        MapWhile { inner: self, f }
    }
    /// Like `map_while`, with a state that `f` may change.
    fn scan<S, B, F: FnMut(&mut S, Self::Item) -> Option<B>>(self, state: S, f: F) -> Scan<Self, S, F>
    where
        Self: Sized,
    {
        Scan { inner: self, state, f }
    }
    /// Runs through each sequence that `f` gives.
    fn flat_map<U: IntoIterator, F: FnMut(Self::Item) -> U>(self, f: F) -> FlatMap<Self, U, F>
    where
        Self: Sized,
    {
        FlatMap(Flatten { outer: self.map(f).fuse(), front: None, back: None })
    }
    /// Runs through each value, itself a sequence.
    fn flatten(self) -> Flatten<Self>
    where
        Self: Sized,
        Self::Item: IntoIterator,
    {
        Flatten { outer: self.fuse(), front: None, back: None }
    }
    /// Lets the next value be looked at without taking it.
    fn peekable(self) -> Peekable<Self>
    where
        Self: Sized,
    {
        Peekable { inner: self, peeked: None }
    }
    /// Stays ended after the first `None`.
    fn fuse(self) -> Fuse<Self>
    where
        Self: Sized,
    {
        Fuse { inner: Some(self) }
    }
    /// Shows each value to `f` as it passes.
    fn inspect<F: FnMut(&Self::Item)>(self, f: F) -> Inspect<Self, F>
    where
        Self: Sized,
    {
        Inspect { inner: self, f }
    }
    /// Starts again after the end, for ever.
    fn cycle(self) -> Cycle<Self>
    where
        Self: Sized + Clone,
    {
        Cycle { original: self.clone(), current: self }
    }
    /// Copies each borrowed value.
    fn copied<'a, T: Copy + 'a>(self) -> Copied<Self>
    where
        Self: Sized + Iterator<Item = &'a T>,
    {
        Copied { inner: self }
    }
    /// Clones each borrowed value.
    fn cloned<'a, T: Clone + 'a>(self) -> Cloned<Self>
    where
        Self: Sized + Iterator<Item = &'a T>,
    {
        Cloned { inner: self }
    }
    /// Borrows the iterator, so that it can go on after an adapter is done with it.
    fn by_ref(&mut self) -> &mut Self
    where
        Self: Sized,
    {
        self
    }

    /// Gathers the values in a collection.
    fn collect<B: FromIterator<Self::Item>>(self) -> B
    where
        Self: Sized,
    {
        B::from_iter(self)
    }
    /// Combines the values with `f`, starting from `initial`.
    fn fold<B, F: FnMut(B, Self::Item) -> B>(mut self, initial: B, mut f: F) -> B
    where
        Self: Sized,
    {
        let mut total = initial;
        while let Some(item) = self.next() {
            total = f(total, item)
        }
        total
    }
    /// Like `fold`, but stops at the first `None` or `Err`.
    fn try_fold<B, F: FnMut(B, Self::Item) -> R, R: Try<Output = B>>(&mut self, initial: B, mut f: F) -> R
    where
        Self: Sized,
    {
        let mut total = initial;
        while let Some(item) = self.next() {
            total = match f(total, item).branch() {
                Ok(total) => total,
                Err(stop) => return stop,
            };
        }
        R::from_output(total)
    }
    /// Combines the values with `f`, starting from the first.
    fn reduce<F: FnMut(Self::Item, Self::Item) -> Self::Item>(mut self, f: F) -> Option<Self::Item>
    where
        Self: Sized,
    {
        let first = self.next()?;
        Some(self.fold(first, f))
    }
    /// Calls `f` with each value.
    fn for_each<F: FnMut(Self::Item)>(mut self, mut f: F)
    where
        Self: Sized,
    {
        while let Some(item) = self.next() {
            f(item)
        }
    }
    /// Like `for_each`, but stops at the first `None` or `Err`.
    fn try_for_each<F: FnMut(Self::Item) -> R, R: Try<Output = ()>>(&mut self, mut f: F) -> R
    where
        Self: Sized,
    {
        self.try_fold((), |_, item| f(item))
    }
    /// How many values there are.
    fn count(self) -> usize
    where
        Self: Sized,
    {
        self.fold(0usize, |count, _| count + 1)
    }
    /// The last value.
    fn last(self) -> Option<Self::Item>
    where
        Self: Sized,
    {
        self.reduce(|_, item| item)
    }
    /// Adds up the values.
    fn sum<S: Sum<Self::Item>>(self) -> S
    where
        Self: Sized,
    {
        S::sum(self)
    }
    /// Multiplies the values.
    fn product<P: Product<Self::Item>>(self) -> P
    where
        Self: Sized,
    {
        P::product(self)
    }
    /// Whether every value passes `f`.
    fn all<F: FnMut(Self::Item) -> bool>(&mut self, mut f: F) -> bool
    where
        Self: Sized,
    {
        !self.any(|item| !f(item))
    }
    /// Whether some value passes `f`.
    fn any<F: FnMut(Self::Item) -> bool>(&mut self, f: F) -> bool
    where
        Self: Sized,
    {
        self.position(f).is_some()
    }
    /// The first value that passes `predicate`.
    fn find<P: FnMut(&Self::Item) -> bool>(&mut self, mut predicate: P) -> Option<Self::Item>
    where
        Self: Sized,
    {
        loop {
            let item = self.next()?;
            if predicate(&item) {
                return Some(item);
            }
        }
    }
    /// The first `Some` that `f` gives.
    fn find_map<B, F: FnMut(Self::Item) -> Option<B>>(&mut self, mut f: F) -> Option<B>
    where
        Self: Sized,
    {
        loop {
            if let Some(found) = f(self.next()?) {
                return Some(found);
            }
        }
    }
    /// The position of the first value that passes `predicate`.
    fn position<P: FnMut(Self::Item) -> bool>(&mut self, mut predicate: P) -> Option<usize>
    where
        Self: Sized,
    {
        let mut index = 0;
        while !predicate(self.next()?) {
            index += 1
        }
        Some(index)
    }
    /// The position of the last value that passes `predicate`.
    fn rposition<P: FnMut(Self::Item) -> bool>(&mut self, mut predicate: P) -> Option<usize>
    where
        Self: Sized + ExactSizeIterator + DoubleEndedIterator,
    {
        while !predicate(self.next_back()?) {}
        Some(self.size_hint().0)
    }
    /// The greatest value; the last of equal ones.
    fn max(self) -> Option<Self::Item>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        self.max_by(|a, b| Ord::cmp(a, b))
    }
    /// The least value; the first of equal ones.
    fn min(self) -> Option<Self::Item>
    where
        Self: Sized,
        Self::Item: Ord,
    {
        self.min_by(|a, b| Ord::cmp(a, b))
    }
    /// The greatest value by `compare`; the last of equal ones.
    fn max_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(self, mut compare: F) -> Option<Self::Item>
    where
        Self: Sized,
    {
        self.reduce(|best, item| if compare(&best, &item).is_gt() { best } else { item })
    }
    /// The least value by `compare`; the first of equal ones.
    fn min_by<F: FnMut(&Self::Item, &Self::Item) -> Ordering>(self, mut compare: F) -> Option<Self::Item>
    where
        Self: Sized,
    {
        self.reduce(|best, item| if compare(&best, &item).is_gt() { item } else { best })
    }
    /// The value with the greatest key; the last of equal ones.
    fn max_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, mut key: F) -> Option<Self::Item>
    where
        Self: Sized,
    {
        Some(self.map(|item| (key(&item), item)).max_by(|a, b| K::cmp(&a.0, &b.0))?.1)
    }
    /// The value with the least key; the first of equal ones.
    fn min_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, mut key: F) -> Option<Self::Item>
    where
        Self: Sized,
    {
        Some(self.map(|item| (key(&item), item)).min_by(|a, b| K::cmp(&a.0, &b.0))?.1)
    }
    /// Gathers the values that pass `predicate` in one collection, and the others in a second.
    fn partition<B: Default + Extend<Self::Item>, P: FnMut(&Self::Item) -> bool>(self, mut predicate: P) -> (B, B)
    where
        Self: Sized,
    {
        let (mut passed, mut failed) = (B::default(), B::default());
        self.for_each(|item| if predicate(&item) { passed.extend(Some(item)) } else { failed.extend(Some(item)) });
        (passed, failed)
    }
    /// Gathers the halves of pairs in two collections.
    fn unzip<A, B, FromA: Default + Extend<A>, FromB: Default + Extend<B>>(self) -> (FromA, FromB)
    where
        Self: Sized + Iterator<Item = (A, B)>,
    {
        let (mut firsts, mut seconds) = (FromA::default(), FromB::default());
        for (first, second) in self {
            firsts.extend(Some(first));
            seconds.extend(Some(second));
        }
        (firsts, seconds)
    }
    /// Whether no value is greater than the next.
    fn is_sorted(mut self) -> bool
    where
        Self: Sized,
        Self::Item: PartialOrd,
    {
        let Some(mut last) = self.next() else { return true };
        self.all(|item| crate::mem::replace(&mut last, item) <= last)
    }
    /// Whether `other` has the same values.
    fn eq<I: IntoIterator>(self, other: I) -> bool
    where
        Self: Sized,
        Self::Item: PartialEq<I::Item>,
    {
        let (mut left, mut right) = (self, other.into_iter());
        loop {
            match (left.next(), right.next()) {
                (None, None) => return true,
                (Some(a), Some(b)) if a == b => {}
                _ => return false,
            }
        }
    }
    /// Whether `other` has different values.
    fn ne<I: IntoIterator>(self, other: I) -> bool
    where
        Self: Sized,
        Self::Item: PartialEq<I::Item>,
    {
        !Iterator::eq(self, other)
    }
    /// Compares with the values of `other`, as words in a dictionary.
    fn cmp<I: IntoIterator<Item = Self::Item>>(self, other: I) -> Ordering
    where
        Self: Sized,
        Self::Item: Ord,
    {
        compare(self, other.into_iter(), |a, b| Some(Ord::cmp(a, b))).unwrap()
    }
    /// Like `cmp`, for values that may not be comparable.
    fn partial_cmp<I: IntoIterator>(self, other: I) -> Option<Ordering>
    where
        Self: Sized,
        Self::Item: PartialOrd<I::Item>,
    {
        compare(self, other.into_iter(), |a, b| PartialOrd::partial_cmp(a, b))
    }
    /// Whether the values come before those of `other`.
    fn lt<I: IntoIterator>(self, other: I) -> bool
    where
        Self: Sized,
        Self::Item: PartialOrd<I::Item>,
    {
        Iterator::partial_cmp(self, other).is_some_and(Ordering::is_lt)
    }
    /// Whether the values come before, or equal, those of `other`.
    fn le<I: IntoIterator>(self, other: I) -> bool
    where
        Self: Sized,
        Self::Item: PartialOrd<I::Item>,
    {
        Iterator::partial_cmp(self, other).is_some_and(Ordering::is_le)
    }
    /// Whether the values come after those of `other`.
    fn gt<I: IntoIterator>(self, other: I) -> bool
    where
        Self: Sized,
        Self::Item: PartialOrd<I::Item>,
    {
        Iterator::partial_cmp(self, other).is_some_and(Ordering::is_gt)
    }
    /// Whether the values come after, or equal, those of `other`.
    fn ge<I: IntoIterator>(self, other: I) -> bool
    where
        Self: Sized,
        Self::Item: PartialOrd<I::Item>,
    {
        Iterator::partial_cmp(self, other).is_some_and(Ordering::is_ge)
    }
    /// Whether each value and the next pass `in_order`.
    fn is_sorted_by<F: FnMut(&Self::Item, &Self::Item) -> bool>(mut self, mut in_order: F) -> bool
    where
        Self: Sized,
    {
        let Some(mut last) = self.next() else { return true };
        self.all(|item| in_order(&crate::mem::replace(&mut last, item), &last))
    }
    /// Whether no value's key is greater than the next one's.
    fn is_sorted_by_key<F: FnMut(Self::Item) -> K, K: PartialOrd>(self, key: F) -> bool
    where
        Self: Sized,
    {
        self.map(key).is_sorted()
    }
}

fn compare<A: Iterator, B: Iterator>(
    mut left: A,
    mut right: B,
    order: impl Fn(&A::Item, &B::Item) -> Option<Ordering>,
) -> Option<Ordering> {
    loop {
        match (left.next(), right.next()) {
            (Some(a), Some(b)) => match order(&a, &b) {
                Some(Ordering::Equal) => {}
                decided => return decided,
            },
            (a, b) => return Some(Ord::cmp(&a.is_some(), &b.is_some())),
        }
    }
}
