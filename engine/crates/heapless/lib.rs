//! Collections with a fixed capacity, which need no heap.

pub mod deque;
pub mod spsc;
pub mod string;
pub mod vec;

pub use deque::Deque;
pub use string::String;
pub use vec::Vec;

use core::fmt;

/// Says that a collection is too full.
#[derive(Debug, Default, defmt::Format)]
pub struct CapacityError;

impl fmt::Display for CapacityError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result { f.write_str("insufficient capacity") }
}

/// Formats into a new `String`, or fails if the text does not fit. The capacity may come first: `format!(16; "{}", n)`.
#[macro_export]
macro_rules! format {
    ($capacity:expr; $($message:tt)+) => { $crate::string::format::<{ $capacity }>(::core::format_args!($($message)+)) };
    ($($message:tt)+) => { $crate::string::format(::core::format_args!($($message)+)) };
}
