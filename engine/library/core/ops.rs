//! The traits behind Rust's operators.

#[on_demand]
pub(crate) mod range;

pub use self::range::{Bound, Range, RangeBounds, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};
pub use crate::async_fn::{AsyncFn, AsyncFnMut, AsyncFnOnce};

/// The `+` operator.
pub trait Add<Rhs = Self> {
    type Output;
    fn add(self, rhs: Rhs) -> Self::Output;
}

/// The `+=` operator.
pub trait AddAssign<Rhs = Self> {
    fn add_assign(&mut self, rhs: Rhs);
}

/// The `-` operator.
pub trait Sub<Rhs = Self> {
    type Output;
    fn sub(self, rhs: Rhs) -> Self::Output;
}

/// The `-=` operator.
pub trait SubAssign<Rhs = Self> {
    fn sub_assign(&mut self, rhs: Rhs);
}

/// The `*` operator.
pub trait Mul<Rhs = Self> {
    type Output;
    fn mul(self, rhs: Rhs) -> Self::Output;
}

/// The `*=` operator.
pub trait MulAssign<Rhs = Self> {
    fn mul_assign(&mut self, rhs: Rhs);
}

/// The `/` operator.
pub trait Div<Rhs = Self> {
    type Output;
    fn div(self, rhs: Rhs) -> Self::Output;
}

/// The `/=` operator.
pub trait DivAssign<Rhs = Self> {
    fn div_assign(&mut self, rhs: Rhs);
}

/// The `%` operator.
pub trait Rem<Rhs = Self> {
    type Output;
    fn rem(self, rhs: Rhs) -> Self::Output;
}

/// The `%=` operator.
pub trait RemAssign<Rhs = Self> {
    fn rem_assign(&mut self, rhs: Rhs);
}

/// The `&` operator.
pub trait BitAnd<Rhs = Self> {
    type Output;
    fn bitand(self, rhs: Rhs) -> Self::Output;
}

/// The `&=` operator.
pub trait BitAndAssign<Rhs = Self> {
    fn bitand_assign(&mut self, rhs: Rhs);
}

/// The `|` operator.
pub trait BitOr<Rhs = Self> {
    type Output;
    fn bitor(self, rhs: Rhs) -> Self::Output;
}

/// The `|=` operator.
pub trait BitOrAssign<Rhs = Self> {
    fn bitor_assign(&mut self, rhs: Rhs);
}

/// The `^` operator.
pub trait BitXor<Rhs = Self> {
    type Output;
    fn bitxor(self, rhs: Rhs) -> Self::Output;
}

/// The `^=` operator.
pub trait BitXorAssign<Rhs = Self> {
    fn bitxor_assign(&mut self, rhs: Rhs);
}

/// The `<<` operator.
pub trait Shl<Rhs = Self> {
    type Output;
    fn shl(self, rhs: Rhs) -> Self::Output;
}

/// The `<<=` operator.
pub trait ShlAssign<Rhs = Self> {
    fn shl_assign(&mut self, rhs: Rhs);
}

/// The `>>` operator.
pub trait Shr<Rhs = Self> {
    type Output;
    fn shr(self, rhs: Rhs) -> Self::Output;
}

/// The `>>=` operator.
pub trait ShrAssign<Rhs = Self> {
    fn shr_assign(&mut self, rhs: Rhs);
}

/// The unary `-` operator.
pub trait Neg {
    type Output;
    fn neg(self) -> Self::Output;
}

/// The `!` operator.
pub trait Not {
    type Output;
    fn not(self) -> Self::Output;
}

/// Code that runs when a value goes out of scope.
pub trait Drop {
    fn drop(&mut self);
}

/// The `*` operator, for reading.
pub trait Deref {
    type Target: ?Sized;
    fn deref(&self) -> &Self::Target;
}

/// The `*` operator, for writing.
pub trait DerefMut: Deref {
    fn deref_mut(&mut self) -> &mut Self::Target;
}

impl<T: ?Sized> Deref for &T {
    type Target = T;
    fn deref(&self) -> &T {
        *self
    }
}
impl<T: ?Sized> Deref for &mut T {
    type Target = T;
    fn deref(&self) -> &T {
        &**self
    }
}
impl<T: ?Sized> DerefMut for &mut T {
    fn deref_mut(&mut self) -> &mut T {
        &mut **self
    }
}

/// The `container[index]` operator, for reading.
pub trait Index<Idx> {
    type Output: ?Sized;
    fn index(&self, index: Idx) -> &Self::Output;
}

/// The `container[index]` operator, for writing.
pub trait IndexMut<Idx>: Index<Idx> {
    fn index_mut(&mut self, index: Idx) -> &mut Self::Output;
}

/// Something that can be called once.
pub trait FnOnce<Args> {
    type Output;
    fn call_once(self, args: Args) -> Self::Output;
}

/// Something that can be called repeatedly, and may change what it captured.
pub trait FnMut<Args>: FnOnce<Args> {
    fn call_mut(&mut self, args: Args) -> Self::Output;
}

/// Something that can be called through a shared reference.
pub trait Fn<Args>: FnMut<Args> {
    fn call(&self, args: Args) -> Self::Output;
}

impl<Args, F: Fn<Args> + ?Sized> FnOnce<Args> for &F {
    type Output = F::Output;
    fn call_once(self, args: Args) -> F::Output {
        F::call(self, args)
    }
}
impl<Args, F: Fn<Args> + ?Sized> FnMut<Args> for &F {
    fn call_mut(&mut self, args: Args) -> F::Output {
        F::call(*self, args)
    }
}
impl<Args, F: Fn<Args> + ?Sized> Fn<Args> for &F {
    fn call(&self, args: Args) -> F::Output {
        F::call(*self, args)
    }
}
impl<Args, F: FnMut<Args> + ?Sized> FnOnce<Args> for &mut F {
    type Output = F::Output;
    fn call_once(self, args: Args) -> F::Output {
        F::call_mut(self, args)
    }
}
impl<Args, F: FnMut<Args> + ?Sized> FnMut<Args> for &mut F {
    fn call_mut(&mut self, args: Args) -> F::Output {
        F::call_mut(&mut **self, args)
    }
}

/// Says whether an operation should go on or stop early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ControlFlow<B, C = ()> {
    Continue(C),
    Break(B),
}

impl<B, C> ControlFlow<B, C> {
    /// Whether this is `Break`.
    pub const fn is_break(&self) -> bool {
        matches!(self, ControlFlow::Break(_))
    }
    /// Whether this is `Continue`.
    pub const fn is_continue(&self) -> bool {
        !self.is_break()
    }
    /// What is in a `Break`.
    pub fn break_value(self) -> Option<B> {
        if let ControlFlow::Break(value) = self { Some(value) } else { None }
    }
    /// What is in a `Continue`.
    pub fn continue_value(self) -> Option<C> {
        if let ControlFlow::Continue(value) = self { Some(value) } else { None }
    }
    /// Passes what is in a `Break` through `f`.
    pub fn map_break<T, F: FnOnce(B) -> T>(self, f: F) -> ControlFlow<T, C> {
        match self {
            ControlFlow::Continue(value) => ControlFlow::Continue(value),
            ControlFlow::Break(value) => ControlFlow::Break(f(value)),
        }
    }
    /// Passes what is in a `Continue` through `f`.
    pub fn map_continue<T, F: FnOnce(C) -> T>(self, f: F) -> ControlFlow<B, T> {
        match self {
            ControlFlow::Continue(value) => ControlFlow::Continue(f(value)),
            ControlFlow::Break(value) => ControlFlow::Break(value),
        }
    }
}
