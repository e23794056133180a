//! Hints to the compiler and the CPU.

use crate::intrinsics;

/// Hides a value from the optimiser.
pub const fn black_box<T>(value: T) -> T {
    value
}

/// Tells the CPU that this loop only waits.
pub fn spin_loop() {
    intrinsics::spend_cycles(1)
}

/// Promises that no run gets here.
pub const unsafe fn unreachable_unchecked() -> ! {
    intrinsics::unreachable()
}
