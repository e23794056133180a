//! Text in UTF-8.

mod pattern;
mod utf8;

pub use self::pattern::{Pattern, Split};
pub(crate) use self::utf8::width_at;
pub use self::utf8::{CharIndices, Chars, Utf8Error, from_utf8, from_utf8_mut, from_utf8_unchecked};

use crate::cmp::Ordering;
use crate::intrinsics::transmute;
use crate::iter::Copied;
use crate::ops::{Index, RangeBounds};
use crate::slice::{Iter, bounds_of};

/// A type that `parse` can read from text.
pub trait FromStr: Sized {
    type Err;
    /// Reads a value from `text`.
    fn from_str(text: &str) -> Result<Self, Self::Err>;
}

/// The iterator of `bytes`.
pub type Bytes<'a> = Copied<Iter<'a, u8>>;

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
        self.as_bytes().iter().copied()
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
    pub fn split_at(&self, mid: usize) -> (&str, &str) {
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
pub struct ParseBoolError;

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
