//! The types that keep their values on the heap.

pub mod alloc;
pub mod boxed;
pub mod collections;
mod counted;
mod heap;
#[doc(hidden)]
pub mod methods;
pub mod string;
pub mod vec;

/// Owned and borrowed forms of a value.
pub mod borrow {
    pub use crate::methods::ToOwned;
    pub use core::borrow::Borrow;
}

/// A value with several owners in one thread.
pub mod rc {
    pub use crate::counted::Rc;
}

/// A value with several owners in any thread.
pub mod sync {
    pub use crate::counted::Arc;
}

/// Wakers that are made of an `Arc`.
pub mod task {
    pub use crate::counted::Wake;
}

/// Makes a `Vec` of these values, or of `value; count`.
#[macro_export]
macro_rules! vec {
    ($value:expr; $count:expr) => { $crate::vec::repeated($value, $count) };
    ($($value:expr),* $(,)?) => { $crate::vec::listed([$($value),*]) };
}

/// Formats into a new `String`.
#[macro_export]
macro_rules! format {
    ($($message:tt)+) => { $crate::string::format(::core::format_args!($($message)+)) };
}
