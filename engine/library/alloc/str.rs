//! The methods of `str` that need a heap.

pub use core::str::*;

use crate::boxed::Box;
use crate::string::String;
use crate::vec::{self, Vec};

fn text_of(bytes: Vec<u8>) -> String {
    unsafe { String::from_utf8_unchecked(bytes) }
}

fn in_case(text: &str, to_upper: bool) -> String {
    let mut bytes = vec::repeated(0, 3 * text.len());
    let length = core::char::change_case(text, to_upper, &mut bytes);
    bytes.truncate(length);
    bytes.shrink_to(text.len());
    text_of(bytes)
}

impl str {
    /// The text in capitals.
    pub fn to_uppercase(&self) -> String {
        in_case(self, true)
    }
    /// The text in small letters.
    pub fn to_lowercase(&self) -> String {
        in_case(self, false)
    }
    /// A copy with ASCII letters in capitals.
    pub fn to_ascii_uppercase(&self) -> String {
        text_of(self.as_bytes().to_ascii_uppercase())
    }
    /// A copy with ASCII letters in small letters.
    pub fn to_ascii_lowercase(&self) -> String {
        text_of(self.as_bytes().to_ascii_lowercase())
    }
    /// The text, `count` times over.
    pub fn repeat(&self, count: usize) -> String {
        text_of(self.as_bytes().repeat(count))
    }
    /// The text with `replacement` for each match.
    pub fn replace<P: Pattern>(&self, pattern: P, replacement: &str) -> String {
        self.replacen(pattern, replacement, usize::MAX)
    }
    /// The text with `replacement` for the first `count` matches.
    pub fn replacen<P: Pattern>(&self, pattern: P, replacement: &str, count: usize) -> String {
        let (mut text, mut done) = (String::new(), 0);
        for (start, found) in self.match_indices(pattern).take(count) {
            text.push_str(&self[done..start]);
            text.push_str(replacement);
            done = start + found.len()
        }
        text + &self[done..]
    }
    /// A `String` that takes over the box's block.
    pub fn into_string(self: Box<str>) -> String {
        String::from(self)
    }
    /// The bytes, in the same box.
    pub fn into_boxed_bytes(self: Box<str>) -> Box<[u8]> {
        Box::<[u8]>::from(self)
    }
}

/// The text in these bytes, which the caller promises are UTF-8.
pub unsafe fn from_boxed_utf8_unchecked(bytes: Box<[u8]>) -> Box<str> {
    core::intrinsics::transmute(bytes)
}
