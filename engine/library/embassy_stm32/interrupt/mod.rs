//! The chip's interrupts and their priorities.

mod names;
pub mod typelevel;

pub use names::Interrupt;
pub use names::Interrupt::*;

embassy_hal_internal::interrupt_items!(
    P0 = 0x00,
    P1 = 0x10,
    P2 = 0x20,
    P3 = 0x30,
    P4 = 0x40,
    P5 = 0x50,
    P6 = 0x60,
    P7 = 0x70,
    P8 = 0x80,
    P9 = 0x90,
    P10 = 0xa0,
    P11 = 0xb0,
    P12 = 0xc0,
    P13 = 0xd0,
    P14 = 0xe0,
    P15 = 0xf0
);
