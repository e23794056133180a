//! Comparing, converting and collecting texts.

use super::{FromUtf8Error, ParseError, String};
use crate::boxed::Box;
use crate::vec::Vec;
use core::borrow::{Borrow, BorrowMut};
use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::{Add, AddAssign, Deref, DerefMut};
use core::str::{FromStr, Pattern};

impl Deref for String {
    type Target = str;
    fn deref(&self) -> &str {
        self.as_str()
    }
}
impl DerefMut for String {
    fn deref_mut(&mut self) -> &mut str {
        self.as_mut_str()
    }
}
impl AsRef<str> for String {
    fn as_ref(&self) -> &str {
        self
    }
}
impl AsRef<[u8]> for String {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}
impl AsMut<str> for String {
    fn as_mut(&mut self) -> &mut str {
        self
    }
}
impl Borrow<str> for String {
    fn borrow(&self) -> &str {
        self
    }
}
impl BorrowMut<str> for String {
    fn borrow_mut(&mut self) -> &mut str {
        self
    }
}
impl Clone for String {
    fn clone(&self) -> Self {
        String { bytes: self.bytes.clone() }
    }
    fn clone_from(&mut self, source: &Self) {
        self.bytes.clone_from(&source.bytes)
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
impl Hash for String {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state)
    }
}
impl Pattern for &String {
    fn match_start(&mut self, text: &str) -> Option<usize> {
        Pattern::match_start(&mut self.as_str(), text)
    }
    fn match_end(&mut self, text: &str) -> Option<usize> {
        Pattern::match_end(&mut self.as_str(), text)
    }
}
impl From<&str> for String {
    fn from(text: &str) -> Self {
        String { bytes: Vec::from(text) }
    }
}
impl From<&mut str> for String {
    fn from(text: &mut str) -> Self {
        String::from(&*text)
    }
}
impl From<&String> for String {
    fn from(text: &String) -> Self {
        text.clone()
    }
}
impl From<char> for String {
    fn from(c: char) -> Self {
        String::from(c.encode_utf8(&mut [0u8; 4]))
    }
}
impl From<Box<str>> for String {
    fn from(text: Box<str>) -> Self {
        String { bytes: Vec::from(Box::<[u8]>::from(text)) }
    }
}
impl From<String> for Vec<u8> {
    fn from(text: String) -> Self {
        text.bytes
    }
}
impl TryFrom<Vec<u8>> for String {
    type Error = FromUtf8Error;
    fn try_from(bytes: Vec<u8>) -> Result<Self, FromUtf8Error> {
        String::from_utf8(bytes)
    }
}
impl FromStr for String {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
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
    ($($Piece:ty => |$text:ident, $piece:ident| $add:expr;)*) => {$(
        impl<'a> Extend<$Piece> for String {
            fn extend<I: IntoIterator<Item = $Piece>>(&mut self, pieces: I) {
                let $text = self;
                for $piece in pieces { $add }
            }
        }
        impl<'a> FromIterator<$Piece> for String {
            fn from_iter<I: IntoIterator<Item = $Piece>>(pieces: I) -> Self {
                let mut text = String::new();
                text.extend(pieces);
                text
            }
        }
        impl<'a> FromIterator<$Piece> for Box<str> {
            fn from_iter<I: IntoIterator<Item = $Piece>>(pieces: I) -> Self {
                String::from_iter(pieces).into_boxed_str()
            }
        }
    )*};
}
collects! {
    char => |text, c| text.push(c);
    &'a char => |text, c| text.push(*c);
    &'a str => |text, piece| text.push_str(piece);
    String => |text, piece| text.push_str(&piece);
    Box<str> => |text, piece| text.push_str(&piece);
    crate::borrow::Cow<'a, str> => |text, piece| text.push_str(&piece);
}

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
