//! The chip's interrupts and their priorities.

mod names;
pub mod typelevel;

pub use names::Interrupt;
pub use names::Interrupt::*;

embassy_hal_internal::interrupt_items!(
    P0 = 0x00,
    P1 = 0x20,
    P2 = 0x40,
    P3 = 0x60,
    P4 = 0x80,
    P5 = 0xa0,
    P6 = 0xc0,
    P7 = 0xe0
);
