//! Integers in scientific notation.

use super::{Formatter, LowerExp, Result, UpperExp};
use crate::num::rounded_quotient;

fn write_scientific(magnitude: u128, is_negative: bool, letter: char, f: &mut Formatter<'_>) -> Result {
    let mut exponent = magnitude.max(1).ilog10();
    let (mut digits, mut decimals) = (magnitude, exponent);
    match f.precision() {
        Some(wanted) if wanted < decimals as usize => {
            digits = rounded_quotient(digits, 10u128.pow(decimals - wanted as u32));
            decimals = wanted as u32;
            if digits.ilog10() > decimals {
                (digits, exponent) = (digits / 10, exponent + 1)
            }
        }
        Some(_) => {}
        None => {
            while decimals > 0 && digits % 10 == 0 {
                (digits, decimals) = (digits / 10, decimals - 1)
            }
        }
    }
    let shown = f.precision().unwrap_or(decimals as usize);
    let sign = if is_negative {
        "-"
    } else if f.sign_plus() {
        "+"
    } else {
        ""
    };
    let after = f.start_number(sign, "", 3 + (shown > 0) as usize + shown + (exponent > 9) as usize)?;
    let unit = 10u128.pow(decimals);
    write!(f, "{}{}", digits / unit, if shown > 0 { "." } else { "" })?;
    if decimals > 0 {
        write!(f, "{:01$}", digits % unit, decimals as usize)?
    }
    f.repeat('0', shown - decimals as usize)?;
    write!(f, "{}{}", letter, exponent)?;
    f.repeat(f.fill(), after)
}

macro_rules! integers {
    ($($t:ident)*) => {$(
        impl LowerExp for $t {
            fn fmt(&self, f: &mut Formatter<'_>) -> Result {
                write_scientific(self.abs_diff(0) as u128, *self < 0, 'e', f)
            }
        }
        impl UpperExp for $t {
            fn fmt(&self, f: &mut Formatter<'_>) -> Result {
                write_scientific(self.abs_diff(0) as u128, *self < 0, 'E', f)
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
