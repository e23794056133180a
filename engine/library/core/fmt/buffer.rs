//! A short text on the stack.

use super::{Result, Write};
use crate::ops::Range;

/// What is written to it must fit.
#[derive(Clone)]
pub struct Buffer<const N: usize> {
    pub bytes: [u8; N],
    pub filled: Range<usize>,
}

impl<const N: usize> Buffer<N> {
    pub fn new() -> Self {
        Buffer { bytes: [0; N], filled: 0..0 }
    }
    pub fn text(&self) -> &str {
        unsafe { crate::str::from_utf8_unchecked(&self.bytes[self.filled.clone()]) }
    }
}

impl<const N: usize> Write for Buffer<N> {
    fn write_str(&mut self, text: &str) -> Result {
        self.bytes[self.filled.end..][..text.len()].copy_from_slice(text.as_bytes());
        self.filled.end += text.len();
        Ok(())
    }
}
