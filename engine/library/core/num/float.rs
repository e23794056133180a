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
        Ok(super::parse::float(text)? as f32)
    }
}
impl FromStr for f64 {
    type Err = ParseFloatError;
    fn from_str(text: &str) -> Result<f64, ParseFloatError> {
        super::parse::float(text)
    }
}
