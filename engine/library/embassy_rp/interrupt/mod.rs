//! The chip's interrupts and their priorities.

mod names;
pub mod typelevel;

pub use names::Interrupt;
pub use names::Interrupt::*;

embassy_hal_internal::interrupt_items!(P0 = 0x00, P1 = 0x40, P2 = 0x80, P3 = 0xc0);
