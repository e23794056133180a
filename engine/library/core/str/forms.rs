//! The rarer methods of text: its other forms, and mutable or unchecked parts of it.

use super::{CharIndices, Chars, Utf8Error, from_utf8, from_utf8_unchecked};
use crate::intrinsics::transmute;
use crate::iter::{FlatMap, Take};
use crate::ops::RangeBounds;

impl str {
    /// The text in these bytes, mutably, if they are UTF-8.
    pub const fn from_utf8_mut(bytes: &mut [u8]) -> Result<&mut str, Utf8Error> {
        super::from_utf8_mut(bytes)
    }
    /// The text in these bytes, which the caller promises are UTF-8.
    pub const unsafe fn from_utf8_unchecked(bytes: &[u8]) -> &str {
        transmute(bytes)
    }
    /// Like `from_utf8_unchecked`, mutably.
    pub const unsafe fn from_utf8_unchecked_mut(bytes: &mut [u8]) -> &mut str {
        transmute(bytes)
    }
    /// The bytes, which the caller promises to leave as UTF-8.
    pub const unsafe fn as_bytes_mut(&mut self) -> &mut [u8] {
        transmute(self)
    }
    /// A mutable pointer to the first byte.
    pub const fn as_mut_ptr(&mut self) -> *mut u8 {
        self.as_ptr().cast_mut()
    }
    /// Like `get`, mutably.
    pub fn get_mut<R: RangeBounds<usize>>(&mut self, range: R) -> Option<&mut str> {
        transmute(self.get(range))
    }
    /// A range of bytes that the caller promises is in bounds and cuts no character.
    pub unsafe fn get_unchecked<R: RangeBounds<usize>>(&self, range: R) -> &str {
        self.get(range).unwrap_unchecked()
    }
    /// Like `get_unchecked`, mutably.
    pub unsafe fn get_unchecked_mut<R: RangeBounds<usize>>(&mut self, range: R) -> &mut str {
        self.get_mut(range).unwrap_unchecked()
    }
    /// The older form of `get_unchecked`.
    pub unsafe fn slice_unchecked(&self, start: usize, end: usize) -> &str {
        self.get_unchecked(start..end)
    }
    /// Like `split_at`, mutably.
    pub const fn split_at_mut(&mut self, mid: usize) -> (&mut str, &mut str) {
        transmute(self.split_at(mid))
    }
    /// Like `split_at`, or `None` if `mid` is out of bounds or cuts a character.
    pub const fn split_at_checked(&self, mid: usize) -> Option<(&str, &str)> {
        self.get(..mid).zip(self.get(mid..))
    }
    /// Like `split_at_checked`, mutably.
    pub const fn split_at_mut_checked(&mut self, mid: usize) -> Option<(&mut str, &mut str)> {
        transmute(self.split_at_checked(mid))
    }
    /// The nearest place between characters that is not beyond `index`.
    pub const fn floor_char_boundary(&self, index: usize) -> usize {
        (0..=index.min(self.len())).rfind(|place| self.is_char_boundary(*place)).unwrap()
    }
    /// The nearest place between characters that is not before `index`, or else the end.
    pub const fn ceil_char_boundary(&self, index: usize) -> usize {
        (index..self.len()).find(|place| self.is_char_boundary(*place)).unwrap_or(self.len())
    }
    /// The text as units of UTF-16.
    pub fn encode_utf16(&self) -> EncodeUtf16<'_> {
        EncodeUtf16(self.chars().flat_map(units_of as fn(char) -> Units))
    }
    /// Each character as `\u{…}`.
    pub fn escape_unicode(&self) -> EscapeUnicode<'_> {
        EscapeUnicode(self.escaped(|(_, c)| c.escape_unicode()))
    }
    /// The text as it could stand in a literal that has only ASCII.
    pub fn escape_default(&self) -> EscapeDefault<'_> {
        EscapeDefault(self.escaped(|(_, c)| c.escape_default()))
    }
    /// The text with escapes for what cannot be seen, and for quotes.
    pub fn escape_debug(&self) -> EscapeDebug<'_> {
        EscapeDebug(self.escaped(|(index, c)| c.escape_debug_at(index)))
    }

    fn escaped<Escape: Iterator>(&self, escape: fn((usize, char)) -> Escape) -> Escaped<'_, Escape> {
        self.char_indices().flat_map(escape)
    }
}

type Escaped<'a, Escape> = FlatMap<CharIndices<'a>, Escape, fn((usize, char)) -> Escape>;

macro_rules! escapes {
    ($($(#[$help:meta])* $Name:ident)*) => {$(
        $(#[$help])*
        #[derive(Clone)]
        pub struct $Name<'a>(Escaped<'a, crate::char::$Name>);

        __wrapped_iterator!([] $Name<'_> => char; Fused);
        shown_as_its_characters!($Name<'_>);
    )*};
}
escapes! {
    /// The iterator of `escape_unicode`.
    EscapeUnicode
    /// The iterator of `escape_default`.
    EscapeDefault
    /// The iterator of `escape_debug`.
    EscapeDebug
}

type Units = Take<crate::array::IntoIter<u16, 2>>;

fn units_of(c: char) -> Units {
    let mut units = [0; 2];
    c.encode_utf16(&mut units);
    units.into_iter().take(c.len_utf16())
}

/// The iterator of `encode_utf16`.
#[derive(Clone)]
pub struct EncodeUtf16<'a>(FlatMap<Chars<'a>, Units, fn(char) -> Units>);

__wrapped_iterator!([] EncodeUtf16<'_> => u16; Fused);

impl [u8] {
    /// The stretches of UTF-8, each with the bad bytes that end it.
    pub fn utf8_chunks(&self) -> Utf8Chunks<'_> {
        Utf8Chunks(self)
    }
}

/// The iterator of `utf8_chunks`.
#[derive(Clone)]
pub struct Utf8Chunks<'a>(&'a [u8]);

/// Some text, and the bad bytes that follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Utf8Chunk<'a> {
    valid: &'a str,
    invalid: &'a [u8],
}

impl<'a> Utf8Chunk<'a> {
    /// The text.
    pub fn valid(&self) -> &'a str {
        self.valid
    }
    /// The bad bytes; the last chunk may have none.
    pub fn invalid(&self) -> &'a [u8] {
        self.invalid
    }
}

impl<'a> Iterator for Utf8Chunks<'a> {
    type Item = Utf8Chunk<'a>;
    fn next(&mut self) -> Option<Utf8Chunk<'a>> {
        self.0.first()?;
        let error = from_utf8(self.0).err();
        let valid = self.0.split_off(..error.map_or(self.0.len(), |error| error.valid_up_to()))?;
        let invalid = self.0.split_off(..error.and_then(|error| error.error_len()).unwrap_or(self.0.len()))?;
        Some(Utf8Chunk { valid: unsafe { from_utf8_unchecked(valid) }, invalid })
    }
}
impl crate::iter::FusedIterator for Utf8Chunks<'_> {}
