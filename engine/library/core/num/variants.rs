//! The rarer ways for integers to deal with overflow, and arithmetic that mixes signed with unsigned.

use super::integer::{logarithm, unless_overflowed};
use crate::intrinsics::panic_str;

const ADD: &str = "attempt to add with overflow";
const SUBTRACT: &str = "attempt to subtract with overflow";
const MULTIPLY: &str = "attempt to multiply with overflow";
const DIVIDE: &str = "attempt to divide with overflow";
const REMAINDER: &str = "attempt to calculate the remainder with overflow";
const NEGATE: &str = "attempt to negate with overflow";

macro_rules! methods {
    () => {
        /// The sum; panics on overflow, in any build.
        pub const fn strict_add(self, rhs: Self) -> Self {
            self.checked_add(rhs).expect(ADD)
        }
        /// The difference; panics on overflow, in any build.
        pub const fn strict_sub(self, rhs: Self) -> Self {
            self.checked_sub(rhs).expect(SUBTRACT)
        }
        /// The product; panics on overflow, in any build.
        pub const fn strict_mul(self, rhs: Self) -> Self {
            self.checked_mul(rhs).expect(MULTIPLY)
        }
        /// The quotient; panics on overflow, in any build.
        pub const fn strict_div(self, rhs: Self) -> Self {
            unless_overflowed(self.overflowing_div(rhs)).expect(DIVIDE)
        }
        /// The remainder; panics on overflow, in any build.
        pub const fn strict_rem(self, rhs: Self) -> Self {
            unless_overflowed(self.overflowing_rem(rhs)).expect(REMAINDER)
        }
        /// `div_euclid`; panics on overflow, in any build.
        pub const fn strict_div_euclid(self, rhs: Self) -> Self {
            unless_overflowed(self.overflowing_div_euclid(rhs)).expect(DIVIDE)
        }
        /// `rem_euclid`; panics on overflow, in any build.
        pub const fn strict_rem_euclid(self, rhs: Self) -> Self {
            unless_overflowed(self.overflowing_rem_euclid(rhs)).expect(REMAINDER)
        }
        /// The negation; panics on overflow, in any build.
        pub const fn strict_neg(self) -> Self {
            self.checked_neg().expect(NEGATE)
        }
        /// The power; panics on overflow, in any build.
        pub const fn strict_pow(self, exponent: u32) -> Self {
            self.checked_pow(exponent).expect(MULTIPLY)
        }
        /// Shifts left; panics unless `amount` is below the width.
        pub const fn strict_shl(self, amount: u32) -> Self {
            self.checked_shl(amount).expect("attempt to shift left with overflow")
        }
        /// Shifts right; panics unless `amount` is below the width.
        pub const fn strict_shr(self, amount: u32) -> Self {
            self.checked_shr(amount).expect("attempt to shift right with overflow")
        }
        /// The sum, which the caller promises fits.
        pub const unsafe fn unchecked_add(self, rhs: Self) -> Self {
            self.checked_add(rhs).unwrap_unchecked()
        }
        /// The difference, which the caller promises fits.
        pub const unsafe fn unchecked_sub(self, rhs: Self) -> Self {
            self.checked_sub(rhs).unwrap_unchecked()
        }
        /// The product, which the caller promises fits.
        pub const unsafe fn unchecked_mul(self, rhs: Self) -> Self {
            self.checked_mul(rhs).unwrap_unchecked()
        }
        /// Shifts left by an amount that the caller promises is below the width.
        pub const unsafe fn unchecked_shl(self, amount: u32) -> Self {
            self.checked_shl(amount).unwrap_unchecked()
        }
        /// Shifts right by an amount that the caller promises is below the width.
        pub const unsafe fn unchecked_shr(self, amount: u32) -> Self {
            self.checked_shr(amount).unwrap_unchecked()
        }
        /// Shifts left by any amount, as if one bit at a time.
        pub const fn unbounded_shl(self, amount: u32) -> Self {
            self.checked_shl(amount).unwrap_or(0)
        }
        /// Shifts right by any amount, as if one bit at a time.
        pub const fn unbounded_shr(self, amount: u32) -> Self {
            self.checked_shr(amount).unwrap_or(if self < 0 { !0 } else { 0 })
        }
        /// The wrapped quotient, and whether it overflowed.
        pub const fn overflowing_div(self, rhs: Self) -> (Self, bool) {
            (self.wrapping_div(rhs), self.division_overflows(rhs))
        }
        /// The remainder, and whether the quotient overflowed.
        pub const fn overflowing_rem(self, rhs: Self) -> (Self, bool) {
            (self.wrapping_rem(rhs), self.division_overflows(rhs))
        }
        /// `div_euclid`, wrapped, and whether it overflowed.
        pub const fn overflowing_div_euclid(self, rhs: Self) -> (Self, bool) {
            if self.division_overflows(rhs) { (self, true) } else { (self.div_euclid(rhs), false) }
        }
        /// `rem_euclid`, and whether the quotient overflowed.
        pub const fn overflowing_rem_euclid(self, rhs: Self) -> (Self, bool) {
            if self.division_overflows(rhs) { (0, true) } else { (self.rem_euclid(rhs), false) }
        }
        /// `div_euclid`, wrapped around on overflow.
        pub const fn wrapping_div_euclid(self, rhs: Self) -> Self {
            self.overflowing_div_euclid(rhs).0
        }
        /// `rem_euclid`, which is 0 where the quotient overflows.
        pub const fn wrapping_rem_euclid(self, rhs: Self) -> Self {
            self.overflowing_rem_euclid(rhs).0
        }
        /// `div_euclid`, or `None` on overflow or division by zero.
        pub const fn checked_div_euclid(self, rhs: Self) -> Option<Self> {
            if rhs == 0 { None } else { unless_overflowed(self.overflowing_div_euclid(rhs)) }
        }
        /// `rem_euclid`, or `None` on overflow or division by zero.
        pub const fn checked_rem_euclid(self, rhs: Self) -> Option<Self> {
            if rhs == 0 { None } else { unless_overflowed(self.overflowing_rem_euclid(rhs)) }
        }
        /// The logarithm to `base`, rounded down.
        pub const fn ilog(self, base: Self) -> u32 {
            if base < 2 {
                panic_str("base of integer logarithm must be at least 2")
            }
            logarithm(self.for_logarithm() as u128, base as u128)
        }
        /// The logarithm to `base`, rounded down, or `None` if there is none.
        pub const fn checked_ilog(self, base: Self) -> Option<u32> {
            if self > 0 && base >= 2 { Some(self.ilog(base)) } else { None }
        }
    };
}

macro_rules! unsigned_methods {
    ($signed:ident) => {
        /// Adds a signed number, and says whether that overflowed.
        pub const fn overflowing_add_signed(self, rhs: $signed) -> (Self, bool) {
            let (sum, carried) = self.overflowing_add(rhs as Self);
            (sum, carried != (rhs < 0))
        }
        /// Adds a signed number; panics on overflow, in any build.
        pub const fn strict_add_signed(self, rhs: $signed) -> Self {
            self.checked_add_signed(rhs).expect(ADD)
        }
        /// Subtracts a signed number, and says whether that overflowed.
        pub const fn overflowing_sub_signed(self, rhs: $signed) -> (Self, bool) {
            let (difference, borrowed) = self.overflowing_sub(rhs as Self);
            (difference, borrowed != (rhs < 0))
        }
        /// Subtracts a signed number, or gives `None` on overflow.
        pub const fn checked_sub_signed(self, rhs: $signed) -> Option<Self> {
            unless_overflowed(self.overflowing_sub_signed(rhs))
        }
        /// Subtracts a signed number; panics on overflow, in any build.
        pub const fn strict_sub_signed(self, rhs: $signed) -> Self {
            self.checked_sub_signed(rhs).expect(SUBTRACT)
        }
        /// Subtracts a signed number, wrapping around on overflow.
        pub const fn wrapping_sub_signed(self, rhs: $signed) -> Self {
            self.wrapping_sub(rhs as Self)
        }
        /// Subtracts a signed number, held at the type's limits.
        pub const fn saturating_sub_signed(self, rhs: $signed) -> Self {
            Self::saturate(self.overflowing_sub_signed(rhs), rhs > 0)
        }
        /// The difference as a signed number, or `None` if it does not fit.
        pub const fn checked_signed_diff(self, rhs: Self) -> Option<$signed> {
            let difference = self.wrapping_sub(rhs) as $signed;
            unless_overflowed((difference, (difference < 0) != (self < rhs)))
        }
        /// The least multiple of `rhs` that is not below this number, or `None` if there is none.
        pub const fn checked_next_multiple_of(self, rhs: Self) -> Option<Self> {
            self.checked_add((rhs - self.checked_rem(rhs)?) % rhs)
        }
        /// One digit of a long addition, and the carry.
        pub fn carrying_add(self, rhs: Self, carry: bool) -> (Self, bool) {
            let (sum, first) = self.overflowing_add(rhs);
            let (sum, second) = sum.overflowing_add(carry as Self);
            (sum, first || second)
        }
        /// One digit of a long subtraction, and the borrow.
        pub fn borrowing_sub(self, rhs: Self, borrow: bool) -> (Self, bool) {
            let (difference, first) = self.overflowing_sub(rhs);
            let (difference, second) = difference.overflowing_sub(borrow as Self);
            (difference, first || second)
        }
        /// The low and high halves of `self * rhs + carry`.
        pub fn carrying_mul(self, rhs: Self, carry: Self) -> (Self, Self) {
            self.carrying_mul_add(rhs, carry, 0)
        }
        /// The low and high halves of `self * rhs + carry + add`.
        pub fn carrying_mul_add(self, rhs: Self, carry: Self, add: Self) -> (Self, Self) {
            let half = Self::BITS / 2;
            let halves = |value: Self| (value & (Self::MAX >> half), value >> half);
            let ((a, b), (c, d)) = (halves(self), halves(rhs));
            let first = b * c + halves(a * c).1;
            let second = a * d + halves(first).0;
            let (low, once) = self.wrapping_mul(rhs).overflowing_add(carry);
            let (low, twice) = low.overflowing_add(add);
            (low, b * d + halves(first).1 + halves(second).1 + once as Self + twice as Self)
        }
    };
}

macro_rules! signed_methods {
    ($unsigned:ident) => {
        /// Adds an unsigned number, and says whether that overflowed.
        pub const fn overflowing_add_unsigned(self, rhs: $unsigned) -> (Self, bool) {
            (self.wrapping_add_unsigned(rhs), rhs > Self::MAX.abs_diff(self))
        }
        /// Adds an unsigned number, or gives `None` on overflow.
        pub const fn checked_add_unsigned(self, rhs: $unsigned) -> Option<Self> {
            unless_overflowed(self.overflowing_add_unsigned(rhs))
        }
        /// Adds an unsigned number; panics on overflow, in any build.
        pub const fn strict_add_unsigned(self, rhs: $unsigned) -> Self {
            self.checked_add_unsigned(rhs).expect(ADD)
        }
        /// Adds an unsigned number, wrapping around on overflow.
        pub const fn wrapping_add_unsigned(self, rhs: $unsigned) -> Self {
            self.wrapping_add(rhs as Self)
        }
        /// Adds an unsigned number, held at `MAX`.
        pub const fn saturating_add_unsigned(self, rhs: $unsigned) -> Self {
            Self::saturate(self.overflowing_add_unsigned(rhs), false)
        }
        /// Subtracts an unsigned number, and says whether that overflowed.
        pub const fn overflowing_sub_unsigned(self, rhs: $unsigned) -> (Self, bool) {
            (self.wrapping_sub_unsigned(rhs), rhs > Self::MIN.abs_diff(self))
        }
        /// Subtracts an unsigned number, or gives `None` on overflow.
        pub const fn checked_sub_unsigned(self, rhs: $unsigned) -> Option<Self> {
            unless_overflowed(self.overflowing_sub_unsigned(rhs))
        }
        /// Subtracts an unsigned number; panics on overflow, in any build.
        pub const fn strict_sub_unsigned(self, rhs: $unsigned) -> Self {
            self.checked_sub_unsigned(rhs).expect(SUBTRACT)
        }
        /// Subtracts an unsigned number, wrapping around on overflow.
        pub const fn wrapping_sub_unsigned(self, rhs: $unsigned) -> Self {
            self.wrapping_sub(rhs as Self)
        }
        /// Subtracts an unsigned number, held at `MIN`.
        pub const fn saturating_sub_unsigned(self, rhs: $unsigned) -> Self {
            Self::saturate(self.overflowing_sub_unsigned(rhs), true)
        }
        /// The wrapped magnitude, and whether this is `MIN`.
        pub const fn overflowing_abs(self) -> (Self, bool) {
            (self.wrapping_abs(), self == Self::MIN)
        }
        /// The magnitude; panics for `MIN`, in any build.
        pub const fn strict_abs(self) -> Self {
            self.checked_abs().expect(NEGATE)
        }
        /// The negation, which the caller promises fits.
        pub const unsafe fn unchecked_neg(self) -> Self {
            self.checked_neg().unwrap_unchecked()
        }
        /// The square root, rounded down, or `None` if this is negative.
        pub const fn checked_isqrt(self) -> Option<Self> {
            if self < 0 { None } else { Some(self.isqrt()) }
        }
        /// The mean of the two, rounded towards zero.
        pub const fn midpoint(self, rhs: Self) -> Self {
            let floor = (self & rhs) + ((self ^ rhs) >> 1);
            if floor < 0 { floor + ((self ^ rhs) & 1) } else { floor }
        }
    };
}

macro_rules! pairs {
    ($($unsigned:ident $signed:ident)*) => {$(
        impl $unsigned {
            methods!();
            unsigned_methods!($signed);
        }
        impl $signed {
            methods!();
            signed_methods!($unsigned);
        }
    )*};
}
pairs!(u8 i8 u16 i16 u32 i32 u64 i64 u128 i128 usize isize);
