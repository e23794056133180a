//! Integers with another rule: `Wrapping` and `NonZero`.

use super::Integer;
use crate::fmt::{self, Binary, Debug, Display, Formatter, LowerHex, UpperHex};
use crate::intrinsics::{wrapping_add, wrapping_mul, wrapping_shl, wrapping_shr, wrapping_sub};
use crate::ops::{Add, AddAssign, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign};
use crate::ops::{Mul, MulAssign, Neg, Not, Shl, Shr, Sub, SubAssign};

/// An integer whose operators wrap around instead of panicking.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wrapping<T>(pub T);

macro_rules! wrapping_operators {
    ($($Trait:ident $method:ident $Assign:ident $assign:ident $apply:path;)*) => {$(
        impl<T: Integer + $Trait<Output = T>> $Trait for Wrapping<T> {
            type Output = Self;
            fn $method(self, rhs: Self) -> Self {
                Wrapping($apply(self.0, rhs.0))
            }
        }
        impl<T: Integer + $Trait<Output = T>> $Assign for Wrapping<T> {
            fn $assign(&mut self, rhs: Self) {
                self.0 = $apply(self.0, rhs.0)
            }
        }
        impl<T: Integer + $Trait<Output = T>> $Assign<T> for Wrapping<T> {
            fn $assign(&mut self, rhs: T) {
                self.0 = $apply(self.0, rhs)
            }
        }
    )*};
}

wrapping_operators! {
    Add add AddAssign add_assign wrapping_add;
    Sub sub SubAssign sub_assign wrapping_sub;
    Mul mul MulAssign mul_assign wrapping_mul;
    BitAnd bitand BitAndAssign bitand_assign BitAnd::bitand;
    BitOr bitor BitOrAssign bitor_assign BitOr::bitor;
    BitXor bitxor BitXorAssign bitxor_assign BitXor::bitxor;
}

impl<T: Integer> Shl<usize> for Wrapping<T> {
    type Output = Self;
    fn shl(self, amount: usize) -> Self {
        Wrapping(wrapping_shl(self.0, amount as u32))
    }
}
impl<T: Integer> Shr<usize> for Wrapping<T> {
    type Output = Self;
    fn shr(self, amount: usize) -> Self {
        Wrapping(wrapping_shr(self.0, amount as u32))
    }
}
impl<T: Integer> Neg for Wrapping<T> {
    type Output = Self;
    fn neg(self) -> Self {
        Wrapping(wrapping_sub(T::default(), self.0))
    }
}
impl<T: Not<Output = T>> Not for Wrapping<T> {
    type Output = Self;
    fn not(self) -> Self {
        Wrapping(!self.0)
    }
}

/// An integer that is known not to be zero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

/// A `u8` that is not zero.
pub type NonZeroU8 = NonZero<u8>;
/// A `u16` that is not zero.
pub type NonZeroU16 = NonZero<u16>;
/// A `u32` that is not zero.
pub type NonZeroU32 = NonZero<u32>;
/// A `u64` that is not zero.
pub type NonZeroU64 = NonZero<u64>;
/// A `usize` that is not zero.
pub type NonZeroUsize = NonZero<usize>;
/// An `i32` that is not zero.
pub type NonZeroI32 = NonZero<i32>;

macro_rules! shown_as_the_number {
    ($($Trait:ident)*) => {$(
        impl<T: $Trait> $Trait for Wrapping<T> {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                T::fmt(&self.0, f)
            }
        }
        impl<T: $Trait> $Trait for NonZero<T> {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                T::fmt(&self.0, f)
            }
        }
    )*};
}
shown_as_the_number!(Display Debug LowerHex UpperHex Binary);
