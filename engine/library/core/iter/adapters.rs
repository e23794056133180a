//! Iterators that give one value for each value of another.

/// The iterator of `map`.
#[derive(Clone)]
pub struct Map<I, F> {
    pub(super) inner: I,
    pub(super) f: F,
}

impl<B, I: Iterator, F: FnMut(I::Item) -> B> Iterator for Map<I, F> {
    type Item = B;
    fn __is_indexed(&self) -> bool {
        self.inner.__is_indexed()
    }
    fn next(&mut self) -> Option<B> {
        Some((self.f)(self.inner.next()?))
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.inner.size_hint()
    }
}
impl<B, I: DoubleEndedIterator, F: FnMut(I::Item) -> B> DoubleEndedIterator for Map<I, F> {
    fn next_back(&mut self) -> Option<B> {
        Some((self.f)(self.inner.next_back()?))
    }
}
impl<B, I: ExactSizeIterator, F: FnMut(I::Item) -> B> ExactSizeIterator for Map<I, F> {
    fn len(&self) -> usize {
        self.inner.len()
    }
}

/// The iterator of `enumerate`.
#[derive(Clone)]
pub struct Enumerate<I> {
    pub(super) inner: I,
    pub(super) count: usize,
}

impl<I: Iterator> Iterator for Enumerate<I> {
    type Item = (usize, I::Item);
    fn __is_indexed(&self) -> bool {
        self.inner.__is_indexed()
    }
    fn next(&mut self) -> Option<(usize, I::Item)> {
        let item = self.inner.next()?;
        let index = self.count;
        self.count = index + 1;
        Some((index, item))
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.inner.size_hint()
    }
}
impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for Enumerate<I> {
    fn next_back(&mut self) -> Option<(usize, I::Item)> {
        let item = self.inner.next_back()?;
        Some((self.count + self.inner.len(), item))
    }
}
impl<I: ExactSizeIterator> ExactSizeIterator for Enumerate<I> {
    fn len(&self) -> usize {
        self.inner.len()
    }
}

/// The iterator of `rev`.
#[derive(Clone)]
pub struct Rev<I> {
    pub(super) inner: I,
}

impl<I: DoubleEndedIterator> Iterator for Rev<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        self.inner.next_back()
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.inner.size_hint()
    }
}
impl<I: DoubleEndedIterator> DoubleEndedIterator for Rev<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        self.inner.next()
    }
}
impl<I: DoubleEndedIterator + ExactSizeIterator> ExactSizeIterator for Rev<I> {
    fn len(&self) -> usize {
        self.inner.len()
    }
}

macro_rules! duplicating {
    ($(#[$help:meta])* $Name:ident $Trait:ident $method:ident) => {
        $(#[$help])*
        #[derive(Clone)]
        pub struct $Name<I> {
            pub(super) inner: I,
        }

        impl<'a, T: $Trait, I: Iterator<Item = &'a T>> Iterator for $Name<I> {
            type Item = T;
            fn __is_indexed(&self) -> bool {
                self.inner.__is_indexed()
            }
            fn next(&mut self) -> Option<T> {
                self.inner.next().$method()
            }
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.inner.size_hint()
            }
        }
        impl<'a, T: $Trait, I: DoubleEndedIterator<Item = &'a T>> DoubleEndedIterator for $Name<I> {
            fn next_back(&mut self) -> Option<T> {
                self.inner.next_back().$method()
            }
        }
        impl<'a, T: $Trait, I: ExactSizeIterator<Item = &'a T>> ExactSizeIterator for $Name<I> {
            fn len(&self) -> usize {
                self.inner.len()
            }
        }
    };
}

duplicating! {
    /// The iterator of `copied`.
    Copied Copy copied
}
duplicating! {
    /// The iterator of `cloned`.
    Cloned Clone cloned
}

/// The iterator of `inspect`.
#[derive(Clone)]
pub struct Inspect<I, F> {
    pub(super) inner: I,
    pub(super) f: F,
}

impl<I: Iterator, F: FnMut(&I::Item)> Iterator for Inspect<I, F> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        self.inner.next().inspect(&mut self.f)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.inner.size_hint()
    }
}
impl<I: DoubleEndedIterator, F: FnMut(&I::Item)> DoubleEndedIterator for Inspect<I, F> {
    fn next_back(&mut self) -> Option<I::Item> {
        self.inner.next_back().inspect(&mut self.f)
    }
}

impl<I: ExactSizeIterator, F: FnMut(&I::Item)> ExactSizeIterator for Inspect<I, F> {}

/// The iterator of `scan`.
#[derive(Clone)]
pub struct Scan<I, S, F> {
    pub(super) inner: I,
    pub(super) state: S,
    pub(super) f: F,
}

impl<B, I: Iterator, S, F: FnMut(&mut S, I::Item) -> Option<B>> Iterator for Scan<I, S, F> {
    type Item = B;
    fn next(&mut self) -> Option<B> {
        let item = self.inner.next()?;
        (self.f)(&mut self.state, item)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, self.inner.size_hint().1)
    }
}

/// The iterator of `fuse`.
#[derive(Clone)]
pub struct Fuse<I> {
    pub(super) inner: Option<I>,
}

impl<I: Iterator> Iterator for Fuse<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        let item = self.inner.as_mut()?.next();
        if item.is_none() {
            self.inner = None
        }
        item
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.inner.as_ref().map_or(super::exactly(0), I::size_hint)
    }
}
impl<I: DoubleEndedIterator> DoubleEndedIterator for Fuse<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        self.inner.as_mut()?.next_back()
    }
}

impl<I: ExactSizeIterator> ExactSizeIterator for Fuse<I> {}

/// The iterator of `peekable`.
pub struct Peekable<I: Iterator> {
    pub(super) inner: I,
    pub(super) peeked: Option<Option<I::Item>>,
}

impl<I: Iterator> Peekable<I> {
    /// Borrows the next value without taking it.
    pub fn peek(&mut self) -> Option<&I::Item> {
        let inner = &mut self.inner;
        self.peeked.get_or_insert_with(|| inner.next()).as_ref()
    }
    /// Takes the next value only if it passes `predicate`.
    pub fn next_if(&mut self, predicate: impl FnOnce(&I::Item) -> bool) -> Option<I::Item> {
        if predicate(self.peek()?) { self.next() } else { None }
    }
    /// Takes the next value only if it is `expected`.
    pub fn next_if_eq<T: ?Sized>(&mut self, expected: &T) -> Option<I::Item>
    where
        I::Item: PartialEq<T>,
    {
        self.next_if(|item| *item == *expected)
    }
    /// Borrows the next value mutably, without taking it.
    pub fn peek_mut(&mut self) -> Option<&mut I::Item> {
        self.peek();
        self.peeked.as_mut()?.as_mut()
    }
    /// Passes the next value through `f`, which may give it back as an `Err`.
    pub fn next_if_map<R>(&mut self, f: impl FnOnce(I::Item) -> Result<R, I::Item>) -> Option<R> {
        self.peeked = Some(match self.next().map(f) {
            Some(Ok(result)) => return Some(result),
            Some(Err(item)) => Some(item),
            None => None,
        });
        None
    }
    /// Takes the next value only if `f` makes something of it.
    pub fn next_if_map_mut<R>(&mut self, f: impl FnOnce(&mut I::Item) -> Option<R>) -> Option<R> {
        self.next_if_map(|mut item| f(&mut item).ok_or(item))
    }
}

impl<I: Iterator> Iterator for Peekable<I> {
    type Item = I::Item;
    fn next(&mut self) -> Option<I::Item> {
        match self.peeked.take() {
            Some(item) => item,
            None => self.inner.next(),
        }
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        match &self.peeked {
            Some(None) => super::exactly(0),
            peeked => super::sum_of_hints(super::exactly(peeked.is_some() as usize), self.inner.size_hint()),
        }
    }
}
impl<I: DoubleEndedIterator> DoubleEndedIterator for Peekable<I> {
    fn next_back(&mut self) -> Option<I::Item> {
        match &mut self.peeked {
            Some(None) => None,
            Some(peeked) => self.inner.next_back().or_else(|| peeked.take()),
            None => self.inner.next_back(),
        }
    }
}
impl<I: ExactSizeIterator> ExactSizeIterator for Peekable<I> {}
impl<I: Iterator + Clone> Clone for Peekable<I>
where
    I::Item: Clone,
{
    fn clone(&self) -> Self {
        Peekable { inner: self.inner.clone(), peeked: self.peeked.clone() }
    }
}
