//! The operators of the primitive types, as traits. The compiler applies them itself; generic code reaches them here.

use crate::cmp::Ordering::{self, Equal, Greater, Less};
use crate::fmt::Debug;
use crate::iter::{Product, Sum};
use crate::num::Integer;
use crate::ops::{Add, AddAssign, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Div, DivAssign};
use crate::ops::{Mul, MulAssign, Neg, Not, Rem, RemAssign, Shl, ShlAssign, Shr, ShrAssign, Sub, SubAssign};

/// A number, `bool` or `char`. Operators on references to these are written once, for all of them.
pub trait Scalar: Copy {}

macro_rules! scalars {
    ($($t:ident $default:literal)*) => {$(
        impl Scalar for $t {}
        impl Default for $t {
            fn default() -> Self {
                $default
            }
        }
        impl PartialEq for $t {
            fn eq(&self, other: &Self) -> bool {
                *self == *other
            }
        }
        impl PartialOrd for $t {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                compare_scalars(*self, *other)
            }
            fn lt(&self, other: &Self) -> bool {
                *self < *other
            }
            fn le(&self, other: &Self) -> bool {
                *self <= *other
            }
            fn gt(&self, other: &Self) -> bool {
                *self > *other
            }
            fn ge(&self, other: &Self) -> bool {
                *self >= *other
            }
        }
    )*};
}
scalars!(u8 0 u16 0 u32 0 u64 0 u128 0 usize 0 i8 0 i16 0 i32 0 i64 0 i128 0 isize 0 f32 0.0 f64 0.0 bool false char '\0');

fn compare_scalars<T: PartialOrd>(a: T, b: T) -> Option<Ordering> {
    if a < b {
        Some(Less)
    } else if a > b {
        Some(Greater)
    } else if a == b {
        Some(Equal)
    } else {
        None
    }
}

fn clamp_scalar<T: Ord + Debug>(value: T, min: T, max: T) -> T {
    assert!(min <= max, "min > max. min = {:?}, max = {:?}", min, max);
    value.max(min).min(max)
}

macro_rules! totally_ordered {
    ($($t:ident)*) => {$(
        impl Eq for $t {}
        impl Ord for $t {
            fn cmp(&self, other: &Self) -> Ordering {
                if *self < *other { Less } else if *self == *other { Equal } else { Greater }
            }
            fn clamp(self, min: Self, max: Self) -> Self {
                clamp_scalar(self, min, max)
            }
        }
    )*};
}
totally_ordered!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize bool char);

macro_rules! binary {
    ($Trait:ident $method:ident $Assign:ident $assign:ident $operator:tt [$($t:ident)*]) => {
        $(impl $Trait for $t {
            type Output = $t;
            fn $method(self, rhs: $t) -> $t {
                self $operator rhs
            }
        })*
        impl<T: Scalar + $Trait<Output = T>> $Trait<&T> for T {
            type Output = T;
            fn $method(self, rhs: &T) -> T {
                self $operator *rhs
            }
        }
        impl<T: Scalar + $Trait<Output = T>> $Trait<T> for &T {
            type Output = T;
            fn $method(self, rhs: T) -> T {
                *self $operator rhs
            }
        }
        impl<T: Scalar + $Trait<Output = T>> $Trait<&T> for &T {
            type Output = T;
            fn $method(self, rhs: &T) -> T {
                *self $operator *rhs
            }
        }
        impl<T: Scalar + $Trait<Output = T>> $Assign<T> for T {
            fn $assign(&mut self, rhs: T) {
                *self = *self $operator rhs
            }
        }
        impl<T: Scalar + $Trait<Output = T>> $Assign<&T> for T {
            fn $assign(&mut self, rhs: &T) {
                *self = *self $operator *rhs
            }
        }
    };
}

macro_rules! binaries {
    ($types:tt $($Trait:ident $method:ident $Assign:ident $assign:ident $operator:tt,)*) => {
        $(binary!($Trait $method $Assign $assign $operator $types);)*
    };
}

binaries! {
    [u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64]
    Add add AddAssign add_assign +, Sub sub SubAssign sub_assign -, Mul mul MulAssign mul_assign *,
    Div div DivAssign div_assign /, Rem rem RemAssign rem_assign %,
}
binaries! {
    [u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize bool]
    BitAnd bitand BitAndAssign bitand_assign &, BitOr bitor BitOrAssign bitor_assign |, BitXor bitxor BitXorAssign bitxor_assign ^,
}

macro_rules! unary {
    ($Trait:ident $method:ident $operator:tt $($t:ident)*) => {
        $(impl $Trait for $t {
            type Output = $t;
            fn $method(self) -> $t {
                $operator self
            }
        })*
        impl<T: Scalar + $Trait<Output = T>> $Trait for &T {
            type Output = T;
            fn $method(self) -> T {
                $operator *self
            }
        }
    };
}
unary!(Neg neg - i8 i16 i32 i64 i128 isize f32 f64);
unary!(Not not ! u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize bool);

/// The right side of a shift: any integer, or a reference to one.
pub trait ShiftAmount {
    /// The amount, or `u32::MAX` if it is no `u32`.
    fn amount(self) -> u32;
}

impl<T: Integer> ShiftAmount for T {
    fn amount(self) -> u32 {
        self.saturate_to_u32()
    }
}
impl<T: Integer> ShiftAmount for &T {
    fn amount(self) -> u32 {
        T::saturate_to_u32(*self)
    }
}

macro_rules! shift {
    ($Trait:ident $method:ident $Assign:ident $assign:ident $shift:ident) => {
        impl<T: Integer, R: ShiftAmount> $Trait<R> for T {
            type Output = T;
            fn $method(self, rhs: R) -> T {
                self.$shift(rhs.amount())
            }
        }
        impl<T: Integer, R: ShiftAmount> $Trait<R> for &T {
            type Output = T;
            fn $method(self, rhs: R) -> T {
                T::$shift(*self, rhs.amount())
            }
        }
        impl<T: Integer, R: ShiftAmount> $Assign<R> for T {
            fn $assign(&mut self, rhs: R) {
                *self = T::$shift(*self, rhs.amount())
            }
        }
    };
}
shift!(Shl shl ShlAssign shl_assign shift_left);
shift!(Shr shr ShrAssign shr_assign shift_right);

/// A number that `sum` and `product` can make.
pub trait Number: Scalar + Add<Output = Self> + Mul<Output = Self> {
    const EMPTY_SUM: Self;
    const EMPTY_PRODUCT: Self;
}

macro_rules! numbers {
    ($zero:expr, $one:expr, $($t:ident)*) => {$(
        impl Number for $t {
            const EMPTY_SUM: $t = $zero;
            const EMPTY_PRODUCT: $t = $one;
        }
    )*};
}
numbers!(0, 1, u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
numbers!(-0.0, 1.0, f32 f64);

impl<T: Number> Sum<T> for T {
    fn sum<I: Iterator<Item = T>>(items: I) -> T {
        items.fold(T::EMPTY_SUM, |total, item| total + item)
    }
}
impl<'a, T: Number> Sum<&'a T> for T {
    fn sum<I: Iterator<Item = &'a T>>(items: I) -> T {
        items.fold(T::EMPTY_SUM, |total, item| total + *item)
    }
}
impl<T: Number> Product<T> for T {
    fn product<I: Iterator<Item = T>>(items: I) -> T {
        items.fold(T::EMPTY_PRODUCT, |total, item| total * item)
    }
}
impl<'a, T: Number> Product<&'a T> for T {
    fn product<I: Iterator<Item = &'a T>>(items: I) -> T {
        items.fold(T::EMPTY_PRODUCT, |total, item| total * *item)
    }
}

impl bool {
    /// `Some(value)` if this is true.
    pub fn then_some<T>(self, value: T) -> Option<T> {
        if self { Some(value) } else { None }
    }
    /// `Some` with what `f` returns, if this is true.
    pub fn then<T, F: FnOnce() -> T>(self, f: F) -> Option<T> {
        if self { Some(f()) } else { None }
    }
}
