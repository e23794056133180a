//! A character's other forms: escaped, in the other case, and in UTF-16.

use crate::fmt::{self, Buffer, Write};
use crate::iter::exactly;

/// Writes `text` in capitals or in small letters, and gives the count of bytes.
#[native]
pub fn change_case(text: &str, to_upper: bool, buffer: &mut [u8]) -> usize;

/// A few characters, to iterate over.
#[derive(Clone)]
pub(crate) struct Short(Buffer<12>);

impl Short {
    pub fn of(text: fmt::Arguments<'_>) -> Short {
        let mut short = Short(Buffer::new());
        let _ = short.0.write_fmt(text);
        short
    }
    /// The escapes that every kind of literal has.
    pub fn backslashed(c: char) -> Option<Short> {
        let letter = match c {
            '\t' => 't',
            '\r' => 'r',
            '\n' => 'n',
            '\\' | '\'' | '"' => c,
            _ => return None,
        };
        Some(Short::of(format_args!("\\{}", letter)))
    }
    fn in_case(c: char, to_upper: bool) -> Short {
        let mut short = Short(Buffer::new());
        short.0.filled.end = change_case(c.encode_utf8(&mut [0; 4]), to_upper, &mut short.0.bytes);
        short
    }
}

impl Iterator for Short {
    type Item = char;
    fn next(&mut self) -> Option<char> {
        self.0.text().chars().next().inspect(|c| self.0.filled.start += c.len_utf8())
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        exactly(self.0.text().chars().count())
    }
}
impl DoubleEndedIterator for Short {
    fn next_back(&mut self) -> Option<char> {
        self.0.text().chars().next_back().inspect(|c| self.0.filled.end -= c.len_utf8())
    }
}

macro_rules! forms {
    ($($(#[$help:meta])* $Name:ident $($more:ident)*;)*) => {$(
        $(#[$help])*
        #[derive(Clone)]
        pub struct $Name(Short);

        __wrapped_iterator!([] $Name => char; ExactSize Fused $($more)*);
        shown_as_its_characters!($Name);
    )*};
}
forms! {
    /// The iterator of `escape_unicode`.
    EscapeUnicode;
    /// The iterator of `escape_default`.
    EscapeDefault;
    /// The iterator of `escape_debug`.
    EscapeDebug;
    /// The iterator of `to_lowercase`.
    ToLowercase DoubleEnded;
    /// The iterator of `to_uppercase`.
    ToUppercase DoubleEnded;
}

impl char {
    /// This as `\u{…}`.
    pub fn escape_unicode(self) -> EscapeUnicode {
        EscapeUnicode(Short::of(format_args!("\\u{{{:x}}}", self as u32)))
    }
    /// This as it could stand in a literal that has only ASCII.
    pub fn escape_default(self) -> EscapeDefault {
        EscapeDefault(self.escaped(matches!(self, ' '..='~')))
    }
    /// This as `{:?}` shows it.
    pub fn escape_debug(self) -> EscapeDebug {
        self.escape_debug_at(0)
    }
    /// The small form, which may be several characters.
    pub fn to_lowercase(self) -> ToLowercase {
        ToLowercase(Short::in_case(self, false))
    }
    /// The capital form, which may be several characters.
    pub fn to_uppercase(self) -> ToUppercase {
        ToUppercase(Short::in_case(self, true))
    }
    /// How many units this takes in UTF-16.
    pub const fn len_utf16(self) -> usize {
        if self as u32 > 0xffff { 2 } else { 1 }
    }
    /// Writes this into `buffer` as UTF-16, and gives that part of it.
    pub const fn encode_utf16(self, buffer: &mut [u16]) -> &mut [u16] {
        let (code, len) = (self as u32, self.len_utf16());
        assert!(
            len <= buffer.len(),
            "encode_utf16: need {} bytes to encode U+{:04X} but buffer has just {}",
            len,
            code,
            buffer.len()
        );
        match code.checked_sub(0x1_0000) {
            Some(beyond) => (buffer[0], buffer[1]) = (0xd800 | (beyond >> 10) as u16, 0xdc00 | beyond as u16 & 0x3ff),
            None => buffer[0] = code as u16,
        }
        &mut buffer[..len]
    }
    /// The characters in units of UTF-16.
    pub fn decode_utf16<I: IntoIterator<Item = u16>>(units: I) -> DecodeUtf16<I::IntoIter> {
        decode_utf16(units)
    }

    /// A combining mark is escaped only at the start of a text.
    pub(crate) fn escape_debug_at(self, index: usize) -> EscapeDebug {
        let is_plain = fmt::is_printable(self)
            || (index > 0 && super::has_property(self, "Grapheme_Extend") && !super::has_property(self, "C"));
        EscapeDebug(if self == '\0' { Short::of(format_args!("\\0")) } else { self.escaped(is_plain) })
    }

    fn escaped(self, is_plain: bool) -> Short {
        Short::backslashed(self)
            .unwrap_or_else(|| if is_plain { Short::of(format_args!("{}", self)) } else { self.escape_unicode().0 })
    }
}

/// The characters in units of UTF-16.
pub fn decode_utf16<I: IntoIterator<Item = u16>>(units: I) -> DecodeUtf16<I::IntoIter> {
    DecodeUtf16(units.into_iter().peekable())
}

/// The iterator of `decode_utf16`.
#[derive(Clone)]
pub struct DecodeUtf16<I: Iterator<Item = u16>>(crate::iter::Peekable<I>);

impl<I: Iterator<Item = u16>> Iterator for DecodeUtf16<I> {
    type Item = Result<char, DecodeUtf16Error>;
    fn next(&mut self) -> Option<Self::Item> {
        let first = self.0.next()?;
        let second = if first >> 10 == 0x36 { self.0.next_if(|unit| *unit >> 10 == 0x37) } else { None };
        let code = second.map_or(first as u32, |low| 0x1_0000 + ((first as u32 & 0x3ff) << 10 | low as u32 & 0x3ff));
        Some(char::from_u32(code).ok_or(DecodeUtf16Error { code: first }))
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.0.size_hint();
        (least.div_ceil(2), most)
    }
}

/// Says that one half of a pair of UTF-16 units lacks the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DecodeUtf16Error {
    code: u16,
}

impl DecodeUtf16Error {
    /// The half that was there.
    pub fn unpaired_surrogate(&self) -> u16 {
        self.code
    }
}
impl fmt::Display for DecodeUtf16Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unpaired surrogate found: {:x}", self.code)
    }
}
impl crate::error::Error for DecodeUtf16Error {}
