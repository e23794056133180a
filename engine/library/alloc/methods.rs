//! The methods that `alloc` adds to slices and `str`. Here they come from traits in the prelude.

use crate::string::String;
use crate::vec::{self, Vec};
use core::borrow::Borrow;
use core::cmp::Ordering;
use core::str::Pattern;

/// Makes an owned value from a borrowed one.
pub trait ToOwned {
    type Owned;
    /// A `String` for a `str`, a `Vec` for a slice, or else a clone.
    fn to_owned(&self) -> Self::Owned;
}

impl<T: Clone> ToOwned for T {
    type Owned = T;
    fn to_owned(&self) -> T {
        T::clone(self)
    }
}
impl ToOwned for str {
    type Owned = String;
    fn to_owned(&self) -> String {
        String::from(self)
    }
}
impl<T: Clone> ToOwned for [T] {
    type Owned = Vec<T>;
    fn to_owned(&self) -> Vec<T> {
        Vec::from(self)
    }
}

/// What `std` adds to slices.
pub trait SliceMethods<T>: AsRef<[T]> + AsMut<[T]> {
    /// A list with clones of the values.
    fn to_vec(&self) -> Vec<T>
    where
        T: Clone,
    {
        Vec::from(self.as_ref())
    }
    /// The texts, with `separator` between them.
    fn join(&self, separator: &str) -> String
    where
        T: Borrow<str>,
    {
        let mut joined = String::new();
        for (index, piece) in self.as_ref().iter().enumerate() {
            joined.push_str(if index > 0 { separator } else { "" });
            joined.push_str(<T as Borrow<str>>::borrow(piece));
        }
        joined
    }
    /// Sorts the values; equal ones keep their order.
    fn sort(&mut self)
    where
        T: Ord,
    {
        self.sort_by(T::cmp)
    }
    /// Sorts the values by their keys; equal ones keep their order.
    fn sort_by_key<K: Ord, F: FnMut(&T) -> K>(&mut self, mut key: F) {
        self.sort_by(|a, b| K::cmp(&key(a), &key(b)))
    }
    /// Sorts the values by `compare`; equal ones keep their order.
    fn sort_by<F: FnMut(&T, &T) -> Ordering>(&mut self, mut compare: F) {
        self.as_mut().__sort_by_insertion(|a, b| compare(a, b).is_lt())
    }
}

impl<T> SliceMethods<T> for [T] {}

#[native]
fn change_case(text: &str, to_upper: bool, buffer: &mut [u8]) -> usize;

fn in_case(text: &str, to_upper: bool) -> String {
    let mut bytes = vec::repeated(0, 3 * text.len());
    let length = change_case(text, to_upper, &mut bytes);
    bytes.truncate(length);
    String::from_utf8(bytes).unwrap()
}

/// What `std` adds to `str`.
pub trait StrMethods: AsRef<str> {
    /// The text in capitals.
    fn to_uppercase(&self) -> String {
        in_case(self.as_ref(), true)
    }
    /// The text in small letters.
    fn to_lowercase(&self) -> String {
        in_case(self.as_ref(), false)
    }
    /// The text, `count` times over.
    fn repeat(&self, count: usize) -> String {
        core::iter::repeat_n(self.as_ref(), count).collect()
    }
    /// The text with `replacement` for each match.
    fn replace<P: Pattern>(&self, pattern: P, replacement: &str) -> String {
        self.as_ref().split(pattern).collect::<Vec<&str>>().join(replacement)
    }
}

impl StrMethods for str {}
