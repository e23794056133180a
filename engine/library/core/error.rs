//! Errors.

use crate::{array, convert, fmt, num, str};

/// A type that describes a failure.
pub trait Error: fmt::Debug + fmt::Display {
    /// The failure that led to this one.
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        None
    }
}

impl Error for array::TryFromSliceError {}
impl Error for convert::Infallible {}
impl Error for fmt::Error {}
impl Error for num::ParseFloatError {}
impl Error for num::ParseIntError {}
impl Error for num::TryFromIntError {}
impl Error for str::Utf8Error {}
