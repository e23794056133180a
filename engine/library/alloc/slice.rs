//! The methods of slices that need a heap.

pub use core::slice::*;

use crate::boxed::Box;
use crate::string::String;
use crate::vec::Vec;
use core::borrow::Borrow;
use core::cmp::Ordering;

/// A run of up to this many values is sorted by insertion, as in rustc's library.
const SHORT: usize = 20;

impl<T> [T] {
    /// A list with clones of the values.
    pub fn to_vec(&self) -> Vec<T>
    where
        T: Clone,
    {
        Vec::from(self)
    }
    /// A list that takes over the box's block.
    pub fn into_vec(self: Box<Self>) -> Vec<T> {
        Vec::from(self)
    }
    /// The values, `count` times over.
    pub fn repeat(&self, count: usize) -> Vec<T>
    where
        T: Copy,
    {
        let mut list = Vec::with_capacity(self.len().checked_mul(count).expect("capacity overflow"));
        while list.len() < self.len() * count {
            list.extend_from_slice(self)
        }
        list
    }
    /// The pieces, one after another.
    pub fn concat<Item: ?Sized>(&self) -> <Self as Concat<Item>>::Output
    where
        Self: Concat<Item>,
    {
        <Self as Concat<Item>>::concat(self)
    }
    /// The pieces, with `separator` between them.
    pub fn join<Separator>(&self, separator: Separator) -> <Self as Join<Separator>>::Output
    where
        Self: Join<Separator>,
    {
        <Self as Join<Separator>>::join(self, separator)
    }
    /// The older name of `join`.
    pub fn connect<Separator>(&self, separator: Separator) -> <Self as Join<Separator>>::Output
    where
        Self: Join<Separator>,
    {
        self.join(separator)
    }
    /// Sorts the values; equal ones keep their order.
    pub fn sort(&mut self)
    where
        T: Ord,
    {
        merge_sort(self, &mut |a: &T, b: &T| a < b)
    }
    /// Sorts the values by `compare`; equal ones keep their order.
    pub fn sort_by<F: FnMut(&T, &T) -> Ordering>(&mut self, mut compare: F) {
        merge_sort(self, &mut |a: &T, b: &T| compare(a, b).is_lt())
    }
    /// Sorts the values by their keys; equal ones keep their order.
    pub fn sort_by_key<K: Ord, F: FnMut(&T) -> K>(&mut self, mut key: F) {
        merge_sort(self, &mut |a: &T, b: &T| key(a) < key(b))
    }
    /// Like `sort_by_key`, and works out each key once.
    pub fn sort_by_cached_key<K: Ord, F: FnMut(&T) -> K>(&mut self, mut key: F) {
        if self.len() < 2 {
            return;
        }
        let mut keyed: Vec<(K, T)> = self.iter().map(|value| (key(value), core::intrinsics::read(value))).collect();
        keyed.sort_by(|a, b| K::cmp(&a.0, &b.0));
        for (slot, (_, value)) in self.iter_mut().zip(keyed) {
            core::intrinsics::write(slot, value)
        }
    }
}

impl [u8] {
    /// A copy with ASCII letters in capitals.
    pub fn to_ascii_uppercase(&self) -> Vec<u8> {
        self.iter().map(u8::to_ascii_uppercase).collect()
    }
    /// A copy with ASCII letters in small letters.
    pub fn to_ascii_lowercase(&self) -> Vec<u8> {
        self.iter().map(u8::to_ascii_lowercase).collect()
    }
}

fn merge_sort<T, F: FnMut(&T, &T) -> bool>(values: &mut [T], is_less: &mut F) {
    if values.len() <= SHORT {
        return values.__sort_by_insertion(|a, b| is_less(a, b));
    }
    let middle = values.len() / 2;
    merge_sort(&mut values[..middle], is_less);
    merge_sort(&mut values[middle..], is_less);
    merge(values, middle, is_less)
}

/// Joins two sorted runs by rotating, so that a small heap is not asked for room.
fn merge<T, F: FnMut(&T, &T) -> bool>(values: &mut [T], middle: usize, is_less: &mut F) {
    if middle == 0 || middle == values.len() || !is_less(&values[middle], &values[middle - 1]) {
        return;
    }
    let (left, right) = values.split_at(middle);
    let (staying, moving) = if left.len() >= right.len() {
        (left.len() / 2, right.partition_point(|value| is_less(value, &left[left.len() / 2])))
    } else {
        (left.partition_point(|value| !is_less(&right[right.len() / 2], value)), right.len() / 2)
    };
    values[staying..middle + moving].rotate_right(moving);
    let (low, high) = values.split_at_mut(staying + moving);
    merge(low, staying, is_less);
    merge(high, middle - staying, is_less)
}

#[doc(hidden)]
pub trait Concat<Item: ?Sized> {
    type Output;
    fn concat(pieces: &Self) -> Self::Output;
}

#[doc(hidden)]
pub trait Join<Separator> {
    type Output;
    fn join(pieces: &Self, separator: Separator) -> Self::Output;
}

impl<T: Clone, V: Borrow<[T]>> Concat<T> for [V] {
    type Output = Vec<T>;
    fn concat(pieces: &Self) -> Vec<T> {
        joined(pieces, |piece| <V as Borrow<[T]>>::borrow(piece), &[])
    }
}
impl<T: Clone, V: Borrow<[T]>> Join<&T> for [V] {
    type Output = Vec<T>;
    fn join(pieces: &Self, separator: &T) -> Vec<T> {
        joined(pieces, |piece| <V as Borrow<[T]>>::borrow(piece), from_ref(separator))
    }
}
impl<T: Clone, V: Borrow<[T]>> Join<&[T]> for [V] {
    type Output = Vec<T>;
    fn join(pieces: &Self, separator: &[T]) -> Vec<T> {
        joined(pieces, |piece| <V as Borrow<[T]>>::borrow(piece), separator)
    }
}
impl<S: Borrow<str>> Concat<str> for [S] {
    type Output = String;
    fn concat(pieces: &Self) -> String {
        <Self as Join<&str>>::join(pieces, "")
    }
}
impl<S: Borrow<str>> Join<&str> for [S] {
    type Output = String;
    fn join(pieces: &Self, separator: &str) -> String {
        let bytes = joined(pieces, |piece| <S as Borrow<str>>::borrow(piece).as_bytes(), separator.as_bytes());
        unsafe { String::from_utf8_unchecked(bytes) }
    }
}

fn joined<V, T: Clone>(pieces: &[V], view: impl Fn(&V) -> &[T], separator: &[T]) -> Vec<T> {
    let between = separator.len() * pieces.len().saturating_sub(1);
    let mut list = Vec::with_capacity(pieces.iter().fold(between, |len, piece| len + view(piece).len()));
    for (index, piece) in pieces.iter().enumerate() {
        if index > 0 {
            list.extend_from_slice(separator)
        }
        list.extend_from_slice(view(piece))
    }
    list
}
