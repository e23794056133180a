//! The types that keep their values on the heap.

pub mod alloc;
#[adds_impls(ToOwned)]
pub mod borrow;
pub mod boxed;
#[on_demand]
pub mod collections;
#[on_demand]
mod counted;
#[adds_methods(CStr)]
#[adds_impls(ToOwned; CStr)]
pub mod ffi;
mod heap;
mod keyed;
#[adds_methods(slice)]
pub mod slice;
#[adds_methods(str)]
pub mod str;
pub mod string;
pub mod vec;

/// Turning values into text.
pub mod fmt {
    pub use crate::string::format;
    pub use core::fmt::*;
}

/// A value with several owners in one thread.
pub mod rc {
    pub use crate::counted::rc::{Rc, Weak};
}

/// A value with several owners in any thread.
pub mod sync {
    pub use crate::counted::arc::{Arc, Weak};
}

/// Wakers that are made of an `Arc`.
pub mod task {
    pub use crate::counted::wake::Wake;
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
