//! Text from bytes that may not be text.

use super::String;
use crate::borrow::Cow;
use crate::vec::Vec;
use core::fmt;
use core::str::{self, Utf8Error};

impl String {
    /// The text in these bytes, if they are UTF-8.
    pub fn from_utf8(bytes: Vec<u8>) -> Result<Self, FromUtf8Error> {
        match str::from_utf8(&bytes) {
            Ok(_) => Ok(String { bytes }),
            Err(error) => Err(FromUtf8Error { bytes, error }),
        }
    }
    /// The text in these bytes, with U+FFFD for each stretch that is not UTF-8.
    pub fn from_utf8_lossy(bytes: &[u8]) -> Cow<'_, str> {
        if let Ok(text) = str::from_utf8(bytes) {
            return Cow::Borrowed(text);
        }
        let mut text = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            if !chunk.invalid().is_empty() {
                text.push(char::REPLACEMENT_CHARACTER)
            }
        }
        Cow::Owned(text)
    }
    /// The text in these units, if they are UTF-16.
    pub fn from_utf16(units: &[u16]) -> Result<Self, FromUtf16Error> {
        char::decode_utf16(units.iter().copied()).map(|c| c.map_err(|_| FromUtf16Error(()))).collect()
    }
    /// The text in these units, with U+FFFD for each that is not UTF-16.
    pub fn from_utf16_lossy(units: &[u16]) -> Self {
        char::decode_utf16(units.iter().copied()).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    }
}

/// Says that bytes are not UTF-8.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FromUtf8Error {
    bytes: Vec<u8>,
    error: Utf8Error,
}

impl FromUtf8Error {
    /// Borrows the bytes.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }
    /// Gives the bytes back.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
    /// Where they went wrong.
    pub fn utf8_error(&self) -> Utf8Error {
        self.error
    }
}

impl core::error::Error for FromUtf8Error {}
impl fmt::Display for FromUtf8Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.error, f)
    }
}

/// Says that units are not UTF-16.
#[derive(Debug)]
pub struct FromUtf16Error(());

core::__error!(FromUtf16Error, "invalid utf-16: lone surrogate found");
