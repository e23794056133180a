//! Numbers as text.

use super::{Binary, Debug, Display, Formatter, LowerExp, LowerHex, Octal, Result, Spec, UpperExp, UpperHex};
use crate::intrinsics::uninit;

const SMALL_DIGITS: &str = "0123456789abcdef";
const CAPITAL_DIGITS: &str = "0123456789ABCDEF";

// One for each size of arithmetic, so that a `u8` does not pay for 128 bits.
macro_rules! digit_writers {
    ($($name:ident $t:ident $most_digits:literal)*) => {$(
        fn $name(mut value: $t, is_nonnegative: bool, radix: u8, digits: &str, f: &mut Formatter<'_>) -> Result {
            let mut buffer: [u8; $most_digits] = uninit();
            let mut start: usize = $most_digits;
            loop {
                start -= 1;
                buffer[start] = digits.as_bytes()[(value % radix as $t) as usize];
                value /= radix as $t;
                if value == 0 { break }
            }
            let text = unsafe { crate::str::from_utf8_unchecked(&buffer) }.between(start, $most_digits);
            if is_nonnegative && f.spec.flags == 0 && f.spec.width.is_none() { return f.write_str(text) }
            f.pad_integral(is_nonnegative, match radix { 2 => "0b", 8 => "0o", 16 => "0x", _ => "" }, text)
        }
    )*};
}
digit_writers!(write_u32 u32 32 write_u64 u64 64 write_u128 u128 128);

macro_rules! integers {
    ($($t:ident $unsigned:ident $wide:ident $write:ident,)*) => {$(
        impl Display for $t {
            fn fmt(&self, f: &mut Formatter<'_>) -> Result {
                $write(self.abs_diff(0) as $wide, *self >= 0, 10, SMALL_DIGITS, f)
            }
        }
        impl Debug for $t {
            fn fmt(&self, f: &mut Formatter<'_>) -> Result {
                debug_integer(self, f)
            }
        }
        impl LowerHex for $t {
            fn fmt(&self, f: &mut Formatter<'_>) -> Result {
                $write(*self as $unsigned as $wide, true, 16, SMALL_DIGITS, f)
            }
        }
        impl UpperHex for $t {
            fn fmt(&self, f: &mut Formatter<'_>) -> Result {
                $write(*self as $unsigned as $wide, true, 16, CAPITAL_DIGITS, f)
            }
        }
        impl Binary for $t {
            fn fmt(&self, f: &mut Formatter<'_>) -> Result {
                $write(*self as $unsigned as $wide, true, 2, SMALL_DIGITS, f)
            }
        }
        impl Octal for $t {
            fn fmt(&self, f: &mut Formatter<'_>) -> Result {
                $write(*self as $unsigned as $wide, true, 8, SMALL_DIGITS, f)
            }
        }
    )*};
}

integers! {
    u8 u8 u32 write_u32, u16 u16 u32 write_u32, u32 u32 u32 write_u32, usize usize u32 write_u32,
    i8 u8 u32 write_u32, i16 u16 u32 write_u32, i32 u32 u32 write_u32, isize usize u32 write_u32,
    u64 u64 u64 write_u64, i64 u64 u64 write_u64, u128 u128 u128 write_u128, i128 u128 u128 write_u128,
}

fn debug_integer<T: Display + LowerHex + UpperHex>(value: &T, f: &mut Formatter<'_>) -> Result {
    if f.spec.flags & Spec::DEBUG_LOWER_HEX != 0 {
        LowerHex::fmt(value, f)
    } else if f.spec.flags & Spec::DEBUG_UPPER_HEX != 0 {
        UpperHex::fmt(value, f)
    } else {
        Display::fmt(value, f)
    }
}

pub(crate) fn write_address(pointer: *const (), f: &mut Formatter<'_>) -> Result {
    let spec = f.spec;
    if f.alternate() {
        f.spec.flags |= Spec::ZERO_PAD;
        f.spec.width = spec.width.or(Some(10));
    }
    f.spec.flags |= Spec::ALTERNATE;
    let result = LowerHex::fmt(&(pointer as usize), f);
    f.spec = spec;
    result
}

/// In the order of `NOTATIONS` in float-text.ts.
#[derive(Clone, Copy)]
enum Notation {
    Display,
    Debug,
    LowerExp,
    UpperExp,
}

/// Writes the magnitude of `value`. A negative `precision` asks for the fewest digits that identify it.
#[native]
fn float_to_text(value: f64, is_f32: bool, notation: Notation, precision: i32, buffer: &mut [u8]) -> usize;

/// The length of one of the pieces in which that text is written.
#[native]
fn float_piece_length(text: &str, is_shortest: bool, index: usize) -> usize;

const MOST_FLOAT_CHARACTERS: usize = 400;

fn write_float(value: f64, is_f32: bool, notation: Notation, f: &mut Formatter<'_>) -> Result {
    let mut buffer: [u8; MOST_FLOAT_CHARACTERS] = uninit();
    let precision = match f.spec.precision {
        Some(digits) => digits as i32,
        None => -1,
    };
    let length = float_to_text(value, is_f32, notation, precision, &mut buffer);
    assert!(length < MOST_FLOAT_CHARACTERS, "the playground formats a float in fewer than 400 characters");
    let sign = if value.is_nan() {
        ""
    } else if value.is_sign_negative() {
        "-"
    } else if f.sign_plus() {
        "+"
    } else {
        ""
    };
    let text = unsafe { crate::str::from_utf8_unchecked(&buffer) }.between(0, length);
    let after = f.start_number(sign, "", length)?;
    let (mut start, mut index) = (0, 0);
    while start < length {
        let end = start + float_piece_length(text, precision < 0, index);
        f.write_str(text.between(start, end))?;
        (start, index) = (end, index + 1);
    }
    f.repeat(f.spec.fill, after)
}

macro_rules! floats {
    ($($Trait:ident)*) => {$(
        impl $Trait for f32 {
            fn fmt(&self, f: &mut Formatter<'_>) -> Result {
                write_float(*self as f64, true, Notation::$Trait, f)
            }
        }
        impl $Trait for f64 {
            fn fmt(&self, f: &mut Formatter<'_>) -> Result {
                write_float(*self, false, Notation::$Trait, f)
            }
        }
    )*};
}
floats!(Display Debug LowerExp UpperExp);
