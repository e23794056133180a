//! What the panicking macros mean in edition 2018, where a message that stands alone is no format string.

#[doc(hidden)]
#[macro_export]
macro_rules! __panic_2018 {
    ($message:literal $(,)?) => { $crate::intrinsics::panic_str($message) };
    ($message:expr $(,)?) => { $crate::panic!("{}", $message) };
    ($($input:tt)*) => { $crate::panic!($($input)*) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __unreachable_2018 {
    ($message:expr $(,)?) => { $crate::unreachable!("{}", $message) };
    ($($input:tt)*) => { $crate::unreachable!($($input)*) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __assert_2018 {
    ($condition:expr, $message:expr $(,)?) => { if !$condition { $crate::__panic_2018!($message) } };
    ($($input:tt)*) => { $crate::assert!($($input)*) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __debug_assert_2018 {
    ($($input:tt)+) => { if $crate::cfg!(debug_assertions) { $crate::__assert_2018!($($input)+); } };
}
