//! The traits that an adapter has if its iterator has them.

use super::{Chain, Cloned, Copied, Cycle, Enumerate, Filter, FilterMap, FlatMap, Flatten, Fuse, FusedIterator};
use super::{Inspect, Map, Peekable, Rev, Skip, SkipWhile, Take, TakeWhile, Zip};
use crate::fmt::{self, Debug, Formatter};

macro_rules! adapters {
    ($($Name:ident $(<$F:ident>)? { $($label:literal $field:ident)* })*) => {$(
        impl<I: FusedIterator $(, $F)?> FusedIterator for $Name<I $(, $F)?> where Self: Iterator {}
        impl<I: Debug $(, $F)?> Debug for $Name<I $(, $F)?> {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                f.debug_struct(stringify!($Name)) $(.field($label, &self.$field))* .finish()
            }
        }
    )*};
}

// The labels are those of rustc's library.
adapters! {
    Cloned { "it" inner }
    Copied { "it" inner }
    Cycle { "orig" original "iter" current }
    Enumerate { "iter" inner "count" count }
    Filter<P> { "iter" inner }
    FilterMap<F> { "iter" inner }
    Inspect<F> { "iter" inner }
    Map<F> { "iter" inner }
    Rev { "iter" inner }
    Skip { "iter" inner "n" to_skip }
    SkipWhile<P> { "iter" inner "flag" started }
    Take { "iter" inner "n" left }
    TakeWhile<P> { "iter" inner "flag" ended }
}

impl<I: Iterator> FusedIterator for Fuse<I> {}
impl<I: FusedIterator> FusedIterator for Peekable<I> {}
impl<A: FusedIterator, B: FusedIterator> FusedIterator for Zip<A, B> {}
impl<A: FusedIterator, B: FusedIterator<Item = A::Item>> FusedIterator for Chain<A, B> {}
impl<I: FusedIterator> FusedIterator for Flatten<I> where I::Item: IntoIterator {}
impl<I: FusedIterator, U: IntoIterator, F: FnMut(I::Item) -> U> FusedIterator for FlatMap<I, U, F> {}

impl<I: Debug> Debug for Fuse<I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fuse").field("iter", &self.inner).finish()
    }
}
impl<I: Iterator + Debug> Debug for Peekable<I>
where
    I::Item: Debug,
{
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Peekable").field("iter", &self.inner).field("peeked", &self.peeked).finish()
    }
}

macro_rules! defaults {
    ($($Name:ident { $($field:ident: $value:expr),* })*) => {$(
        impl<I: Default> Default for $Name<I> {
            fn default() -> Self {
                $Name { $($field: $value),* }
            }
        }
    )*};
}
defaults! {
    Cloned { inner: I::default() }
    Copied { inner: I::default() }
    Enumerate { inner: I::default(), count: 0 }
    Fuse { inner: Some(I::default()) }
    Rev { inner: I::default() }
}

impl<A: Default, B: Default> Default for Chain<A, B> {
    fn default() -> Self {
        Chain { first: Fuse::default(), second: B::default() }
    }
}
impl<I: Iterator + Default> Default for Flatten<I>
where
    I::Item: IntoIterator,
{
    fn default() -> Self {
        I::default().flatten()
    }
}
