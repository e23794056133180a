//! Text that grows.

use crate::vec::Vec;
use core::borrow::Borrow;
use core::cmp::Ordering;
use core::convert::Infallible;
use core::fmt;
use core::ops::{Add, AddAssign, Deref};
use core::str::{self, FromStr, Utf8Error};

/// Text on the heap. It also has all the methods of a `str`.
#[derive(Clone, Default)]
pub struct String {
    bytes: Vec<u8>,
}

/// Says that bytes are not UTF-8.
pub struct FromUtf8Error(Vec<u8>, Utf8Error);

impl String {
    /// An empty text.
    pub const fn new() -> Self {
        String { bytes: Vec::new() }
    }
    /// An empty text with room for so many bytes.
    pub fn with_capacity(capacity: usize) -> Self {
        String { bytes: Vec::with_capacity(capacity) }
    }
    /// The text in these bytes, if they are UTF-8.
    pub fn from_utf8(bytes: Vec<u8>) -> Result<Self, FromUtf8Error> {
        match str::from_utf8(&bytes) {
            Ok(_) => Ok(String { bytes }),
            Err(error) => Err(FromUtf8Error(bytes, error)),
        }
    }
    /// The bytes.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
    /// The text.
    pub fn as_str(&self) -> &str {
        unsafe { str::from_utf8_unchecked(&self.bytes) }
    }
    /// The number of bytes.
    pub fn len(&self) -> usize {
        self.bytes.len()
    }
    /// Whether there is no text.
    pub fn is_empty(&self) -> bool {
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
    /// Removes all the text.
    pub fn clear(&mut self) {
        self.bytes.clear()
    }
    /// Keeps the text for ever.
    pub fn leak<'a>(self) -> &'a mut str {
        core::intrinsics::transmute(self.bytes.leak())
    }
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

#[doc(hidden)]
pub fn format(message: fmt::Arguments<'_>) -> String {
    let mut text = String::new();
    fmt::write(&mut text, message)
        .expect("a formatting trait implementation returned an error when the underlying stream did not");
    text
}

impl Deref for String {
    type Target = str;
    fn deref(&self) -> &str {
        self.as_str()
    }
}
impl AsRef<str> for String {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}
impl Borrow<str> for String {
    fn borrow(&self) -> &str {
        self.as_str()
    }
}
impl fmt::Write for String {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        Ok(self.push_str(text))
    }
}
impl fmt::Display for String {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
impl fmt::Debug for String {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}
impl From<&str> for String {
    fn from(text: &str) -> Self {
        String { bytes: Vec::from(text.as_bytes()) }
    }
}
impl From<&String> for String {
    fn from(text: &String) -> Self {
        text.clone()
    }
}
impl From<char> for String {
    fn from(c: char) -> Self {
        c.to_string()
    }
}
impl FromStr for String {
    type Err = Infallible;
    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(String::from(text))
    }
}
impl Add<&str> for String {
    type Output = String;
    fn add(mut self, text: &str) -> String {
        self.push_str(text);
        self
    }
}
impl AddAssign<&str> for String {
    fn add_assign(&mut self, text: &str) {
        self.push_str(text)
    }
}

macro_rules! collects {
    ($($Piece:ty),*) => {$(
        impl<'a> Extend<$Piece> for String {
            fn extend<I: IntoIterator<Item = $Piece>>(&mut self, pieces: I) {
                self.push_str(&String::from_iter(pieces))
            }
        }
        impl<'a> FromIterator<$Piece> for String {
            fn from_iter<I: IntoIterator<Item = $Piece>>(pieces: I) -> Self {
                pieces.into_iter().fold(String::new(), |text, piece| text + piece.to_string().as_str())
            }
        }
    )*};
}
collects!(char, &'a char, &'a str, String);

macro_rules! compares {
    ($($A:ty, $B:ty;)*) => {$(
        impl PartialEq<$B> for $A {
            fn eq(&self, other: &$B) -> bool {
                self.as_bytes() == other.as_bytes()
            }
        }
    )*};
}
compares!(String, String; String, str; String, &str; str, String; &str, String;);

impl Eq for String {}
impl PartialOrd for String {
    fn partial_cmp(&self, other: &String) -> Option<Ordering> {
        Some(Ord::cmp(self, other))
    }
}
impl Ord for String {
    fn cmp(&self, other: &String) -> Ordering {
        Ord::cmp(self.as_str(), other.as_str())
    }
}

impl core::error::Error for FromUtf8Error {}
impl fmt::Display for FromUtf8Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.1, f)
    }
}
impl fmt::Debug for FromUtf8Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FromUtf8Error").field("bytes", &self.0).field("error", &self.1).finish()
    }
}
