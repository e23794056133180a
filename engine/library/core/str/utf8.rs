//! Checking and decoding UTF-8.

use crate::fmt;
use crate::intrinsics::transmute;

/// The text in these bytes, which the caller promises are UTF-8.
pub const unsafe fn from_utf8_unchecked(bytes: &[u8]) -> &str {
    transmute(bytes)
}

/// Like `from_utf8_unchecked`, mutably.
pub const unsafe fn from_utf8_unchecked_mut(bytes: &mut [u8]) -> &mut str {
    transmute(bytes)
}

/// The text in these bytes, if they are UTF-8.
pub const fn from_utf8(bytes: &[u8]) -> Result<&str, Utf8Error> {
    let mut start = 0;
    while start < bytes.len() {
        // The range of the second byte rules out overlong forms, surrogates and codes that are too great.
        let (width, mut low, mut high): (u8, u8, u8) = match bytes[start] {
            0..=0x7f => (1, 0, 0),
            0xc2..=0xdf => (2, 0x80, 0xbf),
            0xe0 => (3, 0xa0, 0xbf),
            0xed => (3, 0x80, 0x9f),
            0xe1..=0xef => (3, 0x80, 0xbf),
            0xf0 => (4, 0x90, 0xbf),
            0xf1..=0xf3 => (4, 0x80, 0xbf),
            0xf4 => (4, 0x80, 0x8f),
            _ => return Err(Utf8Error { valid_up_to: start, error_len: Some(1) }),
        };
        for offset in 1..width {
            let byte = *bytes.get(start + offset as usize).ok_or(Utf8Error { valid_up_to: start, error_len: None })?;
            if byte < low || byte > high {
                return Err(Utf8Error { valid_up_to: start, error_len: Some(offset) });
            }
            low = 0x80;
            high = 0xbf;
        }
        start += width as usize;
    }
    Ok(transmute(bytes))
}

/// The text in these bytes, mutably, if they are UTF-8.
pub const fn from_utf8_mut(bytes: &mut [u8]) -> Result<&mut str, Utf8Error> {
    Ok(transmute(from_utf8(bytes)?))
}

/// Says where some bytes stop being UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Utf8Error {
    valid_up_to: usize,
    error_len: Option<u8>,
}

impl Utf8Error {
    /// How many bytes were good.
    pub const fn valid_up_to(&self) -> usize {
        self.valid_up_to
    }
    /// How many bytes are bad, or `None` if the input ended inside a character.
    pub const fn error_len(&self) -> Option<usize> {
        self.error_len.map(|len| len as usize)
    }
}

impl fmt::Display for Utf8Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.error_len {
            Some(len) => write!(f, "invalid utf-8 sequence of {} bytes from index {}", len, self.valid_up_to),
            None => write!(f, "incomplete utf-8 byte sequence from index {}", self.valid_up_to),
        }
    }
}

impl crate::error::Error for Utf8Error {}

/// How many bytes the character that starts at `index` takes.
pub(crate) fn width_at(text: &str, index: usize) -> usize {
    text.as_bytes()[index].leading_ones().max(1) as usize
}

/// The character that starts at `index`.
pub(super) fn char_at(text: &str, index: usize) -> char {
    let bytes = text.as_bytes();
    if bytes[index] < 0x80 {
        return bytes[index] as char;
    }
    let width = width_at(text, index);
    let mut code = bytes[index] as u32 & (0x7fu32 >> width);
    for offset in 1..width {
        code = code << 6 | (bytes[index + offset] & 0x3f) as u32
    }
    transmute(code)
}

impl str {
    /// Each character in turn.
    pub fn chars(&self) -> Chars<'_> {
        Chars(self.char_indices())
    }
    /// Each character in turn, with the position of its first byte.
    pub fn char_indices(&self) -> CharIndices<'_> {
        CharIndices { text: self, start: 0, end: self.len() }
    }
}

/// The iterator of `char_indices`.
#[derive(Clone)]
pub struct CharIndices<'a> {
    text: &'a str,
    start: usize,
    end: usize,
}

impl<'a> CharIndices<'a> {
    /// The text that is left.
    pub fn as_str(&self) -> &'a str {
        self.text.between(self.start, self.end)
    }
    /// The position of the next character.
    pub fn offset(&self) -> usize {
        self.start
    }
}

impl Iterator for CharIndices<'_> {
    type Item = (usize, char);
    fn next(&mut self) -> Option<(usize, char)> {
        let index = self.start;
        if index == self.end {
            return None;
        }
        let c = char_at(self.text, index);
        self.start += c.len_utf8();
        Some((index, c))
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        Chars(self.clone()).size_hint()
    }
}

impl DoubleEndedIterator for CharIndices<'_> {
    fn next_back(&mut self) -> Option<(usize, char)> {
        self.end = (self.start..self.end).rfind(|index| self.text.is_char_boundary(*index))?;
        Some((self.end, char_at(self.text, self.end)))
    }
}

/// The iterator of `chars`.
#[derive(Clone)]
pub struct Chars<'a>(CharIndices<'a>);

impl<'a> Chars<'a> {
    /// The text that is left.
    pub fn as_str(&self) -> &'a str {
        self.0.text.between(self.0.start, self.0.end)
    }
}

impl Iterator for Chars<'_> {
    type Item = char;
    fn next(&mut self) -> Option<char> {
        Some(self.0.next()?.1)
    }
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.as_str().len().div_ceil(4), Some(self.as_str().len()))
    }
}
impl DoubleEndedIterator for Chars<'_> {
    fn next_back(&mut self) -> Option<char> {
        Some(self.0.next_back()?.1)
    }
}
impl crate::iter::FusedIterator for Chars<'_> {}
impl crate::iter::FusedIterator for CharIndices<'_> {}
impl fmt::Debug for Chars<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Chars(")?;
        f.debug_list().entries(self.clone()).finish()?;
        f.write_str(")")
    }
}
