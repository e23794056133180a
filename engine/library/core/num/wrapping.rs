//! Integers whose operators never overflow: `Wrapping` and `Saturating`.

use super::Integer;
use crate::intrinsics::{wrapping_add, wrapping_mul, wrapping_shl, wrapping_shr, wrapping_sub};
use crate::iter::{Product, Sum};
use crate::ops::{Add, AddAssign, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Div, DivAssign};
use crate::ops::{Mul, MulAssign, Neg, Not, Rem, RemAssign, Shl, ShlAssign, Shr, ShrAssign, Sub, SubAssign};

/// An integer whose operators wrap around instead of panicking.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wrapping<T>(pub T);

/// An integer whose operators stop at the type's limits instead of panicking.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Saturating<T>(pub T);

macro_rules! arithmetic {
    ($methods:tt $($t:ident)*) => {
        pub trait Arithmetic: Integer {
            declarations!($methods);
        }
        $(impl Arithmetic for $t {
            definitions!($t $methods);
        })*
    };
}
macro_rules! declarations {
    ([$($method:ident)*]) => {$(
        fn $method(self, rhs: Self) -> Self;
    )*};
}
macro_rules! definitions {
    ($t:ident [$($method:ident)*]) => {$(
        fn $method(self, rhs: Self) -> Self {
            $t::$method(self, rhs)
        }
    )*};
}
arithmetic! {
    [wrapping_div wrapping_rem saturating_add saturating_sub saturating_mul saturating_div]
    u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize
}

macro_rules! operator {
    ($Wrapper:ident $Trait:ident $method:ident $Assign:ident $assign:ident $apply:path, $($Rhs:ty),*) => {$(
        impl<T: Arithmetic + $Trait<Output = T>> $Trait<$Rhs> for $Wrapper<T> {
            type Output = $Wrapper<T>;
            fn $method(self, rhs: $Rhs) -> $Wrapper<T> {
                $Wrapper($apply(self.0, rhs.0))
            }
        }
        impl<T: Arithmetic + $Trait<Output = T>> $Trait<$Rhs> for &$Wrapper<T> {
            type Output = $Wrapper<T>;
            fn $method(self, rhs: $Rhs) -> $Wrapper<T> {
                $Wrapper($apply(self.0, rhs.0))
            }
        }
        impl<T: Arithmetic + $Trait<Output = T>> $Assign<$Rhs> for $Wrapper<T> {
            fn $assign(&mut self, rhs: $Rhs) {
                self.0 = $apply(self.0, rhs.0)
            }
        }
    )*};
}

macro_rules! operators {
    ($Wrapper:ident: $($Trait:ident $method:ident $Assign:ident $assign:ident $apply:path;)*) => {
        $(
            operator!($Wrapper $Trait $method $Assign $assign $apply, $Wrapper<T>, &$Wrapper<T>);

            impl<T: Arithmetic + $Trait<Output = T>> $Assign<T> for $Wrapper<T> {
                fn $assign(&mut self, rhs: T) {
                    self.0 = $apply(self.0, rhs)
                }
            }
            impl<T: Arithmetic + $Trait<Output = T>> $Assign<&T> for $Wrapper<T> {
                fn $assign(&mut self, rhs: &T) {
                    self.0 = $apply(self.0, *rhs)
                }
            }
        )*

        impl<T: Integer + Not<Output = T>> Not for $Wrapper<T> {
            type Output = Self;
            fn not(self) -> Self {
                $Wrapper(!self.0)
            }
        }
        totals!($Wrapper Sum sum Add + 0);
        totals!($Wrapper Product product Mul * 1);
    };
}

macro_rules! totals {
    ($Wrapper:ident $Trait:ident $method:ident $Operator:ident $operator:tt $empty:literal) => {
        impl<T: Arithmetic + $Operator<Output = T>> $Trait for $Wrapper<T> {
            fn $method<I: Iterator<Item = Self>>(items: I) -> Self {
                items.fold($Wrapper(T::from_digit($empty)), |total, item| total $operator item)
            }
        }
        impl<'a, T: Arithmetic + $Operator<Output = T>> $Trait<&'a $Wrapper<T>> for $Wrapper<T> {
            fn $method<I: Iterator<Item = &'a Self>>(items: I) -> Self {
                items.copied().$method()
            }
        }
    };
}

operators! {
    Wrapping:
    Add add AddAssign add_assign wrapping_add;
    Sub sub SubAssign sub_assign wrapping_sub;
    Mul mul MulAssign mul_assign wrapping_mul;
    Div div DivAssign div_assign Arithmetic::wrapping_div;
    Rem rem RemAssign rem_assign Arithmetic::wrapping_rem;
    BitAnd bitand BitAndAssign bitand_assign BitAnd::bitand;
    BitOr bitor BitOrAssign bitor_assign BitOr::bitor;
    BitXor bitxor BitXorAssign bitxor_assign BitXor::bitxor;
}
operators! {
    Saturating:
    Add add AddAssign add_assign Arithmetic::saturating_add;
    Sub sub SubAssign sub_assign Arithmetic::saturating_sub;
    Mul mul MulAssign mul_assign Arithmetic::saturating_mul;
    Div div DivAssign div_assign Arithmetic::saturating_div;
    Rem rem RemAssign rem_assign Rem::rem;
    BitAnd bitand BitAndAssign bitand_assign BitAnd::bitand;
    BitOr bitor BitOrAssign bitor_assign BitOr::bitor;
    BitXor bitxor BitXorAssign bitxor_assign BitXor::bitxor;
}

macro_rules! shifts {
    ($($Trait:ident $method:ident $Assign:ident $assign:ident $apply:ident)*) => {$(
        impl<T: Integer> $Trait<usize> for Wrapping<T> {
            type Output = Self;
            fn $method(self, amount: usize) -> Self {
                Wrapping($apply(self.0, amount as u32))
            }
        }
        impl<T: Integer> $Assign<usize> for Wrapping<T> {
            fn $assign(&mut self, amount: usize) {
                self.0 = $apply(self.0, amount as u32)
            }
        }
    )*};
}
shifts!(Shl shl ShlAssign shl_assign wrapping_shl Shr shr ShrAssign shr_assign wrapping_shr);

impl<T: Integer> Neg for Wrapping<T> {
    type Output = Self;
    fn neg(self) -> Self {
        Wrapping(wrapping_sub(T::default(), self.0))
    }
}
impl<T: Arithmetic + Neg> Neg for Saturating<T> {
    type Output = Self;
    fn neg(self) -> Self {
        Saturating(T::default().saturating_sub(self.0))
    }
}

macro_rules! saturating_methods {
    ($t:ident) => {
        /// The least value.
        pub const MIN: Self = Saturating($t::MIN);
        /// The greatest value.
        pub const MAX: Self = Saturating($t::MAX);
        /// The width in bits.
        pub const BITS: u32 = $t::BITS;

        /// The number of one bits.
        pub const fn count_ones(self) -> u32 {
            self.0.count_ones()
        }
        /// The number of zero bits.
        pub const fn count_zeros(self) -> u32 {
            self.0.count_zeros()
        }
        /// The number of zero bits above the highest one.
        pub const fn leading_zeros(self) -> u32 {
            self.0.leading_zeros()
        }
        /// The number of zero bits below the lowest one.
        pub const fn trailing_zeros(self) -> u32 {
            self.0.trailing_zeros()
        }
        /// Shifts left; the bits that fall out come back in on the right.
        pub const fn rotate_left(self, amount: u32) -> Self {
            Saturating(self.0.rotate_left(amount))
        }
        /// Shifts right; the bits that fall out come back in on the left.
        pub const fn rotate_right(self, amount: u32) -> Self {
            Saturating(self.0.rotate_right(amount))
        }
        /// The bytes in the opposite order.
        pub const fn swap_bytes(self) -> Self {
            Saturating(self.0.swap_bytes())
        }
        /// The bits in the opposite order.
        pub const fn reverse_bits(self) -> Self {
            Saturating(self.0.reverse_bits())
        }
        /// From big-endian to the chip's byte order.
        pub const fn from_be(value: Self) -> Self {
            value.swap_bytes()
        }
        /// From little-endian to the chip's byte order, which is the same.
        pub const fn from_le(value: Self) -> Self {
            value
        }
        /// From the chip's byte order to big-endian.
        pub const fn to_be(self) -> Self {
            self.swap_bytes()
        }
        /// From the chip's byte order to little-endian, which is the same.
        pub const fn to_le(self) -> Self {
            self
        }
        /// The power, held at the type's limits.
        pub const fn pow(self, exponent: u32) -> Self {
            Saturating(self.0.saturating_pow(exponent))
        }
    };
}

macro_rules! wrapping_methods {
    () => {
        /// The bits in the opposite order.
        pub const fn reverse_bits(self) -> Self {
            Wrapping(self.0.reverse_bits())
        }
    };
}

macro_rules! pairs {
    ($($unsigned:ident $signed:ident)*) => {$(
        impl Wrapping<$unsigned> {
            wrapping_methods!();
        }
        impl Wrapping<$signed> {
            wrapping_methods!();
        }
        impl Saturating<$unsigned> {
            saturating_methods!($unsigned);

            /// Whether just one bit is set.
            pub const fn is_power_of_two(self) -> bool {
                self.0.is_power_of_two()
            }
        }
        impl Saturating<$signed> {
            saturating_methods!($signed);

            /// The magnitude; `MIN` becomes `MAX`.
            pub const fn abs(self) -> Self {
                Saturating(self.0.saturating_abs())
            }
            /// -1, 0 or 1.
            pub const fn signum(self) -> Self {
                Saturating(self.0.signum())
            }
            /// Whether this is above zero.
            pub const fn is_positive(self) -> bool {
                self.0 > 0
            }
            /// Whether this is below zero.
            pub const fn is_negative(self) -> bool {
                self.0 < 0
            }
        }
    )*};
}
pairs!(u8 i8 u16 i16 u32 i32 u64 i64 u128 i128 usize isize);

shown_as_the_number!(Wrapping: Display Debug LowerHex UpperHex Binary Octal);
shown_as_the_number!(Saturating: Display Debug LowerHex UpperHex Binary Octal);
