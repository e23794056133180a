//! `core`, with `println!`, a heap and threads. There are no files.

pub use ::alloc::{alloc, borrow, boxed, collections, format, rc, string, vec};
pub use core::{
    any, array, cell, char, clone, cmp, convert, default, error, f32, f64, fmt, future, hash, hint, iter, marker,
};
pub use core::{
    assert, assert_eq, assert_ne, format_args, matches, panic, todo, unimplemented, unreachable, write, writeln,
};
pub use core::{mem, num, ops, option, pin, ptr, result, slice, str};

mod methods;
pub mod process;
pub mod sync;
pub mod thread;
pub mod time;

/// The names that every module sees without a `use`, unless the program is `#![no_std]`.
pub mod prelude {
    /// The prelude of edition 2024.
    pub mod v1 {
        pub use crate::boxed::Box;
        pub use crate::methods::FloatMethods as _;
        pub use crate::string::{String, ToString};
        pub use crate::vec::Vec;
        pub use ::alloc::methods::{SliceMethods as _, StrMethods as _, ToOwned};
        pub use core::prelude::v1::*;
    }
}

/// What a future and its executor say to each other.
pub mod task {
    pub use ::alloc::task::Wake;
    pub use core::task::*;
}

/// Prints a line.
#[macro_export]
macro_rules! println {
    () => { $crate::println!("") };
    ($($message:tt)+) => { ::core::console::log(0, ::core::format_args!($($message)+)) };
}

/// Prints text without ending the line.
#[macro_export]
macro_rules! print {
    ($($message:tt)+) => { ::core::console::log(6, ::core::format_args!($($message)+)) };
}

/// Prints a line.
#[macro_export]
macro_rules! eprintln {
    ($($message:tt)*) => { $crate::println!($($message)*) };
}

/// Prints text without ending the line.
#[macro_export]
macro_rules! eprint {
    ($($message:tt)+) => { $crate::print!($($message)+) };
}

/// Prints an expression with its value, and gives the value.
#[macro_export]
macro_rules! dbg {
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::println!("[{}:{}:{}] {} = {:#?}", file!(), line!(), column!(), stringify!($value), &value);
                value
            }
        }
    };
}
