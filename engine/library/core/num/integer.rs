//! The methods that all integer types have.

use super::ParseIntError;
use crate::intrinsics::{self, panic_str};

pub(super) fn unless_overflowed<T>(result: (T, bool)) -> Option<T> {
    if result.1 { None } else { Some(result.0) }
}

fn overflowing_pow<T: Copy>(one: T, mut base: T, mut exponent: u32) -> (T, bool) {
    let (mut total, mut overflowed) = (one, false);
    loop {
        if exponent & 1 == 1 {
            let product = intrinsics::mul_with_overflow(total, base);
            total = product.0;
            overflowed |= product.1;
        }
        exponent /= 2;
        if exponent == 0 {
            return (total, overflowed);
        }
        let square = intrinsics::mul_with_overflow(base, base);
        base = square.0;
        overflowed |= square.1;
    }
}

fn square_root(value: u128) -> u128 {
    let mut root: u128 = 0;
    for bit in (0..(129 - value.leading_zeros()) / 2).rev() {
        let guess = root | 1u128 << bit;
        if guess * guess <= value {
            root = guess
        }
    }
    root
}

pub(super) fn logarithm(mut value: u128, base: u128) -> u32 {
    let mut count = 0;
    while value >= base {
        value /= base;
        count += 1;
    }
    count
}

// A macro inside an `impl` is expanded only when a member of that type is looked up, which keeps start-up short.
macro_rules! methods {
    ($unsigned:ident $bytes:literal, $min:expr, $max:expr) => {
        /// The least value.
        pub const MIN: Self = $min;
        /// The greatest value.
        pub const MAX: Self = $max;
        /// The width in bits.
        pub const BITS: u32 = $bytes * 8;

        /// The older spelling of `MIN`.
        pub const fn min_value() -> Self {
            Self::MIN
        }
        /// The older spelling of `MAX`.
        pub const fn max_value() -> Self {
            Self::MAX
        }

        /// The sum, wrapped around on overflow.
        pub const fn wrapping_add(self, rhs: Self) -> Self {
            intrinsics::wrapping_add(self, rhs)
        }
        /// The difference, wrapped around on overflow.
        pub const fn wrapping_sub(self, rhs: Self) -> Self {
            intrinsics::wrapping_sub(self, rhs)
        }
        /// The product, wrapped around on overflow.
        pub const fn wrapping_mul(self, rhs: Self) -> Self {
            intrinsics::wrapping_mul(self, rhs)
        }
        /// The quotient, wrapped around on overflow.
        pub const fn wrapping_div(self, rhs: Self) -> Self {
            if self.division_overflows(rhs) { self } else { self / rhs }
        }
        /// The remainder, which is 0 where the quotient overflows.
        pub const fn wrapping_rem(self, rhs: Self) -> Self {
            if self.division_overflows(rhs) { 0 } else { self % rhs }
        }
        /// The negation, wrapped around on overflow.
        pub const fn wrapping_neg(self) -> Self {
            intrinsics::wrapping_sub(0, self)
        }
        /// Shifts left by `amount` modulo the width.
        pub const fn wrapping_shl(self, amount: u32) -> Self {
            intrinsics::wrapping_shl(self, amount)
        }
        /// Shifts right by `amount` modulo the width.
        pub const fn wrapping_shr(self, amount: u32) -> Self {
            intrinsics::wrapping_shr(self, amount)
        }
        /// The power, wrapped around on overflow.
        pub const fn wrapping_pow(self, exponent: u32) -> Self {
            self.overflowing_pow(exponent).0
        }
        /// The wrapped sum, and whether it overflowed.
        pub const fn overflowing_add(self, rhs: Self) -> (Self, bool) {
            intrinsics::add_with_overflow(self, rhs)
        }
        /// The wrapped difference, and whether it overflowed.
        pub const fn overflowing_sub(self, rhs: Self) -> (Self, bool) {
            intrinsics::sub_with_overflow(self, rhs)
        }
        /// The wrapped product, and whether it overflowed.
        pub const fn overflowing_mul(self, rhs: Self) -> (Self, bool) {
            intrinsics::mul_with_overflow(self, rhs)
        }
        /// The wrapped negation, and whether it overflowed.
        pub const fn overflowing_neg(self) -> (Self, bool) {
            Self::overflowing_sub(0, self)
        }
        /// Shifts left by `amount` modulo the width, and says whether `amount` was too great.
        pub const fn overflowing_shl(self, amount: u32) -> (Self, bool) {
            (self.wrapping_shl(amount), amount >= Self::BITS)
        }
        /// Shifts right by `amount` modulo the width, and says whether `amount` was too great.
        pub const fn overflowing_shr(self, amount: u32) -> (Self, bool) {
            (self.wrapping_shr(amount), amount >= Self::BITS)
        }
        /// The wrapped power, and whether it overflowed.
        pub const fn overflowing_pow(self, exponent: u32) -> (Self, bool) {
            overflowing_pow(1, self, exponent)
        }
        /// The sum, or `None` on overflow.
        pub const fn checked_add(self, rhs: Self) -> Option<Self> {
            unless_overflowed(self.overflowing_add(rhs))
        }
        /// The difference, or `None` on overflow.
        pub const fn checked_sub(self, rhs: Self) -> Option<Self> {
            unless_overflowed(self.overflowing_sub(rhs))
        }
        /// The product, or `None` on overflow.
        pub const fn checked_mul(self, rhs: Self) -> Option<Self> {
            unless_overflowed(self.overflowing_mul(rhs))
        }
        /// The quotient, or `None` on overflow or division by zero.
        pub const fn checked_div(self, rhs: Self) -> Option<Self> {
            if rhs == 0 || self.division_overflows(rhs) { None } else { Some(self / rhs) }
        }
        /// The remainder, or `None` on overflow or division by zero.
        pub const fn checked_rem(self, rhs: Self) -> Option<Self> {
            if rhs == 0 || self.division_overflows(rhs) { None } else { Some(self % rhs) }
        }
        /// The negation, or `None` on overflow.
        pub const fn checked_neg(self) -> Option<Self> {
            Self::checked_sub(0, self)
        }
        /// Shifts left, or gives `None` if `amount` is not below the width.
        pub const fn checked_shl(self, amount: u32) -> Option<Self> {
            if amount < Self::BITS { Some(self << amount) } else { None }
        }
        /// Shifts right, or gives `None` if `amount` is not below the width.
        pub const fn checked_shr(self, amount: u32) -> Option<Self> {
            if amount < Self::BITS { Some(self >> amount) } else { None }
        }
        /// The power, or `None` on overflow.
        pub const fn checked_pow(self, exponent: u32) -> Option<Self> {
            unless_overflowed(self.overflowing_pow(exponent))
        }
        /// The sum, held at the type's limits.
        pub const fn saturating_add(self, rhs: Self) -> Self {
            Self::saturate(self.overflowing_add(rhs), rhs < 0)
        }
        /// The difference, held at the type's limits.
        pub const fn saturating_sub(self, rhs: Self) -> Self {
            Self::saturate(self.overflowing_sub(rhs), rhs > 0)
        }
        /// The product, held at the type's limits.
        pub const fn saturating_mul(self, rhs: Self) -> Self {
            Self::saturate(self.overflowing_mul(rhs), (self < 0) != (rhs < 0))
        }
        /// The quotient, held at the type's limits.
        pub const fn saturating_div(self, rhs: Self) -> Self {
            if self.division_overflows(rhs) { Self::MAX } else { self / rhs }
        }
        /// The power, held at the type's limits.
        pub const fn saturating_pow(self, exponent: u32) -> Self {
            Self::saturate(self.overflowing_pow(exponent), self < 0 && exponent % 2 == 1)
        }
        /// Raises to a power.
        pub const fn pow(self, exponent: u32) -> Self {
            self.checked_pow(exponent).expect("attempt to multiply with overflow")
        }
        /// The distance to `other`.
        pub const fn abs_diff(self, other: Self) -> $unsigned {
            (if self < other { other.wrapping_sub(self) } else { self.wrapping_sub(other) }) as $unsigned
        }
        /// The quotient that leaves a remainder that is not negative.
        pub const fn div_euclid(self, rhs: Self) -> Self {
            let quotient = self / rhs;
            if self % rhs >= 0 {
                quotient
            } else if rhs > 0 {
                quotient - 1
            } else {
                quotient + 1
            }
        }
        /// The remainder that is not negative.
        pub const fn rem_euclid(self, rhs: Self) -> Self {
            let remainder = self % rhs;
            if remainder >= 0 {
                remainder
            } else if rhs < 0 {
                remainder - rhs
            } else {
                remainder + rhs
            }
        }
        /// The square root, rounded down.
        pub const fn isqrt(self) -> Self {
            if self < 0 {
                panic_str("argument of integer square root cannot be negative")
            }
            square_root(self as u128) as Self
        }
        /// The logarithm to base 2, rounded down.
        pub const fn ilog2(self) -> u32 {
            Self::BITS - 1 - self.for_logarithm().leading_zeros()
        }
        /// The logarithm to base 10, rounded down.
        pub const fn ilog10(self) -> u32 {
            logarithm(self.for_logarithm() as u128, 10)
        }

        /// The logarithm to base 2, rounded down, or `None` unless this is positive.
        pub const fn checked_ilog2(self) -> Option<u32> {
            if self > 0 { Some(self.ilog2()) } else { None }
        }
        /// The logarithm to base 10, rounded down, or `None` unless this is positive.
        pub const fn checked_ilog10(self) -> Option<u32> {
            if self > 0 { Some(self.ilog10()) } else { None }
        }

        /// The number of one bits.
        pub const fn count_ones(self) -> u32 {
            intrinsics::count_ones(self)
        }
        /// The number of zero bits.
        pub const fn count_zeros(self) -> u32 {
            intrinsics::count_ones(!self)
        }
        /// The number of zero bits above the highest one.
        pub const fn leading_zeros(self) -> u32 {
            intrinsics::leading_zeros(self)
        }
        /// The number of zero bits below the lowest one.
        pub const fn trailing_zeros(self) -> u32 {
            intrinsics::trailing_zeros(self)
        }
        /// The number of one bits above the highest zero.
        pub const fn leading_ones(self) -> u32 {
            intrinsics::leading_zeros(!self)
        }
        /// The number of one bits below the lowest zero.
        pub const fn trailing_ones(self) -> u32 {
            intrinsics::trailing_zeros(!self)
        }
        /// Shifts left; the bits that fall out come back in on the right.
        pub const fn rotate_left(self, amount: u32) -> Self {
            self.wrapping_shl(amount) | (self as $unsigned).wrapping_shr(amount.wrapping_neg()) as Self
        }
        /// Shifts right; the bits that fall out come back in on the left.
        pub const fn rotate_right(self, amount: u32) -> Self {
            self.rotate_left(amount.wrapping_neg())
        }
        /// The bits in the opposite order.
        pub const fn reverse_bits(self) -> Self {
            (0..Self::BITS).fold(0, |total: Self, bit: u32| total << 1 | (self >> bit) & 1)
        }
        /// The bytes in the opposite order.
        pub const fn swap_bytes(self) -> Self {
            Self::from_le_bytes(self.to_be_bytes())
        }
        /// From the chip's byte order to big-endian.
        pub const fn to_be(self) -> Self {
            self.swap_bytes()
        }
        /// From the chip's byte order to little-endian, which is the same.
        pub const fn to_le(self) -> Self {
            self
        }
        /// From big-endian to the chip's byte order.
        pub const fn from_be(value: Self) -> Self {
            value.swap_bytes()
        }
        /// From little-endian to the chip's byte order, which is the same.
        pub const fn from_le(value: Self) -> Self {
            value
        }
        /// The bytes, lowest first.
        pub const fn to_le_bytes(self) -> [u8; $bytes] {
            crate::array::from_fn(|index: usize| (self >> (index * 8)) as u8)
        }
        /// The bytes, highest first.
        pub const fn to_be_bytes(self) -> [u8; $bytes] {
            reversed(self.to_le_bytes())
        }
        /// The bytes in the chip's order, lowest first.
        pub const fn to_ne_bytes(self) -> [u8; $bytes] {
            self.to_le_bytes()
        }
        /// The number with these bytes, lowest first.
        pub const fn from_le_bytes(bytes: [u8; $bytes]) -> Self {
            Self::from_be_bytes(reversed(bytes))
        }
        /// The number with these bytes, highest first.
        pub const fn from_be_bytes(bytes: [u8; $bytes]) -> Self {
            bytes.iter().fold(0, |total: Self, byte: &u8| total.wrapping_shl(8) | *byte as Self)
        }
        /// The number with these bytes in the chip's order, lowest first.
        pub const fn from_ne_bytes(bytes: [u8; $bytes]) -> Self {
            Self::from_le_bytes(bytes)
        }
        /// Reads a number that is written in base `radix`.
        pub const fn from_str_radix(text: &str, radix: u32) -> Result<Self, ParseIntError> {
            super::parse::integer(text, radix, Self::MIN < 0)
        }

        pub(super) const fn division_overflows(self, rhs: Self) -> bool {
            self < 0 && self == Self::MIN && rhs == !0
        }
        pub(super) const fn saturate(result: (Self, bool), downwards: bool) -> Self {
            if !result.1 {
                result.0
            } else if downwards {
                Self::MIN
            } else {
                Self::MAX
            }
        }
        pub(super) const fn for_logarithm(self) -> Self {
            if self > 0 { self } else { panic_str("argument of integer logarithm must be positive") }
        }
    };
}

macro_rules! integers {
    ($($t:ident $unsigned:ident $bytes:literal, $min:expr, $max:expr;)*) => {$(
        impl $t { methods!($unsigned $bytes, $min, $max); }

        impl crate::str::FromStr for $t {
            type Err = ParseIntError;
            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                Self::from_str_radix(text, 10)
            }
        }
    )*};
}

fn reversed<const N: usize>(mut bytes: [u8; N]) -> [u8; N] {
    bytes.reverse();
    bytes
}

integers! {
    u8 u8 1, 0, 0xff;
    u16 u16 2, 0, 0xffff;
    u32 u32 4, 0, 0xffff_ffff;
    usize usize 4, 0, 0xffff_ffff;
    u64 u64 8, 0, 0xffff_ffff_ffff_ffff;
    u128 u128 16, 0, !0;
    i8 u8 1, -0x80, 0x7f;
    i16 u16 2, -0x8000, 0x7fff;
    i32 u32 4, -0x8000_0000, 0x7fff_ffff;
    isize usize 4, -0x8000_0000, 0x7fff_ffff;
    i64 u64 8, -0x8000_0000_0000_0000, 0x7fff_ffff_ffff_ffff;
    i128 u128 16, 1 << 127, !(1 << 127);
}
