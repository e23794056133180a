//! Rust's core library. compiler/resolve/on-demand.ts explains the attributes on its modules.

#[macro_use]
mod macros;
mod macros_2018;

#[on_demand]
pub mod alloc;
#[adds_impls(Any)]
pub mod any;
pub mod array;
#[adds_methods(char, int, slice)]
pub mod ascii;
mod async_fn;
#[on_demand]
pub mod borrow;
#[on_demand]
pub mod cell;
#[adds_impls(TryFrom, FromStr; char, int)]
#[adds_methods(char)]
pub mod char;
pub mod clone;
pub mod cmp;

#[doc(hidden)]
pub mod console;
pub mod convert;
pub mod default;
#[on_demand]
pub mod error;
#[on_demand]
pub mod ffi;
pub mod fmt;
#[adds_impls(PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Pointer; fnPointer)]
mod fn_pointer;
pub mod future;
#[on_demand]
pub mod hash;
#[on_demand]
pub mod hint;
#[doc(hidden)]
pub mod intrinsics;
pub mod iter;
pub mod marker;
pub mod mem;
#[on_demand]
pub mod net;
pub mod num;
pub mod ops;
pub mod option;
pub mod pin;
pub mod prelude;
#[doc(hidden)]
#[on_demand]
pub mod primitive;
pub mod ptr;
#[on_demand]
pub mod range;
pub mod result;
mod scalars;
pub mod slice;
pub mod str;
#[on_demand]
pub mod sync;
pub mod task;
#[on_demand]
pub mod time;
mod try_poll;
#[adds_impls(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Extend, FromIterator, From; tuple, array)]
mod tuple;

pub use self::num::constants::{f32, f64, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize};

/// Inline assembly, which the playground cannot run.
#[doc(hidden)]
pub mod arch {
    pub use crate::{asm, global_asm};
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
