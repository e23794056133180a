//! Characters.

#[adds_methods(char)]
mod forms;

pub(crate) use self::forms::Short;
#[doc(hidden)]
pub use self::forms::change_case;
pub use self::forms::decode_utf16;
pub use self::forms::{
    DecodeUtf16, DecodeUtf16Error, EscapeDebug, EscapeDefault, EscapeUnicode, ToLowercase, ToUppercase,
};

use crate::fmt;

/// The greatest character.
pub const MAX: char = char::MAX;
/// What stands for a character that could not be decoded.
pub const REPLACEMENT_CHARACTER: char = char::REPLACEMENT_CHARACTER;

/// The character with this code, which the caller promises there is.
pub const unsafe fn from_u32_unchecked(code: u32) -> char {
    from_u32(code).unwrap_unchecked()
}

/// The character with this code, if there is one.
pub const fn from_u32(code: u32) -> Option<char> {
    if code > 0x10_ffff || (code >= 0xd800 && code < 0xe000) { None } else { Some(crate::intrinsics::transmute(code)) }
}

/// The character for a digit in base `radix`.
pub const fn from_digit(digit: u32, radix: u32) -> Option<char> {
    assert!(radix <= 36, "from_digit: radix is too high (maximum 36)");
    if digit >= radix {
        None
    } else if digit < 10 {
        Some((b'0' + digit as u8) as char)
    } else {
        Some((b'a' + digit as u8 - 10) as char)
    }
}

/// Whether `c` has the Unicode property of this name.
#[native]
pub(crate) fn has_property(c: char, name: &str) -> bool;

impl char {
    /// The least character.
    pub const MIN: char = '\0';
    /// The most bytes that a character takes in UTF-8.
    pub const MAX_LEN_UTF8: usize = 4;
    /// The most units that a character takes in UTF-16.
    pub const MAX_LEN_UTF16: usize = 2;
    /// The greatest character.
    pub const MAX: char = '\u{10ffff}';
    /// What stands for a character that could not be decoded.
    pub const REPLACEMENT_CHARACTER: char = '\u{fffd}';

    /// The character with this code, if there is one.
    pub const fn from_u32(code: u32) -> Option<char> {
        from_u32(code)
    }
    /// The character for a digit in base `radix`.
    pub const fn from_digit(digit: u32, radix: u32) -> Option<char> {
        from_digit(digit, radix)
    }
    /// The character with this code, which the caller promises there is.
    pub const unsafe fn from_u32_unchecked(code: u32) -> char {
        from_u32_unchecked(code)
    }
    /// The value of this digit in base `radix`.
    pub const fn to_digit(self, radix: u32) -> Option<u32> {
        assert!(radix >= 2 && radix <= 36, "to_digit: invalid radix -- radix must be in the range 2 to 36 inclusive");
        let digit = match self {
            '0'..='9' => self as u32 - 48,
            'a'..='z' | 'A'..='Z' => (self as u32 | 32) - 87,
            _ => return None,
        };
        if digit < radix { Some(digit) } else { None }
    }
    /// Whether this is a digit in base `radix`.
    pub const fn is_digit(self, radix: u32) -> bool {
        self.to_digit(radix).is_some()
    }
    /// Whether this is a letter of any script.
    pub fn is_alphabetic(self) -> bool {
        has_property(self, "Alphabetic")
    }
    /// Whether this is a numeral of any script.
    pub fn is_numeric(self) -> bool {
        has_property(self, "N")
    }
    /// Whether this is a letter or a numeral.
    pub fn is_alphanumeric(self) -> bool {
        self.is_alphabetic() || self.is_numeric()
    }
    /// Whether this is a small letter.
    pub const fn is_lowercase(self) -> bool {
        has_property(self, "Lowercase")
    }
    /// Whether this is a capital letter.
    pub const fn is_uppercase(self) -> bool {
        has_property(self, "Uppercase")
    }
    /// Whether this is a space or a line break.
    pub const fn is_whitespace(self) -> bool {
        matches!(
            self as u32,
            0x20 | 9..=13 | 0x85 | 0xa0 | 0x1680 | 0x2000..=0x200a | 0x2028 | 0x2029 | 0x202f | 0x205f | 0x3000
        )
    }
    /// Whether this is a control character.
    pub fn is_control(self) -> bool {
        matches!(self, '\0'..='\x1f' | '\x7f'..='\u{9f}')
    }
    /// How many bytes this takes in UTF-8.
    pub const fn len_utf8(self) -> usize {
        match self as u32 {
            0..=0x7f => 1,
            0x80..=0x7ff => 2,
            0x800..=0xffff => 3,
            _ => 4,
        }
    }
    /// Writes this into `buffer` as UTF-8, and gives that part of it.
    pub const fn encode_utf8(self, buffer: &mut [u8]) -> &mut str {
        let (mut code, len) = (self as u32, self.len_utf8());
        assert!(
            len <= buffer.len(),
            "encode_utf8: need {} bytes to encode U+{:04X} but buffer has just {}",
            len,
            code,
            buffer.len()
        );
        let mut index = len - 1;
        while index > 0 {
            buffer[index] = 0x80 | (code & 0x3f) as u8;
            code >>= 6;
            index -= 1;
        }
        buffer[0] = if len == 1 { code as u8 } else { (0xf00u32 >> len | code) as u8 };
        crate::intrinsics::transmute(buffer.between(0, len))
    }
}

/// The error of converting a number that is no character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CharTryFromError(());

impl TryFrom<u32> for char {
    type Error = CharTryFromError;
    fn try_from(code: u32) -> Result<char, CharTryFromError> {
        char::from_u32(code).ok_or(CharTryFromError(()))
    }
}

/// The error of converting a character whose code does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TryFromCharError(());

macro_rules! narrowings {
    ($($t:ident)*) => {$(
        impl TryFrom<char> for $t {
            type Error = TryFromCharError;
            fn try_from(c: char) -> Result<$t, TryFromCharError> {
                (c as $t as u32 == c as u32).then_some(c as $t).ok_or(TryFromCharError(()))
            }
        }
    )*};
}
narrowings!(u8 u16 usize);

/// Says that a text is not just one character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseCharError {
    kind: CharErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum CharErrorKind {
    EmptyString,
    TooManyChars,
}

impl crate::str::FromStr for char {
    type Err = ParseCharError;
    fn from_str(text: &str) -> Result<char, ParseCharError> {
        let c = text.chars().next().ok_or(ParseCharError { kind: CharErrorKind::EmptyString })?;
        (c.len_utf8() == text.len()).then_some(c).ok_or(ParseCharError { kind: CharErrorKind::TooManyChars })
    }
}

__error!(CharTryFromError, "converted integer out of range for `char`");
__error!(TryFromCharError, "unicode code point out of range");

impl fmt::Display for ParseCharError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.kind {
            CharErrorKind::EmptyString => "cannot parse char from empty string",
            CharErrorKind::TooManyChars => "too many characters in string",
        })
    }
}
impl crate::error::Error for ParseCharError {}
