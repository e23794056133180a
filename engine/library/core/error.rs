//! Errors.

use crate::intrinsics::type_id;
use crate::{convert, fmt};

/// A type that describes a failure.
pub trait Error: fmt::Debug + fmt::Display {
    /// The failure that led to this one.
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        None
    }
    /// The older way to describe the failure, before `Display`.
    fn description(&self) -> &str {
        "description() is deprecated; use Display"
    }
    /// The older name of `source`.
    fn cause(&self) -> Option<&dyn Error> {
        self.source()
    }
    #[doc(hidden)]
    fn __type_id(&self) -> u32 {
        type_id::<Self>()
    }
}

macro_rules! downcasts {
    ($([$($auto:tt)*])*) => {$(
        impl dyn Error $($auto)* {
            /// Whether the error is a `T`.
            pub fn is<T: Error + 'static>(&self) -> bool {
                self.__type_id() == type_id::<T>()
            }
            /// Borrows the error, if it is a `T`.
            pub fn downcast_ref<T: Error + 'static>(&self) -> Option<&T> {
                self.is::<T>().then(|| unsafe { &*(self as *const Self as *const T) })
            }
            /// Borrows the error mutably, if it is a `T`.
            pub fn downcast_mut<T: Error + 'static>(&mut self) -> Option<&mut T> {
                if self.is::<T>() { Some(unsafe { &mut *(self as *mut Self as *mut T) }) } else { None }
            }
        }
    )*};
}
downcasts!([] [+ Send] [+ Send + Sync]);

impl<T: Error + ?Sized> Error for &T {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        T::source(*self)
    }
}
impl Error for convert::Infallible {}
impl Error for fmt::Error {}
