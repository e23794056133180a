//! Integers and floats.

macro_rules! shown_as_the_number {
    ($Wrapper:ident: $($Trait:ident)*) => {$(
        impl<T: crate::fmt::$Trait> crate::fmt::$Trait for $Wrapper<T> {
            fn fmt(&self, f: &mut crate::fmt::Formatter<'_>) -> crate::fmt::Result {
                T::fmt(&self.0, f)
            }
        }
    )*};
}

#[on_demand]
pub(crate) mod constants;
#[adds_impls(From, TryFrom; int, float, char, bool)]
mod convert;
#[adds_impls(FromStr; float)]
#[adds_methods(float)]
mod float;
#[adds_impls(FromStr; int)]
#[adds_methods(int)]
mod integer;
#[on_demand]
mod nonzero;
#[on_demand]
mod parse;
#[adds_methods(int)]
mod signedness;
#[adds_methods(int)]
mod variants;
#[on_demand]
mod wrapping;

pub use self::convert::TryFromIntError;
pub use self::float::FpCategory;
pub use self::nonzero::{NonZero, NonZeroI8, NonZeroI16, NonZeroI32, NonZeroI64, NonZeroI128, NonZeroIsize};
pub use self::nonzero::{NonZeroU8, NonZeroU16, NonZeroU32, NonZeroU64, NonZeroU128, NonZeroUsize};
pub use self::parse::{IntErrorKind, ParseFloatError, ParseIntError};
pub use self::wrapping::{Saturating, Wrapping};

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

/// To the nearest whole number, and a half to the even one.
pub(crate) fn rounded_quotient(numerator: u128, denominator: u128) -> u128 {
    let (quotient, remainder) = (numerator / denominator, numerator % denominator);
    let is_up = remainder > denominator - remainder || (remainder == denominator - remainder && quotient % 2 == 1);
    quotient + is_up as u128
}
