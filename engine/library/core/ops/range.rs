//! The ranges that `..` makes, and counting through them.

use crate::fmt::{self, Debug, Formatter};
use crate::intrinsics::{wrapping_add, wrapping_sub};
use crate::iter::{FusedIterator, exactly};

/// `start..end`: without `end`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Range<Idx> {
    pub start: Idx,
    pub end: Idx,
}

/// `start..=end`: with `end`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RangeInclusive<Idx> {
    start: Idx,
    end: Idx,
    exhausted: bool,
}

/// `start..`: with no end.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RangeFrom<Idx> {
    pub start: Idx,
}

/// `..end`: everything before `end`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RangeTo<Idx> {
    pub end: Idx,
}

/// `..=end`: everything up to `end`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RangeToInclusive<Idx> {
    pub end: Idx,
}

/// `..`: everything.
#[derive(Clone, Copy, PartialEq, Eq, Default, Hash)]
pub struct RangeFull;

impl<Idx: PartialOrd> Range<Idx> {
    /// Whether `item` lies in the range.
    pub fn contains<U: PartialOrd<Idx> + ?Sized>(&self, item: &U) -> bool
    where
        Idx: PartialOrd<U>,
    {
        self.start <= *item && *item < self.end
    }
    /// Whether nothing lies in the range.
    pub fn is_empty(&self) -> bool {
        !(self.start < self.end)
    }
}

impl<Idx> RangeInclusive<Idx> {
    /// `start..=end`.
    pub const fn new(start: Idx, end: Idx) -> Self {
        RangeInclusive { start, end, exhausted: false }
    }
    /// The first value.
    pub const fn start(&self) -> &Idx {
        &self.start
    }
    /// The last value.
    pub const fn end(&self) -> &Idx {
        &self.end
    }
    /// The first and the last value.
    pub fn into_inner(self) -> (Idx, Idx) {
        (self.start, self.end)
    }
}

impl<Idx: PartialOrd> RangeInclusive<Idx> {
    /// Whether `item` lies in the range.
    pub fn contains<U: PartialOrd<Idx> + ?Sized>(&self, item: &U) -> bool
    where
        Idx: PartialOrd<U>,
    {
        !self.exhausted && self.start <= *item && *item <= self.end
    }
    /// Whether nothing lies in the range.
    pub fn is_empty(&self) -> bool {
        self.exhausted || !(self.start <= self.end)
    }
}

impl<Idx: PartialOrd> RangeFrom<Idx> {
    /// Whether `item` lies in the range.
    pub fn contains<U: PartialOrd<Idx> + ?Sized>(&self, item: &U) -> bool
    where
        Idx: PartialOrd<U>,
    {
        self.start <= *item
    }
}

impl<Idx: PartialOrd> RangeTo<Idx> {
    /// Whether `item` lies in the range.
    pub fn contains<U: PartialOrd<Idx> + ?Sized>(&self, item: &U) -> bool
    where
        Idx: PartialOrd<U>,
    {
        *item < self.end
    }
}

impl<Idx: PartialOrd> RangeToInclusive<Idx> {
    /// Whether `item` lies in the range.
    pub fn contains<U: PartialOrd<Idx> + ?Sized>(&self, item: &U) -> bool
    where
        Idx: PartialOrd<U>,
    {
        *item <= self.end
    }
}

/// One end of a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bound<T> {
    Included(T),
    Excluded(T),
    Unbounded,
}

impl<T> Bound<T> {
    /// Borrows the value.
    pub fn as_ref(&self) -> Bound<&T> {
        match self {
            Bound::Included(value) => Bound::Included(value),
            Bound::Excluded(value) => Bound::Excluded(value),
            Bound::Unbounded => Bound::Unbounded,
        }
    }
    /// Passes the value through `f`.
    pub fn map<U, F: FnOnce(T) -> U>(self, f: F) -> Bound<U> {
        match self {
            Bound::Included(value) => Bound::Included(f(value)),
            Bound::Excluded(value) => Bound::Excluded(f(value)),
            Bound::Unbounded => Bound::Unbounded,
        }
    }
}

impl<T: Clone> Bound<&T> {
    /// Clones the borrowed value.
    pub fn cloned(self) -> Bound<T> {
        self.map(T::clone)
    }
}

/// Any kind of range.
pub trait RangeBounds<T: ?Sized> {
    /// Where the range starts.
    fn start_bound(&self) -> Bound<&T>;
    /// Where the range ends.
    fn end_bound(&self) -> Bound<&T>;
    /// Whether `item` lies in the range.
    fn contains<U: PartialOrd<T> + ?Sized>(&self, item: &U) -> bool
    where
        T: PartialOrd<U>,
    {
        let has_started = match self.start_bound() {
            Bound::Included(start) => *start <= *item,
            Bound::Excluded(before) => *before < *item,
            Bound::Unbounded => true,
        };
        has_started
            && match self.end_bound() {
                Bound::Included(last) => *item <= *last,
                Bound::Excluded(end) => *item < *end,
                Bound::Unbounded => true,
            }
    }
}

macro_rules! bounds {
    ($($Range:ident: $Start:ident $(($start:ident))?, $dots:literal, $End:ident $(($end:ident))?;)*) => {$(
        impl<T> RangeBounds<T> for $Range<T> {
            fn start_bound(&self) -> Bound<&T> {
                Bound::$Start $((&self.$start))?
            }
            fn end_bound(&self) -> Bound<&T> {
                Bound::$End $((&self.$end))?
            }
        }
        impl<T> RangeBounds<T> for $Range<&T> {
            fn start_bound(&self) -> Bound<&T> {
                Bound::$Start $((self.$start))?
            }
            fn end_bound(&self) -> Bound<&T> {
                Bound::$End $((self.$end))?
            }
        }
        impl<T: Debug> Debug for $Range<T> {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                $(Debug::fmt(&self.$start, f)?;)?
                f.write_str($dots)?;
                $(Debug::fmt(&self.$end, f)?;)?
                Ok(())
            }
        }
    )*};
}

bounds! {
    Range: Included(start), "..", Excluded(end);
    RangeFrom: Included(start), "..", Unbounded;
    RangeTo: Unbounded, "..", Excluded(end);
    RangeToInclusive: Unbounded, "..=", Included(end);
}

impl<T> RangeBounds<T> for RangeInclusive<T> {
    fn start_bound(&self) -> Bound<&T> {
        Bound::Included(&self.start)
    }
    fn end_bound(&self) -> Bound<&T> {
        if self.exhausted { Bound::Excluded(&self.end) } else { Bound::Included(&self.end) }
    }
}
impl<T> RangeBounds<T> for RangeInclusive<&T> {
    fn start_bound(&self) -> Bound<&T> {
        Bound::Included(self.start)
    }
    fn end_bound(&self) -> Bound<&T> {
        Bound::Included(self.end)
    }
}
impl<T: Debug> Debug for RangeInclusive<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.start, f)?;
        f.write_str("..=")?;
        Debug::fmt(&self.end, f)?;
        if self.exhausted { f.write_str(" (exhausted)") } else { Ok(()) }
    }
}

impl<T> RangeBounds<T> for (Bound<T>, Bound<T>) {
    fn start_bound(&self) -> Bound<&T> {
        self.0.as_ref()
    }
    fn end_bound(&self) -> Bound<&T> {
        self.1.as_ref()
    }
}
impl<'a, T: ?Sized + 'a> RangeBounds<T> for (Bound<&'a T>, Bound<&'a T>) {
    fn start_bound(&self) -> Bound<&T> {
        self.0
    }
    fn end_bound(&self) -> Bound<&T> {
        self.1
    }
}

impl<T: ?Sized> RangeBounds<T> for RangeFull {
    fn start_bound(&self) -> Bound<&T> {
        Bound::Unbounded
    }
    fn end_bound(&self) -> Bound<&T> {
        Bound::Unbounded
    }
}
impl Debug for RangeFull {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

/// A type that a range can count through. All by value, which keeps a `for` loop short.
pub trait Step: Copy {
    fn is_before(self, other: Self) -> bool;
    /// Panics on overflow.
    fn checked_successor(self) -> Self;
    fn successor(self) -> Self;
    fn predecessor(self) -> Self;
    /// The value `count` steps on, if there is one.
    fn forward(self, count: usize) -> Option<Self>;
    /// How many steps lead to `end`, which must not be before this value.
    fn distance_to(self, end: Self) -> u128;
}

macro_rules! steps {
    ($($t:ident)*) => {$(
        impl Step for $t {
            fn is_before(self, other: Self) -> bool {
                self < other
            }
            fn checked_successor(self) -> Self {
                self + 1
            }
            fn successor(self) -> Self {
                wrapping_add(self, 1)
            }
            fn predecessor(self) -> Self {
                wrapping_sub(self, 1)
            }
            fn forward(self, count: usize) -> Option<Self> {
                let value = wrapping_add(self, count as Self);
                if value >= self && self.abs_diff(value) as usize == count { Some(value) } else { None }
            }
            fn distance_to(self, end: Self) -> u128 {
                self.abs_diff(end) as u128
            }
        }
    )*};
}
steps!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

// The surrogates, from 0xd800 to 0xdfff, are not characters.
impl Step for char {
    fn is_before(self, other: char) -> bool {
        self < other
    }
    fn checked_successor(self) -> char {
        self.successor()
    }
    fn successor(self) -> char {
        char::from_u32(self as u32 + 1).unwrap_or('\u{e000}')
    }
    fn predecessor(self) -> char {
        char::from_u32(self as u32 - 1).unwrap_or('\u{d7ff}')
    }
    fn forward(self, count: usize) -> Option<char> {
        (0..count).try_fold(self, |c, _| (c < char::MAX).then(|| c.successor()))
    }
    fn distance_to(self, end: char) -> u128 {
        let surrogates = if self < '\u{e000}' && end >= '\u{e000}' { 0x800 } else { 0 };
        (end as u32 - self as u32 - surrogates) as u128
    }
}

fn count_hint(count: u128) -> (usize, Option<usize>) {
    if count > usize::MAX as u128 { (usize::MAX, None) } else { exactly(count as usize) }
}

impl<A: Step> Iterator for Range<A> {
    type Item = A;
    fn __is_indexed(&self) -> bool {
        crate::mem::size_of::<A>() <= 4
    }
    fn next(&mut self) -> Option<A> {
        let value = self.start;
        if value.is_before(self.end) {
            self.start = value.successor();
            Some(value)
        } else {
            None
        }
    }
    fn nth(&mut self, n: usize) -> Option<A> {
        if !self.start.is_before(self.end) {
            return None;
        }
        self.start = match self.start.forward(n) {
            Some(value) if value.is_before(self.end) => value,
            _ => self.end,
        };
        self.next()
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        count_hint(if self.start.is_before(self.end) { self.start.distance_to(self.end) } else { 0 })
    }
}

impl<A: Step> DoubleEndedIterator for Range<A> {
    fn next_back(&mut self) -> Option<A> {
        if !self.start.is_before(self.end) {
            return None;
        }
        self.end = self.end.predecessor();
        Some(self.end)
    }
}

impl<A: Step> Iterator for RangeInclusive<A> {
    type Item = A;
    fn next(&mut self) -> Option<A> {
        let value = self.start;
        if value.is_before(self.end) {
            self.start = value.successor();
        } else if self.exhausted || self.end.is_before(value) {
            return None;
        } else {
            self.exhausted = true;
        }
        Some(value)
    }
    fn nth(&mut self, n: usize) -> Option<A> {
        match self.start.forward(n) {
            Some(value) if !self.end.is_before(value) => self.start = value,
            _ if self.end.is_before(self.start) => {}
            _ => *self = RangeInclusive { start: self.end, end: self.end, exhausted: true },
        }
        self.next()
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        if self.exhausted || self.end.is_before(self.start) {
            return exactly(0);
        }
        count_hint(self.start.distance_to(self.end).saturating_add(1))
    }
}

impl<A: Step> DoubleEndedIterator for RangeInclusive<A> {
    fn next_back(&mut self) -> Option<A> {
        let value = self.end;
        if !self.start.is_before(value) {
            return self.next();
        }
        self.end = value.predecessor();
        Some(value)
    }
}

macro_rules! exact_sizes {
    ($Range:ident: $($t:ident)*) => {$(
        impl ExactSizeIterator for $Range<$t> {}
    )*};
}
exact_sizes!(Range: u8 u16 u32 usize i8 i16 i32 isize);
exact_sizes!(RangeInclusive: u8 u16 i8 i16);

impl<A: Step> FusedIterator for Range<A> {}
impl<A: Step> FusedIterator for RangeInclusive<A> {}
impl<A: Step> FusedIterator for RangeFrom<A> {}

impl<A: Step> Iterator for RangeFrom<A> {
    type Item = A;
    fn next(&mut self) -> Option<A> {
        let value = self.start;
        self.start = value.checked_successor();
        Some(value)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}
