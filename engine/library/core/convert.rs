//! Conversions between types.

use crate::fmt;

/// A conversion from `T` that cannot fail.
pub trait From<T>: Sized {
    /// Converts `value` to this type.
    fn from(value: T) -> Self;
}

/// The other direction of `From`.
pub trait Into<T>: Sized {
    /// Converts this value to the type that is expected.
    fn into(self) -> T;
}

/// A conversion from `T` that can fail.
pub trait TryFrom<T>: Sized {
    type Error;
    /// Converts `value` to this type, if it fits.
    fn try_from(value: T) -> Result<Self, Self::Error>;
}

/// The other direction of `TryFrom`.
pub trait TryInto<T>: Sized {
    type Error;
    /// Converts this value to the type that is expected, if it fits.
    fn try_into(self) -> Result<T, Self::Error>;
}

/// A cheap view as a `&T`.
pub trait AsRef<T: ?Sized> {
    /// Views this value as a `&T`.
    fn as_ref(&self) -> &T;
}

/// A cheap view as a `&mut T`.
pub trait AsMut<T: ?Sized> {
    /// Views this value as a `&mut T`.
    fn as_mut(&mut self) -> &mut T;
}

impl<T> From<T> for T {
    fn from(value: T) -> T {
        value
    }
}
impl<T, U: From<T>> Into<U> for T {
    fn into(self) -> U {
        U::from(self)
    }
}
impl<T, U: Into<T>> TryFrom<U> for T {
    type Error = Infallible;
    fn try_from(value: U) -> Result<T, Infallible> {
        Ok(value.into())
    }
}
impl<T, U: TryFrom<T>> TryInto<U> for T {
    type Error = U::Error;
    fn try_into(self) -> Result<U, U::Error> {
        U::try_from(self)
    }
}
impl<T: AsRef<U> + ?Sized, U: ?Sized> AsRef<U> for &T {
    fn as_ref(&self) -> &U {
        T::as_ref(*self)
    }
}
impl<T: AsRef<U> + ?Sized, U: ?Sized> AsRef<U> for &mut T {
    fn as_ref(&self) -> &U {
        T::as_ref(&**self)
    }
}
impl<T: AsMut<U> + ?Sized, U: ?Sized> AsMut<U> for &mut T {
    fn as_mut(&mut self) -> &mut U {
        T::as_mut(&mut **self)
    }
}

/// The error of something that cannot fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Infallible {}

impl fmt::Display for Infallible {
    fn fmt(&self, _f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

/// Returns its argument.
pub const fn identity<T>(value: T) -> T {
    value
}
