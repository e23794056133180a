//! Logging with `core::fmt`'s format strings. Every level is shown.

/// Logs a message at the trace level.
#[macro_export]
macro_rules! trace { ($($message:tt)+) => { ::core::console::log(1, ::core::format_args!($($message)+)) }; }

/// Logs a message at the debug level.
#[macro_export]
macro_rules! debug { ($($message:tt)+) => { ::core::console::log(2, ::core::format_args!($($message)+)) }; }

/// Logs a message at the info level.
#[macro_export]
macro_rules! info { ($($message:tt)+) => { ::core::console::log(3, ::core::format_args!($($message)+)) }; }

/// Logs a message at the warn level.
#[macro_export]
macro_rules! warn { ($($message:tt)+) => { ::core::console::log(4, ::core::format_args!($($message)+)) }; }

/// Logs a message at the error level.
#[macro_export]
macro_rules! error { ($($message:tt)+) => { ::core::console::log(5, ::core::format_args!($($message)+)) }; }
