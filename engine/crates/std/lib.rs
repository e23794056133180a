//! `core`, with `println!` and threads. There is no heap, and there are no files.

pub use core::{
    any, array, cell, char, clone, cmp, convert, default, error, f32, f64, fmt, future, hash, hint, iter, marker,
};
pub use core::{
    assert, assert_eq, assert_ne, format_args, matches, panic, todo, unimplemented, unreachable, write, writeln,
};
pub use core::{mem, num, ops, option, pin, prelude, ptr, result, slice, str, sync, task, time};

pub mod thread;

/// Prints a line.
#[macro_export]
macro_rules! println {
    () => { $crate::println!("") };
    ($($message:tt)+) => { ::core::console::log(0, ::core::format_args!($($message)+)) };
}

/// Prints text without ending the line.
#[macro_export]
macro_rules! print { ($($message:tt)+) => { ::core::console::log(6, ::core::format_args!($($message)+)) }; }

/// Prints a line.
#[macro_export]
macro_rules! eprintln { ($($message:tt)*) => { $crate::println!($($message)*) }; }

/// Prints text without ending the line.
#[macro_export]
macro_rules! eprint { ($($message:tt)+) => { $crate::print!($($message)+) }; }
