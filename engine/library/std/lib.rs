//! `core`, with `println!`, a heap and threads. There are no files.

pub use ::alloc::{alloc, borrow, boxed, fmt, format, rc, slice, str, string, vec};
pub use core::{any, array, ascii, cell, char, clone, cmp, convert, default, error, future, hint, iter, marker};
pub use core::{assert, assert_eq, assert_ne, debug_assert, debug_assert_eq, debug_assert_ne, format_args, matches};
pub use core::{cfg, column, compile_error, concat, file, line, module_path, stringify};
pub use core::{f32, f64, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize};
pub use core::{mem, net, num, ops, option, pin, primitive, ptr, range, result};
pub use core::{panic, todo, unimplemented, unreachable, write, writeln};

#[on_demand]
pub mod collections;
#[on_demand]
pub mod hash;
#[adds_methods(float)]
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
        pub use crate::string::{String, ToString};
        pub use crate::vec::Vec;
        pub use ::alloc::borrow::ToOwned;
        pub use core::prelude::v1::*;
    }

    #[doc(hidden)]
    pub use self::{v1 as rust_2015, v1 as rust_2018, v1 as rust_2021, v1 as rust_2024};
}

/// The types of C.
pub mod ffi {
    pub use ::alloc::ffi::{CString, NulError};
    pub use core::ffi::*;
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
    () => { $crate::println!("[{}:{}:{}]", file!(), line!(), column!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::println!("[{}:{}:{}] {} = {:#?}", file!(), line!(), column!(), stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}
