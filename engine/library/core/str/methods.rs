//! The usual methods and traits of text.

use super::{FromStr, Utf8Error, from_utf8};
use crate::cmp::Ordering;
use crate::intrinsics::transmute;
use crate::iter::Copied;
use crate::ops::{Index, IndexMut, RangeBounds};
use crate::slice::{Iter, bounds_of};

/// The iterator of `bytes`.
#[derive(Clone, Debug)]
pub struct Bytes<'a>(Copied<Iter<'a, u8>>);

impl Iterator for Bytes<'_> {
    type Item = u8;
    fn __is_indexed(&self) -> bool {
        true
    }
    fn next(&mut self) -> Option<u8> {
        self.0.next()
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}
impl DoubleEndedIterator for Bytes<'_> {
    fn next_back(&mut self) -> Option<u8> {
        self.0.next_back()
    }
}
impl ExactSizeIterator for Bytes<'_> {}
impl crate::iter::FusedIterator for Bytes<'_> {}

impl str {
    /// The text in these bytes, if they are UTF-8.
    pub const fn from_utf8(bytes: &[u8]) -> Result<&str, Utf8Error> {
        from_utf8(bytes)
    }
    /// The length in bytes.
    pub const fn len(&self) -> usize {
        self.as_bytes().len()
    }
    /// Whether there is no text.
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }
    /// The bytes.
    pub const fn as_bytes(&self) -> &[u8] {
        transmute(self)
    }
    /// A pointer to the first byte.
    pub const fn as_ptr(&self) -> *const u8 {
        self.as_bytes().as_ptr()
    }
    /// Each byte in turn.
    pub fn bytes(&self) -> Bytes<'_> {
        Bytes(self.as_bytes().iter().copied())
    }
    /// Reads a value, such as a number, from the text.
    pub fn parse<F: FromStr>(&self) -> Result<F, F::Err> {
        F::from_str(self)
    }
    /// Whether a character starts, or the text ends, at this byte.
    pub const fn is_char_boundary(&self, index: usize) -> bool {
        if index < self.len() { self.as_bytes()[index] & 0xc0 != 0x80 } else { index == self.len() }
    }
    /// A range of bytes, or `None` if it is out of bounds or cuts a character.
    pub fn get<R: RangeBounds<usize>>(&self, range: R) -> Option<&str> {
        let (start, end) = bounds_of(&range, self.len());
        if start <= end && self.is_char_boundary(start) && self.is_char_boundary(end) {
            Some(self.between(start, end))
        } else {
            None
        }
    }
    /// The text before the byte `mid`, and the rest.
    pub const fn split_at(&self, mid: usize) -> (&str, &str) {
        (&self[..mid], &self[mid..])
    }
    /// Whether all of the text is ASCII.
    pub const fn is_ascii(&self) -> bool {
        self.as_bytes().is_ascii()
    }
    /// Whether the two are equal but for ASCII case.
    pub const fn eq_ignore_ascii_case(&self, other: &str) -> bool {
        self.as_bytes().eq_ignore_ascii_case(other.as_bytes())
    }
    /// Changes ASCII letters to capitals.
    pub const fn make_ascii_uppercase(&mut self) {
        self.as_bytes().between(0, self.len()).make_ascii_uppercase()
    }
    /// Changes ASCII letters to their small forms.
    pub const fn make_ascii_lowercase(&mut self) {
        self.as_bytes().between(0, self.len()).make_ascii_lowercase()
    }

    /// The text between two bytes, which the caller has checked.
    pub(crate) const fn between<'a>(&self, start: usize, end: usize) -> &'a str {
        transmute(self.as_bytes().between(start, end))
    }
}

impl<R: RangeBounds<usize>> Index<R> for str {
    type Output = str;
    fn index(&self, range: R) -> &str {
        let (start, end) = bounds_of(&range, self.len());
        match self.get(start..end) {
            Some(part) => part,
            None => range_failed(self, start, end),
        }
    }
}

impl<R: RangeBounds<usize>> IndexMut<R> for str {
    fn index_mut(&mut self, range: R) -> &mut str {
        transmute(Index::index(&*self, range))
    }
}

fn range_failed(text: &str, start: usize, end: usize) -> ! {
    if start > text.len() {
        panic!("start byte index {} is out of bounds of `{}`", start, text)
    }
    if end > text.len() {
        panic!("end byte index {} is out of bounds of `{}`", end, text)
    }
    if start > end {
        panic!("begin > end ({} > {}) when slicing `{}`", start, end, text)
    }
    let (name, index) = if text.is_char_boundary(start) { ("end", end) } else { ("start", start) };
    let (first, c) = text.char_indices().rfind(|found| found.0 < index).unwrap();
    panic!(
        "{} byte index {} is not a char boundary; it is inside {:?} (bytes {}..{}) of `{}`",
        name,
        index,
        c,
        first,
        first + c.len_utf8(),
        text
    )
}

impl PartialEq for str {
    fn eq(&self, other: &str) -> bool {
        *self.as_bytes() == *other.as_bytes()
    }
}
impl Eq for str {}
impl PartialOrd for str {
    fn partial_cmp(&self, other: &str) -> Option<Ordering> {
        Some(Ord::cmp(self, other))
    }
}
impl Ord for str {
    fn cmp(&self, other: &str) -> Ordering {
        Ord::cmp(self.as_bytes(), other.as_bytes())
    }
}
impl Default for &str {
    fn default() -> Self {
        ""
    }
}
impl Default for &mut str {
    fn default() -> Self {
        transmute("")
    }
}
impl AsMut<str> for str {
    fn as_mut(&mut self) -> &mut str {
        self
    }
}
impl AsRef<str> for str {
    fn as_ref(&self) -> &str {
        self
    }
}
impl AsRef<[u8]> for str {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

/// Says that a text is neither `true` nor `false`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseBoolError;

__error!(ParseBoolError, "provided string was not `true` or `false`");

impl FromStr for bool {
    type Err = ParseBoolError;
    fn from_str(text: &str) -> Result<bool, ParseBoolError> {
        if text == "true" {
            Ok(true)
        } else if text == "false" {
            Ok(false)
        } else {
            Err(ParseBoolError)
        }
    }
}
