//! Iterators that leave out some values of another.

/// The iterator of `filter`.
#[derive(Clone)]
pub struct Filter<I, P> {
    pub(super) inner: I,
    pub(super) predicate: P,
}

impl<I: Iterator, P: FnMut(&I::Item) -> bool> Iterator for Filter<I, P> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        self.inner.find(&mut self.predicate)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.inner.size_hint().1)
    }
}
impl<I: DoubleEndedIterator, P: FnMut(&I::Item) -> bool> DoubleEndedIterator for Filter<I, P> {
    fn next_back(&mut self) -> Option<I::Item> {
        self.inner.rfind(&mut self.predicate)
    }
}

/// The iterator of `filter_map`.
#[derive(Clone)]
pub struct FilterMap<I, F> {
    pub(super) inner: I,
    pub(super) f: F,
}

impl<B, I: Iterator, F: FnMut(I::Item) -> Option<B>> Iterator for FilterMap<I, F> {
    type Item = B;
    fn next(&mut self) -> Option<B> {
        self.inner.find_map(&mut self.f)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.inner.size_hint().1)
    }
}
impl<B, I: DoubleEndedIterator, F: FnMut(I::Item) -> Option<B>> DoubleEndedIterator for FilterMap<I, F> {
    fn next_back(&mut self) -> Option<B> {
        self.inner.by_ref().rev().find_map(&mut self.f)
    }
}

/// The iterator of `take`.
#[derive(Clone)]
pub struct Take<I> {
    pub(super) inner: I,
    pub(super) left: usize,
}

impl<I: Iterator> Iterator for Take<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        if self.left == 0 {
            return None;
        }
        self.left -= 1;
        self.inner.next()
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.inner.size_hint();
        (least.min(self.left), Some(most.unwrap_or(usize::MAX).min(self.left)))
    }
}
impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for Take<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        if self.left == 0 {
            return None;
        }
        let beyond = self.inner.len().saturating_sub(self.left);
        self.left -= 1;
        self.inner.nth_back(beyond)
    }
}
impl<I: ExactSizeIterator> ExactSizeIterator for Take<I> {}

/// The iterator of `skip`.
#[derive(Clone)]
pub struct Skip<I> {
    pub(super) inner: I,
    pub(super) to_skip: usize,
}

impl<I: Iterator> Iterator for Skip<I> {
    type Item = I::Item;
    fn __is_indexed(&self) -> bool {
        self.inner.__is_indexed()
    }
    fn next(&mut self) -> Option<I::Item> {
        self.inner.nth(crate::mem::take(&mut self.to_skip))
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.inner.size_hint();
        (least.saturating_sub(self.to_skip), most.map(|most| most.saturating_sub(self.to_skip)))
    }
}
impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for Skip<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        if self.inner.len() > self.to_skip { self.inner.next_back() } else { None }
    }
}
impl<I: ExactSizeIterator> ExactSizeIterator for Skip<I> {}

/// The iterator of `step_by`.
#[derive(Clone)]
pub struct StepBy<I> {
    pub(super) inner: I,
    pub(super) step: usize,
    /// How many values come before the next one to give.
    pub(super) to_skip: usize,
}

impl<I: Iterator> Iterator for StepBy<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        self.inner.nth(crate::mem::replace(&mut self.to_skip, self.step - 1))
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.inner.size_hint();
        let steps = |count: usize| count.saturating_sub(self.to_skip).div_ceil(self.step);
        (steps(least), most.map(steps))
    }
}
impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for StepBy<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        let after_next = self.inner.len().checked_sub(self.to_skip + 1)?;
        self.inner.nth_back(after_next % self.step)
    }
}
impl<I: ExactSizeIterator> ExactSizeIterator for StepBy<I> {}

/// The iterator of `take_while`.
#[derive(Clone)]
pub struct TakeWhile<I, P> {
    pub(super) inner: I,
    pub(super) predicate: P,
    pub(super) ended: bool,
}

impl<I: Iterator, P: FnMut(&I::Item) -> bool> Iterator for TakeWhile<I, P> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        if self.ended {
            return None;
        }
        let item = self.inner.next()?;
        self.ended = !(self.predicate)(&item);
        if self.ended { None } else { Some(item) }
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        if self.ended { super::exactly(0) } else { (0, self.inner.size_hint().1) }
    }
}

/// The iterator of `skip_while`.
#[derive(Clone)]
pub struct SkipWhile<I, P> {
    pub(super) inner: I,
    pub(super) predicate: P,
    pub(super) started: bool,
}

impl<I: Iterator, P: FnMut(&I::Item) -> bool> Iterator for SkipWhile<I, P> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        loop {
            let item = self.inner.next()?;
            self.started = self.started || !(self.predicate)(&item);
            if self.started {
                return Some(item);
            }
        }
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.inner.size_hint().1)
    }
}

/// The iterator of `map_while`.
#[derive(Clone)]
pub struct MapWhile<I, F> {
    pub(super) inner: I,
    pub(super) f: F,
}

impl<B, I: Iterator, F: FnMut(I::Item) -> Option<B>> Iterator for MapWhile<I, F> {
    type Item = B;
    fn next(&mut self) -> Option<B> {
        (self.f)(self.inner.next()?)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.inner.size_hint().1)
    }
}
