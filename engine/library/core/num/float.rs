//! `f32` and `f64`. As in any `no_std` program, they have no `sqrt`, `sin` or `floor`.

use super::ParseFloatError;
use crate::cmp::Ordering;
use crate::intrinsics::transmute;
use crate::str::FromStr;

macro_rules! methods {
    ($t:ident $bits:ident $signed:ident $bytes:literal, $max:literal, $min_positive:literal, $epsilon:literal) => {
        /// The greatest finite value.
        pub const MAX: Self = $max;
        /// The least finite value.
        pub const MIN: Self = -$max;
        /// The least positive value that has full precision.
        pub const MIN_POSITIVE: Self = $min_positive;
        /// The distance from 1 to the next value.
        pub const EPSILON: Self = $epsilon;
        /// Infinity.
        pub const INFINITY: Self = 1.0 / 0.0;
        /// Minus infinity.
        pub const NEG_INFINITY: Self = -1.0 / 0.0;
        /// Not a number.
        pub const NAN: Self = Self::from_bits(Self::INFINITY.to_bits() | Self::MIN_POSITIVE.to_bits() >> 1);
        /// The base of the exponent.
        pub const RADIX: u32 = 2;
        /// How many significant bits there are.
        pub const MANTISSA_DIGITS: u32 = Self::MIN_POSITIVE.to_bits().trailing_zeros() + 1;
        /// How many decimal digits always survive.
        pub const DIGITS: u32 = (Self::MANTISSA_DIGITS - 1) * 301 / 1000;
        /// One more than the greatest power of 2.
        pub const MAX_EXP: i32 = 1 << ($bytes * 8 - 1 - Self::MANTISSA_DIGITS);
        /// One more than the least power of 2 that has full precision.
        pub const MIN_EXP: i32 = 3 - Self::MAX_EXP;
        /// The greatest power of 10.
        pub const MAX_10_EXP: i32 = Self::MAX_EXP * 301 / 1000;
        /// The least power of 10 that has full precision.
        pub const MIN_10_EXP: i32 = 1 - Self::MAX_10_EXP;

        /// Whether this is not a number.
        pub const fn is_nan(self) -> bool {
            self != self
        }
        /// Whether this is plus or minus infinity.
        pub const fn is_infinite(self) -> bool {
            self.abs() == Self::INFINITY
        }
        /// Whether this is neither infinite nor NaN.
        pub const fn is_finite(self) -> bool {
            self.abs() < Self::INFINITY
        }
        /// Whether the sign bit is set, as it also is in -0.0.
        pub const fn is_sign_negative(self) -> bool {
            (self.to_bits() as $signed) < 0
        }
        /// Whether the sign bit is clear.
        pub const fn is_sign_positive(self) -> bool {
            !self.is_sign_negative()
        }
        /// The magnitude.
        pub const fn abs(self) -> Self {
            Self::from_bits(self.to_bits() << 1 >> 1)
        }
        /// -1 or 1, by the sign bit.
        pub const fn signum(self) -> Self {
            if self.is_nan() { self } else { Self::copysign(1.0, self) }
        }
        /// This magnitude with the sign of `sign`.
        pub const fn copysign(self, sign: Self) -> Self {
            if sign.is_sign_negative() { -self.abs() } else { self.abs() }
        }
        /// One divided by this.
        pub const fn recip(self) -> Self {
            1.0 / self
        }
        /// The greater of the two, ignoring a NaN.
        pub const fn max(self, other: Self) -> Self {
            if other > self || self.is_nan() { other } else { self }
        }
        /// The lesser of the two, ignoring a NaN.
        pub const fn min(self, other: Self) -> Self {
            if other < self || self.is_nan() { other } else { self }
        }
        /// The nearest value between `min` and `max`.
        pub const fn clamp(self, min: Self, max: Self) -> Self {
            assert!(min <= max, "min > max, or either was NaN. min = {:?}, max = {:?}", min, max);
            if self < min {
                min
            } else if self > max {
                max
            } else {
                self
            }
        }
        /// Degrees, as radians.
        pub const fn to_radians(self) -> Self {
            self * (crate::$t::consts::PI / 180.0)
        }
        /// Radians, as degrees.
        pub const fn to_degrees(self) -> Self {
            self * 57.29577951308232
        }
        /// An order of all values, NaN included.
        pub fn total_cmp(&self, other: &Self) -> Ordering {
            Ord::cmp(&self.sort_key(), &other.sort_key())
        }
        /// The bits.
        pub const fn to_bits(self) -> $bits {
            transmute(self)
        }
        /// The float with these bits.
        pub const fn from_bits(bits: $bits) -> Self {
            transmute(bits)
        }
        /// The bytes, lowest first.
        pub const fn to_le_bytes(self) -> [u8; $bytes] {
            self.to_bits().to_le_bytes()
        }
        /// The bytes, highest first.
        pub const fn to_be_bytes(self) -> [u8; $bytes] {
            self.to_bits().to_be_bytes()
        }
        /// The float with these bytes, lowest first.
        pub const fn from_le_bytes(bytes: [u8; $bytes]) -> Self {
            Self::from_bits($bits::from_le_bytes(bytes))
        }
        /// The float with these bytes, highest first.
        pub const fn from_be_bytes(bytes: [u8; $bytes]) -> Self {
            Self::from_bits($bits::from_be_bytes(bytes))
        }

        /// The bytes in the chip's order, lowest first.
        pub const fn to_ne_bytes(self) -> [u8; $bytes] {
            self.to_le_bytes()
        }
        /// The float with these bytes in the chip's order, lowest first.
        pub const fn from_ne_bytes(bytes: [u8; $bytes]) -> Self {
            Self::from_le_bytes(bytes)
        }
        /// Whether this is finite and has full precision, which zero has not.
        pub const fn is_normal(self) -> bool {
            self.is_finite() && self.abs() >= Self::MIN_POSITIVE
        }
        /// Whether this is too near zero to have full precision.
        pub const fn is_subnormal(self) -> bool {
            self != 0.0 && self.abs() < Self::MIN_POSITIVE
        }
        /// Which kind of value this is.
        pub const fn classify(self) -> FpCategory {
            match self.abs() {
                0.0 => FpCategory::Zero,
                size if size < Self::MIN_POSITIVE => FpCategory::Subnormal,
                size if size.is_finite() => FpCategory::Normal,
                size if size.is_nan() => FpCategory::Nan,
                _ => FpCategory::Infinite,
            }
        }
        /// The least value above this one.
        pub const fn next_up(self) -> Self {
            if self.is_nan() || self == Self::INFINITY {
                return self;
            }
            Self::from_bits(if self < 0.0 { self.to_bits() - 1 } else { self.abs().to_bits() + 1 })
        }
        /// The greatest value below this one.
        pub const fn next_down(self) -> Self {
            -(-self).next_up()
        }
        /// The mean of the two, without overflow.
        pub const fn midpoint(self, other: Self) -> Self {
            if (self + other).is_finite() { (self + other) / 2.0 } else { self / 2.0 + other / 2.0 }
        }
        /// The whole part as an integer, which the caller promises fits.
        pub unsafe fn to_int_unchecked<Int: FromFloat>(self) -> Int {
            Int::from_float(self as f64).unwrap_unchecked()
        }

        fn sort_key(self) -> $signed {
            self.to_bits() as $signed ^ if self.is_sign_negative() { $signed::MAX } else { 0 }
        }
    };
}

impl f32 {
    methods!(f32 u32 i32 4, 3.4028235e38, 1.1754944e-38, 1.1920929e-7);
}
impl f64 {
    methods!(f64 u64 i64 8, 1.7976931348623157e308, 2.2250738585072014e-308, 2.220446049250313e-16);
}

impl FromStr for f32 {
    type Err = ParseFloatError;
    fn from_str(text: &str) -> Result<f32, ParseFloatError> {
        Ok(super::parse::float(text, true)? as f32)
    }
}
impl FromStr for f64 {
    type Err = ParseFloatError;
    fn from_str(text: &str) -> Result<f64, ParseFloatError> {
        super::parse::float(text, false)
    }
}

/// The kinds of value that a float can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FpCategory {
    Nan,
    Infinite,
    Zero,
    Subnormal,
    Normal,
}

pub trait FromFloat: Sized {
    fn from_float(value: f64) -> Option<Self>;
}

macro_rules! integers {
    ($($t:ident)*) => {$(
        impl FromFloat for $t {
            fn from_float(value: f64) -> Option<Self> {
                (value - ($t::MIN as f64) > -1.0 && value < $t::MAX as f64 + 1.0).then_some(value as $t)
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
