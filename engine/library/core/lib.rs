//! Rust's core library, as far as firmware uses it.

#[macro_use]
mod macros;
mod macros_2018;

#[on_demand]
pub mod alloc;
pub mod array;
mod async_fn;
pub mod borrow;
pub mod cell;
pub mod char;
pub mod clone;
pub mod cmp;
mod collections;
#[doc(hidden)]
pub mod console;
pub mod convert;
pub mod default;
pub mod error;
pub mod fmt;
pub mod future;
pub mod hint;
#[doc(hidden)]
pub mod intrinsics;
pub mod iter;
pub mod marker;
pub mod mem;
pub mod num;
pub mod ops;
pub mod option;
pub mod pin;
pub mod prelude;
mod primitive;
pub mod ptr;
mod range;
pub mod result;
pub mod slice;
pub mod str;
pub mod sync;
pub mod task;
pub mod time;
mod try_poll;
mod tuple;

pub use self::num::constants::*;

/// Asking about types.
pub mod any {
    pub use crate::intrinsics::type_name;
}

/// Inline assembly, which the playground cannot run.
#[doc(hidden)]
pub mod arch {
    pub use crate::{asm, global_asm};
}

/// Hashing.
pub mod hash {
    /// Can be derived, but nothing here computes a hash.
    pub trait Hash {}
}

/// Panics.
pub mod panic {
    /// What a `#[panic_handler]` is given. The playground shows a panic itself and never calls the handler.
    #[derive(Debug)]
    pub struct PanicInfo<'a>(&'a str);

    impl<'a> PanicInfo<'a> {
        /// The panic's message.
        pub fn message(&self) -> &'a str {
            self.0
        }
    }

    impl crate::fmt::Display for PanicInfo<'_> {
        fn fmt(&self, f: &mut crate::fmt::Formatter<'_>) -> crate::fmt::Result {
            f.write_str(self.0)
        }
    }
}
