//! The peripherals inside the core.

mod debug;
pub mod nvic;
pub mod scb;
pub mod syst;

use core::intrinsics::{shared_access, zeroed};

pub use debug::{DCB, DWT};
pub use nvic::NVIC;
pub use scb::SCB;
pub use syst::SYST;

/// One handle for each of the core's peripherals.
pub struct Peripherals {
    /// The debug control block.
    pub DCB: DCB,
    /// The unit that counts cycles.
    pub DWT: DWT,
    /// The interrupt controller.
    pub NVIC: NVIC,
    /// The system control block.
    pub SCB: SCB,
    /// The system timer.
    pub SYST: SYST,
}

static mut TAKEN: bool = false;

impl Peripherals {
    /// The handles the first time, and `None` after that.
    pub fn take() -> Option<Self> {
        critical_section::with(|_| unsafe { if TAKEN { None } else { Some(Self::steal()) } })
    }
    /// The handles, whoever else has them.
    pub unsafe fn steal() -> Self {
        TAKEN = true;
        zeroed()
    }
}

/// An interrupt can land before a register is accessed, and one that the access lets through runs at once.
fn access<R>(f: impl FnOnce() -> R) -> R {
    shared_access();
    let result = f();
    shared_access();
    result
}

// Exceptions have negative numbers.
#[native]
fn is_pending(irq: i32) -> bool;
#[native]
fn pend(irq: i32);
#[native]
fn unpend(irq: i32);
#[native]
fn priority(irq: i32) -> u8;
#[native]
fn set_priority(irq: i32, priority: u8);
