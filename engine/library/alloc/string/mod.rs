//! Text that grows.

#[adds_methods(String)]
mod decode;
#[adds_methods(String)]
mod edit;
mod traits;

pub use self::decode::{FromUtf8Error, FromUtf16Error};
pub use self::edit::Drain;

use crate::boxed::Box;
use crate::heap;
use crate::vec::Vec;
use core::{fmt, str};

/// Text on the heap. It also has all the methods of a `str`.
#[derive(Default)]
pub struct String {
    bytes: Vec<u8>,
}

/// The error of reading a `String` from text, which cannot fail.
pub type ParseError = core::convert::Infallible;

impl String {
    /// An empty text.
    pub const fn new() -> Self {
        String { bytes: Vec::new() }
    }
    /// An empty text with room for so many bytes.
    pub fn with_capacity(capacity: usize) -> Self {
        String { bytes: Vec::with_capacity(capacity) }
    }
    /// The text in these bytes, which the caller promises are UTF-8.
    pub unsafe fn from_utf8_unchecked(bytes: Vec<u8>) -> Self {
        String { bytes }
    }
    /// A text that owns this block, with `len` bytes in it.
    pub unsafe fn from_raw_parts(start: *mut u8, len: usize, capacity: usize) -> Self {
        String { bytes: Vec::from_raw_parts(start, len, capacity) }
    }
    /// Gives up the block, as its start, the length and the capacity.
    pub fn into_raw_parts(self) -> (*mut u8, usize, usize) {
        self.bytes.into_raw_parts()
    }
    /// The bytes.
    pub const fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
    /// The text in a block that just fits it.
    pub fn into_boxed_str(self) -> Box<str> {
        Box::from(self)
    }
    /// The text.
    pub const fn as_str(&self) -> &str {
        core::intrinsics::transmute(self.bytes.as_slice())
    }
    /// The text, mutably.
    pub const fn as_mut_str(&mut self) -> &mut str {
        core::intrinsics::transmute(self.bytes.as_mut_slice())
    }
    /// Borrows the bytes.
    pub const fn as_bytes(&self) -> &[u8] {
        self.bytes.as_slice()
    }
    /// The bytes, which the caller must leave as UTF-8.
    pub const unsafe fn as_mut_vec(&mut self) -> &mut Vec<u8> {
        &mut self.bytes
    }
    /// The number of bytes.
    pub const fn len(&self) -> usize {
        self.bytes.len()
    }
    /// Whether there is no text.
    pub const fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }
    /// Adds text at the end.
    pub fn push_str(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes())
    }
    /// Adds a character at the end.
    pub fn push(&mut self, c: char) {
        self.push_str(c.encode_utf8(&mut [0u8; 4]))
    }
    /// Removes all the text.
    pub fn clear(&mut self) {
        self.bytes.clear()
    }
    /// Keeps the text for ever.
    pub fn leak<'a>(self) -> &'a mut str {
        core::intrinsics::transmute(self.bytes.leak())
    }

    heap::room_in!(bytes);
}

/// Anything that `{}` can show.
pub trait ToString {
    /// What `{}` would show.
    fn to_string(&self) -> String;
}

impl<T: fmt::Display + ?Sized> ToString for T {
    fn to_string(&self) -> String {
        format(format_args!("{}", self))
    }
}

/// The text of a message.
#[doc(hidden)]
pub fn format(message: fmt::Arguments<'_>) -> String {
    let mut text = String::new();
    fmt::write(&mut text, message)
        .expect("a formatting trait implementation returned an error when the underlying stream did not");
    text
}
