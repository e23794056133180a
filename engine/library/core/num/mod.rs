//! Integers and floats.

pub(crate) mod constants;
mod convert;
mod float;
mod integer;
mod parse;
mod signedness;
mod wrappers;

pub use self::convert::TryFromIntError;
pub use self::parse::{IntErrorKind, ParseFloatError, ParseIntError};
pub use self::wrappers::*;

/// Any integer type, for library code that is written once for all of them.
#[doc(hidden)]
pub trait Integer: Copy + Ord + Default {
    fn from_digit(digit: u32) -> Self;
    /// The value, or `u32::MAX` if it is no `u32`.
    fn saturate_to_u32(self) -> u32;
    fn shift_left(self, amount: u32) -> Self;
    fn shift_right(self, amount: u32) -> Self;
}

macro_rules! integers {
    ($($t:ident)*) => {$(
        impl Integer for $t {
            fn from_digit(digit: u32) -> Self {
                digit as Self
            }
            fn saturate_to_u32(self) -> u32 {
                if self >= 0 && self as u32 as Self == self { self as u32 } else { u32::MAX }
            }
            fn shift_left(self, amount: u32) -> Self {
                self << amount
            }
            fn shift_right(self, amount: u32) -> Self {
                self >> amount
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
