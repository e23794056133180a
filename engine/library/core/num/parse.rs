//! Numbers from text.

use super::Integer;
use crate::fmt;
use crate::intrinsics::{add_with_overflow, mul_with_overflow, sub_with_overflow};

/// Says why a text is not an integer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseIntError {
    pub(super) kind: IntErrorKind,
}

/// The reasons for a `ParseIntError`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IntErrorKind {
    Empty,
    InvalidDigit,
    PosOverflow,
    NegOverflow,
    Zero,
}

impl ParseIntError {
    /// The reason.
    pub const fn kind(&self) -> &IntErrorKind {
        &self.kind
    }
}

impl fmt::Display for ParseIntError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.kind {
            IntErrorKind::Empty => "cannot parse integer from empty string",
            IntErrorKind::InvalidDigit => "invalid digit found in string",
            IntErrorKind::PosOverflow => "number too large to fit in target type",
            IntErrorKind::NegOverflow => "number too small to fit in target type",
            IntErrorKind::Zero => "number would be zero for non-zero type",
        })
    }
}

pub(super) fn integer<T: Integer>(text: &str, radix: u32, is_signed: bool) -> Result<T, ParseIntError> {
    assert!(radix >= 2 && radix <= 36, "from_ascii_radix: radix must lie in the range `[2, 36]` - found {}", radix);
    let bytes = text.as_bytes();
    if bytes.is_empty() {
        return Err(ParseIntError { kind: IntErrorKind::Empty });
    }
    let is_negative = is_signed && bytes[0] == b'-';
    let has_sign = bytes.len() > 1 && (is_negative || bytes[0] == b'+');
    let mut total = T::default();
    for index in has_sign as usize..bytes.len() {
        let digit = (bytes[index] as char).to_digit(radix).ok_or(ParseIntError { kind: IntErrorKind::InvalidDigit })?;
        let shifted = mul_with_overflow(total, T::from_digit(radix));
        let next = if is_negative {
            sub_with_overflow(shifted.0, T::from_digit(digit))
        } else {
            add_with_overflow(shifted.0, T::from_digit(digit))
        };
        if shifted.1 || next.1 {
            return Err(ParseIntError {
                kind: if is_negative { IntErrorKind::NegOverflow } else { IntErrorKind::PosOverflow },
            });
        }
        total = next.0;
    }
    Ok(total)
}

/// Says why a text is not a float.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseFloatError {
    kind: FloatErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum FloatErrorKind {
    Empty,
    Invalid,
}

impl fmt::Display for ParseFloatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.kind {
            FloatErrorKind::Empty => "cannot parse float from empty string",
            FloatErrorKind::Invalid => "invalid float literal",
        })
    }
}

#[native]
fn is_float_text(text: &str) -> bool;
#[native]
fn float_from_text(text: &str, is_f32: bool) -> f64;

pub(super) fn float(text: &str, is_f32: bool) -> Result<f64, ParseFloatError> {
    if is_float_text(text) {
        return Ok(float_from_text(text, is_f32));
    }
    Err(ParseFloatError { kind: if text.is_empty() { FloatErrorKind::Empty } else { FloatErrorKind::Invalid } })
}

impl crate::error::Error for ParseIntError {}
impl crate::error::Error for ParseFloatError {}
