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

/// Promises that the condition holds.
pub const unsafe fn assert_unchecked(condition: bool) {
    if !condition {
        intrinsics::unreachable()
    }
}

/// Says that this branch is seldom taken.
pub const fn cold_path() {}

/// One of two values, chosen without a branch where the CPU can.
pub fn select_unpredictable<T>(condition: bool, if_true: T, if_false: T) -> T {
    if condition { if_true } else { if_false }
}
