//! Ranges that are `Copy`, since they are not iterators themselves.

use crate::fmt::{self, Debug, Formatter};
use crate::ops::range::Step;
use crate::ops::{self, Bound, RangeBounds};

/// The values from `start` to `last`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RangeInclusive<Idx> {
    pub start: Idx,
    pub last: Idx,
}

impl<Idx: PartialOrd> RangeInclusive<Idx> {
    /// Whether `item` lies in the range.
    pub fn contains<U: PartialOrd<Idx> + ?Sized>(&self, item: &U) -> bool
    where
        Idx: PartialOrd<U>,
    {
        self.start <= *item && *item <= self.last
    }
    /// Whether nothing lies in the range.
    pub fn is_empty(&self) -> bool {
        !(self.start <= self.last)
    }
}

impl<Idx: Step> RangeInclusive<Idx> {
    /// Each value in turn.
    pub fn iter(&self) -> RangeInclusiveIter<Idx> {
        RangeInclusiveIter(self.start..=self.last)
    }
}

impl<Idx: Step> IntoIterator for RangeInclusive<Idx> {
    type Item = Idx;
    type IntoIter = RangeInclusiveIter<Idx>;
    fn into_iter(self) -> RangeInclusiveIter<Idx> {
        self.iter()
    }
}
impl<T> RangeBounds<T> for RangeInclusive<T> {
    fn start_bound(&self) -> Bound<&T> {
        Bound::Included(&self.start)
    }
    fn end_bound(&self) -> Bound<&T> {
        Bound::Included(&self.last)
    }
}
impl<T> From<ops::RangeInclusive<T>> for RangeInclusive<T> {
    fn from(range: ops::RangeInclusive<T>) -> Self {
        assert!(
            matches!(RangeBounds::<T>::end_bound(&range), Bound::Included(_)),
            "attempted to convert from an exhausted `legacy::RangeInclusive` (unspecified behavior)"
        );
        let (start, last) = range.into_inner();
        RangeInclusive { start, last }
    }
}
impl<T> From<RangeInclusive<T>> for ops::RangeInclusive<T> {
    fn from(range: RangeInclusive<T>) -> Self {
        range.start..=range.last
    }
}
impl<T: Debug> Debug for RangeInclusive<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&(&self.start..=&self.last), f)
    }
}

/// The iterator of a `RangeInclusive`.
#[derive(Clone, Debug)]
pub struct RangeInclusiveIter<A>(ops::RangeInclusive<A>);

__wrapped_iterator!([A: Step] RangeInclusiveIter<A> => A; DoubleEnded Fused);
