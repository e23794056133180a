//! Single instructions.

use core::intrinsics::{shared_access, spend_cycles, unreachable};

/// Does nothing for one cycle.
pub fn nop() {
    spend_cycles(1)
}
/// Spins for so many cycles. Time spent in handlers comes on top.
#[native]
pub fn delay(cycles: u32);
/// Sleeps until an interrupt or `sev`, unless one has come since the last `wfe`.
#[native]
pub fn wfe();
/// Sleeps until an interrupt is pending, even a masked one.
#[native]
pub fn wfi();
/// Sets the event register, so that the next `wfe` does not sleep.
#[native]
pub fn sev();
/// Lets earlier writes take effect before the next instruction.
pub fn isb() {
    shared_access()
}
/// Waits for earlier memory accesses to finish.
pub fn dsb() {
    shared_access()
}
/// Keeps memory accesses in order.
pub fn dmb() {
    shared_access()
}
/// A breakpoint, which ends the run.
pub fn bkpt() {
    trap("bkpt")
}
/// An undefined instruction, which ends the run.
pub fn udf() -> ! {
    trap("udf");
    unreachable()
}

#[native]
fn trap(instruction: &str);
