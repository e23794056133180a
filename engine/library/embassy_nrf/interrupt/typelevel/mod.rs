//! Interrupts as types, for `bind_interrupts!`.

mod names;

pub use names::*;

embassy_hal_internal::typelevel_items!();
