//! Boxed errors, and getting a value of a known type back out of a box.

use super::Box;
use crate::borrow::Cow;
use crate::string::String;
use core::any::Any;
use core::error::Error;
use core::fmt;

macro_rules! boxed {
    ($([$($auto:tt)*])*) => {$(
        impl<'a, E: Error $($auto)* + 'a> From<E> for Box<dyn Error $($auto)* + 'a> {
            fn from(error: E) -> Self {
                Box::new(error)
            }
        }
        impl From<String> for Box<dyn Error $($auto)* + '_> {
            fn from(text: String) -> Self {
                Box::new(TextError(text))
            }
        }
        impl From<&str> for Box<dyn Error $($auto)* + '_> {
            fn from(text: &str) -> Self {
                Self::from(String::from(text))
            }
        }
        impl From<Cow<'_, str>> for Box<dyn Error $($auto)* + '_> {
            fn from(text: Cow<'_, str>) -> Self {
                Self::from(text.into_owned())
            }
        }
    )*};
}
boxed!([] [+ Send + Sync]);

macro_rules! downcasts {
    ($([$($auto:tt)*])*) => {$(
        impl Box<dyn Any $($auto)*> {
            /// The value, if it is a `T`.
            pub fn downcast<T: Any>(self) -> Result<Box<T>, Self> {
                if self.is::<T>() { Ok(unsafe { Box::from_raw(Box::into_raw(self) as *mut T) }) } else { Err(self) }
            }
        }
        impl dyn Error $($auto)* {
            /// The error, if it is a `T`.
            pub fn downcast<T: Error + 'static>(self: Box<Self>) -> Result<Box<T>, Box<Self>> {
                if self.is::<T>() { Ok(unsafe { Box::from_raw(Box::into_raw(self) as *mut T) }) } else { Err(self) }
            }
        }
    )*};
}
downcasts!([] [+ Send] [+ Send + Sync]);

impl<E: Error> Error for Box<E> {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        E::source(self)
    }
}

struct TextError(String);

impl Error for TextError {}
impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}
impl fmt::Debug for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}
