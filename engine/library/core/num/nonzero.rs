//! Integers that are not zero.

use super::{IntErrorKind, Integer, ParseIntError, TryFromIntError};
use crate::ops::{BitOr, BitOrAssign, Div, DivAssign, Neg, Rem, RemAssign};
use crate::str::FromStr;

/// An integer that is known not to be zero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[rustc_layout_scalar_valid_range_start(1)]
pub struct NonZero<T>(T);

impl<T: Integer> NonZero<T> {
    /// Wraps a number, unless it is zero.
    pub const fn new(value: T) -> Option<Self> {
        if value == T::default() { None } else { Some(NonZero(value)) }
    }
    /// Wraps a number that the caller promises is not zero.
    pub const unsafe fn new_unchecked(value: T) -> Self {
        NonZero(value)
    }
}

impl<T: Copy> NonZero<T> {
    /// The plain number.
    pub const fn get(self) -> T {
        self.0
    }
}

macro_rules! methods {
    ($t:ident) => {
        /// The width in bits.
        pub const BITS: u32 = $t::BITS;
        /// The least value.
        pub const MIN: Self = NonZero(if $t::MIN == 0 { 1 } else { $t::MIN });
        /// The greatest value.
        pub const MAX: Self = NonZero($t::MAX);

        /// The number of zero bits above the highest one.
        pub const fn leading_zeros(self) -> u32 {
            self.0.leading_zeros()
        }
        /// The number of zero bits below the lowest one.
        pub const fn trailing_zeros(self) -> u32 {
            self.0.trailing_zeros()
        }
        /// The number of one bits.
        pub const fn count_ones(self) -> NonZero<u32> {
            NonZero(self.0.count_ones())
        }
        /// The product, or `None` on overflow.
        pub const fn checked_mul(self, rhs: Self) -> Option<Self> {
            self.0.checked_mul(rhs.0).map(NonZero)
        }
        /// The product, held at the type's limits.
        pub const fn saturating_mul(self, rhs: Self) -> Self {
            NonZero(self.0.saturating_mul(rhs.0))
        }
        /// The power, or `None` on overflow.
        pub const fn checked_pow(self, exponent: u32) -> Option<Self> {
            self.0.checked_pow(exponent).map(NonZero)
        }
        /// The power, held at the type's limits.
        pub const fn saturating_pow(self, exponent: u32) -> Self {
            NonZero(self.0.saturating_pow(exponent))
        }
    };
}

macro_rules! unsigned_methods {
    ($t:ident $signed:ident) => {
        /// The sum, or `None` on overflow.
        pub const fn checked_add(self, rhs: $t) -> Option<Self> {
            self.0.checked_add(rhs).map(NonZero)
        }
        /// The sum, held at `MAX`.
        pub const fn saturating_add(self, rhs: $t) -> Self {
            NonZero(self.0.saturating_add(rhs))
        }
        /// The least power of two that is not below this number, or `None` on overflow.
        pub const fn checked_next_power_of_two(self) -> Option<Self> {
            self.0.checked_next_power_of_two().map(NonZero)
        }
        /// The logarithm to base 2, rounded down.
        pub const fn ilog2(self) -> u32 {
            self.0.ilog2()
        }
        /// The logarithm to base 10, rounded down.
        pub const fn ilog10(self) -> u32 {
            self.0.ilog10()
        }
        /// The mean of the two, rounded down.
        pub const fn midpoint(self, rhs: Self) -> Self {
            NonZero(self.0.midpoint(rhs.0))
        }
        /// Whether just one bit is set.
        pub const fn is_power_of_two(self) -> bool {
            self.0.is_power_of_two()
        }
        /// The square root, rounded down.
        pub const fn isqrt(self) -> Self {
            NonZero(self.0.isqrt())
        }
        /// The quotient, rounded up.
        pub const fn div_ceil(self, rhs: Self) -> Self {
            NonZero(self.0.div_ceil(rhs.0))
        }
        /// The same bits as a signed number.
        pub const fn cast_signed(self) -> NonZero<$signed> {
            NonZero(self.0 as $signed)
        }
    };
}

macro_rules! signed_methods {
    ($unsigned:ident) => {
        /// The magnitude.
        pub const fn abs(self) -> Self {
            NonZero(self.0.abs())
        }
        /// The magnitude, or `None` for `MIN`.
        pub const fn checked_abs(self) -> Option<Self> {
            self.0.checked_abs().map(NonZero)
        }
        /// The wrapped magnitude, and whether this is `MIN`.
        pub const fn overflowing_abs(self) -> (Self, bool) {
            (self.wrapping_abs(), self == Self::MIN)
        }
        /// The magnitude; `MIN` becomes `MAX`.
        pub const fn saturating_abs(self) -> Self {
            NonZero(self.0.saturating_abs())
        }
        /// The magnitude; `MIN` stays `MIN`.
        pub const fn wrapping_abs(self) -> Self {
            NonZero(self.0.wrapping_abs())
        }
        /// The magnitude, as an unsigned number.
        pub const fn unsigned_abs(self) -> NonZero<$unsigned> {
            NonZero(self.0.unsigned_abs())
        }
        /// Whether this is above zero.
        pub const fn is_positive(self) -> bool {
            self.0 > 0
        }
        /// Whether this is below zero.
        pub const fn is_negative(self) -> bool {
            self.0 < 0
        }
        /// The negation, or `None` for `MIN`.
        pub const fn checked_neg(self) -> Option<Self> {
            self.0.checked_neg().map(NonZero)
        }
        /// The wrapped negation, and whether this is `MIN`.
        pub const fn overflowing_neg(self) -> (Self, bool) {
            (self.wrapping_neg(), self == Self::MIN)
        }
        /// The negation; `MIN` becomes `MAX`.
        pub const fn saturating_neg(self) -> Self {
            NonZero(self.0.saturating_neg())
        }
        /// The negation; `MIN` stays `MIN`.
        pub const fn wrapping_neg(self) -> Self {
            NonZero(self.0.wrapping_neg())
        }
        /// The same bits as an unsigned number.
        pub const fn cast_unsigned(self) -> NonZero<$unsigned> {
            NonZero(self.0 as $unsigned)
        }
    };
}

macro_rules! pairs {
    ($($unsigned:ident $Unsigned:ident $signed:ident $Signed:ident,)*) => {$(
        /// An unsigned integer that is not zero.
        pub type $Unsigned = NonZero<$unsigned>;
        /// A signed integer that is not zero.
        pub type $Signed = NonZero<$signed>;

        impl NonZero<$unsigned> {
            methods!($unsigned);
            unsigned_methods!($unsigned $signed);
        }
        impl NonZero<$signed> {
            methods!($signed);
            signed_methods!($unsigned);
        }
        impl Unsigned for $unsigned {}
    )*};
}
pairs! {
    u8 NonZeroU8 i8 NonZeroI8, u16 NonZeroU16 i16 NonZeroI16, u32 NonZeroU32 i32 NonZeroI32,
    u64 NonZeroU64 i64 NonZeroI64, u128 NonZeroU128 i128 NonZeroI128, usize NonZeroUsize isize NonZeroIsize,
}

pub trait Unsigned: Integer + Div<Output = Self> + Rem<Output = Self> {}

macro_rules! divisions {
    ($($Trait:ident $method:ident $Assign:ident $assign:ident)*) => {$(
        impl<T: Unsigned> $Trait<NonZero<T>> for T {
            type Output = T;
            fn $method(self, rhs: NonZero<T>) -> T {
                <T as $Trait>::$method(self, rhs.0)
            }
        }
        impl<T: Unsigned> $Assign<NonZero<T>> for T {
            fn $assign(&mut self, rhs: NonZero<T>) {
                *self = <T as $Trait>::$method(*self, rhs.0)
            }
        }
    )*};
}
divisions!(Div div DivAssign div_assign Rem rem RemAssign rem_assign);

impl<T: Integer + BitOr<Output = T>> BitOr for NonZero<T> {
    type Output = Self;
    fn bitor(self, rhs: Self) -> Self {
        NonZero(self.0 | rhs.0)
    }
}
impl<T: Integer + BitOr<Output = T>> BitOr<T> for NonZero<T> {
    type Output = Self;
    fn bitor(self, rhs: T) -> Self {
        NonZero(self.0 | rhs)
    }
}
impl<T: Integer + BitOr<Output = T>> BitOr<NonZero<T>> for T {
    type Output = NonZero<T>;
    fn bitor(self, rhs: NonZero<T>) -> NonZero<T> {
        NonZero(self | rhs.0)
    }
}
impl<T: Integer + BitOr<Output = T>> BitOrAssign for NonZero<T> {
    fn bitor_assign(&mut self, rhs: Self) {
        self.0 = self.0 | rhs.0
    }
}
impl<T: Integer + BitOr<Output = T>> BitOrAssign<T> for NonZero<T> {
    fn bitor_assign(&mut self, rhs: T) {
        self.0 = self.0 | rhs
    }
}
impl<T: Integer + Neg<Output = T>> Neg for NonZero<T> {
    type Output = Self;
    fn neg(self) -> Self {
        NonZero(-self.0)
    }
}

impl<T: Integer + FromStr<Err = ParseIntError>> FromStr for NonZero<T> {
    type Err = ParseIntError;
    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        Self::new(T::from_str(text)?).ok_or(ParseIntError { kind: IntErrorKind::Zero })
    }
}
impl<T: Integer> From<NonZero<T>> for T {
    fn from(number: NonZero<T>) -> T {
        number.0
    }
}
impl<T: Integer> TryFrom<T> for NonZero<T> {
    type Error = TryFromIntError;
    fn try_from(value: T) -> Result<Self, TryFromIntError> {
        Self::new(value).ok_or(TryFromIntError(()))
    }
}
impl<A: Integer, B: Integer + TryFrom<A, Error = TryFromIntError>> TryFrom<NonZero<A>> for NonZero<B> {
    type Error = TryFromIntError;
    fn try_from(number: NonZero<A>) -> Result<Self, TryFromIntError> {
        B::try_from(number.0).map(NonZero)
    }
}

macro_rules! lossless {
    ($($from:ident: $($to:ident)*;)*) => {$($(
        impl From<NonZero<$from>> for NonZero<$to> {
            fn from(number: NonZero<$from>) -> Self {
                NonZero(number.0 as $to)
            }
        }
    )*)*};
}
lossless! {
    u8: u16 u32 u64 u128 usize i16 i32 i64 i128 isize;
    u16: u32 u64 u128 usize i32 i64 i128;
    u32: u64 u128 i64 i128;
    u64: u128 i128;
    i8: i16 i32 i64 i128 isize;
    i16: i32 i64 i128 isize;
    i32: i64 i128;
    i64: i128;
}

shown_as_the_number!(NonZero: Display Debug LowerHex UpperHex Binary Octal LowerExp UpperExp);
