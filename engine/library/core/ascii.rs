//! The ASCII methods of characters, bytes and slices of bytes.

use crate::char::Short;
use crate::iter::FlatMap;
use crate::slice::Iter;

macro_rules! ascii_methods {
    () => {
        /// Whether this is below 128.
        pub const fn is_ascii(&self) -> bool {
            (*self as u32) < 128
        }
        /// Whether this is one of `0` to `9`.
        pub const fn is_ascii_digit(&self) -> bool {
            matches!(*self as char, '0'..='9')
        }
        /// Whether this is a hexadecimal digit.
pub const fn is_ascii_hexdigit(&self) -> bool {
    matches!(*self as char, '0'..='9' | 'a'..='f' | 'A'..='F')
}
        /// Whether this is one of `a` to `z`.
        pub const fn is_ascii_lowercase(&self) -> bool {
            matches!(*self as char, 'a'..='z')
        }
        /// Whether this is one of `A` to `Z`.
        pub const fn is_ascii_uppercase(&self) -> bool {
            matches!(*self as char, 'A'..='Z')
        }
        /// Whether this is an ASCII letter.
        pub const fn is_ascii_alphabetic(&self) -> bool {
            self.is_ascii_lowercase() || self.is_ascii_uppercase()
        }
        /// Whether this is an ASCII letter or digit.
        pub const fn is_ascii_alphanumeric(&self) -> bool {
            self.is_ascii_alphabetic() || self.is_ascii_digit()
        }
        /// Whether this is a visible ASCII character.
        pub const fn is_ascii_graphic(&self) -> bool {
            matches!(*self as char, '!'..='~')
        }
        /// Whether this is visible ASCII, but no letter or digit.
        pub const fn is_ascii_punctuation(&self) -> bool {
            self.is_ascii_graphic() && !self.is_ascii_alphanumeric()
        }
        /// Whether this is an ASCII space, tab or line break.
        pub const fn is_ascii_whitespace(&self) -> bool {
            matches!(*self as char, ' ' | '\t' | '\n' | '\x0c' | '\r')
        }
        /// Whether this is an ASCII control character.
        pub const fn is_ascii_control(&self) -> bool {
            matches!(*self as char, '\0'..='\x1f' | '\x7f')
        }
        /// The capital of an ASCII letter; anything else as it is.
        pub const fn to_ascii_uppercase(&self) -> Self {
            if self.is_ascii_lowercase() { (*self as u8 - 32) as Self } else { *self }
        }
        /// The small form of an ASCII letter; anything else as it is.
        pub const fn to_ascii_lowercase(&self) -> Self {
            if self.is_ascii_uppercase() { (*self as u8 + 32) as Self } else { *self }
        }
        /// Changes an ASCII letter to its capital.
        pub const fn make_ascii_uppercase(&mut self) {
            *self = self.to_ascii_uppercase()
        }
        /// Changes an ASCII letter to its small form.
        pub const fn make_ascii_lowercase(&mut self) {
            *self = self.to_ascii_lowercase()
        }
        /// Whether the two are equal but for ASCII case.
        pub const fn eq_ignore_ascii_case(&self, other: &Self) -> bool {
            self.to_ascii_lowercase() == other.to_ascii_lowercase()
        }
    };
}

impl u8 {
    ascii_methods!();
    /// The bytes that stand for this one in a byte string literal.
    pub fn escape_ascii(self) -> EscapeDefault {
        escape_default(self)
    }
}
impl char {
    ascii_methods!();
}

impl [u8] {
    /// Whether every byte is below 128.
    pub const fn is_ascii(&self) -> bool {
        self.iter().all(u8::is_ascii)
    }
    /// Changes ASCII letters to capitals.
    pub const fn make_ascii_uppercase(&mut self) {
        self.iter_mut().for_each(u8::make_ascii_uppercase)
    }
    /// Changes ASCII letters to their small forms.
    pub const fn make_ascii_lowercase(&mut self) {
        self.iter_mut().for_each(u8::make_ascii_lowercase)
    }
    /// Whether the two are equal but for ASCII case.
    pub const fn eq_ignore_ascii_case(&self, other: &[u8]) -> bool {
        self.len() == other.len() && self.iter().zip(other).all(|(a, b)| a.eq_ignore_ascii_case(b))
    }
    /// The bytes without ASCII white space at either end.
    pub const fn trim_ascii(&self) -> &[u8] {
        let end = self.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |last| last + 1);
        self.between(self.iter().position(|byte| !byte.is_ascii_whitespace()).unwrap_or(0), end)
    }
    /// The bytes without ASCII white space at their start.
    pub const fn trim_ascii_start(&self) -> &[u8] {
        &self[self.iter().take_while(|byte| byte.is_ascii_whitespace()).count()..]
    }
    /// The bytes without ASCII white space at their end.
    pub const fn trim_ascii_end(&self) -> &[u8] {
        &self[..self.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |last| last + 1)]
    }
    /// The bytes that stand for these in a byte string literal.
    pub fn escape_ascii(&self) -> EscapeAscii<'_> {
        EscapeAscii(self.iter().flat_map((|byte| escape_default(*byte)) as fn(&u8) -> EscapeDefault))
    }
}

/// The bytes that stand for `byte` in a byte string literal.
pub fn escape_default(byte: u8) -> EscapeDefault {
    EscapeDefault(match Short::backslashed(byte as char) {
        Some(escape) => escape,
        None if byte == b' ' || byte.is_ascii_graphic() => Short::of(format_args!("{}", byte as char)),
        None => Short::of(format_args!("\\x{:02x}", byte)),
    })
}

/// The iterator of `escape_default`.
#[derive(Clone)]
pub struct EscapeDefault(Short);

/// The iterator of `escape_ascii`.
#[derive(Clone)]
pub struct EscapeAscii<'a>(FlatMap<Iter<'a, u8>, EscapeDefault, fn(&u8) -> EscapeDefault>);

__wrapped_iterator!([] EscapeDefault => u8, |c| c as u8; DoubleEnded ExactSize Fused);
__wrapped_iterator!([] EscapeAscii<'_> => u8; DoubleEnded Fused);
shown_as_its_characters!(EscapeDefault, EscapeAscii<'_>);
