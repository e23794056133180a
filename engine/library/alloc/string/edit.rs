//! Changing a text in the middle.

use super::String;
use crate::vec;
use core::ops::RangeBounds;
use core::{fmt, slice};

impl String {
    /// Takes the last character.
    pub fn pop(&mut self) -> Option<char> {
        let (index, c) = self.char_indices().next_back()?;
        self.bytes.truncate(index);
        Some(c)
    }
    /// Keeps only the first `new_len` bytes.
    pub fn truncate(&mut self, new_len: usize) {
        if new_len <= self.len() {
            assert!(self.is_char_boundary(new_len));
            self.bytes.truncate(new_len)
        }
    }
    /// Adds a character at a byte.
    pub fn insert(&mut self, idx: usize, c: char) {
        self.insert_str(idx, c.encode_utf8(&mut [0u8; 4]))
    }
    /// Adds text at a byte.
    pub fn insert_str(&mut self, idx: usize, text: &str) {
        assert!(self.is_char_boundary(idx));
        self.bytes.open_gap(idx, text.len());
        unsafe { core::ptr::copy(text.as_ptr(), self.bytes.slot(idx), text.len()) }
    }
    /// Takes the character at a byte.
    pub fn remove(&mut self, index: usize) -> char {
        let c = self[index..].chars().next().expect("cannot remove a char from the end of a string");
        self.bytes.drain(index..index + c.len_utf8());
        c
    }
    /// Keeps only the characters that pass `keep`.
    pub fn retain<F: FnMut(char) -> bool>(&mut self, mut keep: F) {
        let (mut index, mut kept) = (0, 0);
        while let Some(c) = self[index..].chars().next() {
            if keep(c) {
                self.bytes.copy_within(index..index + c.len_utf8(), kept);
                kept += c.len_utf8()
            }
            index += c.len_utf8()
        }
        self.bytes.truncate(kept)
    }
    /// Takes the text from a byte on.
    #[must_use]
    pub fn split_off(&mut self, at: usize) -> String {
        assert!(self.is_char_boundary(at));
        String { bytes: self.bytes.split_off(at) }
    }
    /// Takes a range of bytes out, and iterates over its characters.
    pub fn drain<R: RangeBounds<usize>>(&mut self, range: R) -> Drain<'_> {
        let (start, end) = self.whole_characters(range);
        Drain(self.bytes.drain(start..end))
    }
    /// Puts `text` in the place of a range of bytes.
    pub fn replace_range<R: RangeBounds<usize>>(&mut self, range: R, text: &str) {
        let (start, end) = slice::checked_bounds(&range, self.len());
        assert!(self.is_char_boundary(start), "start of range should be a character boundary");
        assert!(self.is_char_boundary(end), "end of range should be a character boundary");
        self.bytes.splice(start..end, text.bytes());
    }
    /// Adds a copy of a range of its own bytes at the end.
    pub fn extend_from_within<R: RangeBounds<usize>>(&mut self, range: R) {
        let (start, end) = self.whole_characters(range);
        self.bytes.extend_from_within(start..end)
    }

    fn whole_characters(&self, range: impl RangeBounds<usize>) -> (usize, usize) {
        let (start, end) = slice::checked_bounds(&range, self.len());
        assert!(self.is_char_boundary(start));
        assert!(self.is_char_boundary(end));
        (start, end)
    }
}

/// The characters that `drain` takes out.
pub struct Drain<'a>(vec::Drain<'a, u8>);

impl Drain<'_> {
    /// The text that is left.
    pub fn as_str(&self) -> &str {
        core::intrinsics::transmute(self.0.as_slice())
    }
}

impl Iterator for Drain<'_> {
    type Item = char;
    fn next(&mut self) -> Option<char> {
        self.as_str().chars().next().inspect(|c| drop(self.0.nth(c.len_utf8() - 1)))
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.as_str().chars().size_hint()
    }
}
impl DoubleEndedIterator for Drain<'_> {
    fn next_back(&mut self) -> Option<char> {
        self.as_str().chars().next_back().inspect(|c| drop(self.0.nth_back(c.len_utf8() - 1)))
    }
}
impl fmt::Debug for Drain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Drain").field(&self.as_str()).finish()
    }
}
