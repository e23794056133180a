//! All that a program needs to run on QEMU's `mps2-an511`, a Cortex-M3.
//!
//! Programs import this one crate under the names `embassy_stm32`, `defmt_rtt`, `panic_probe` and
//! `panic_halt`, so their source is the same as for a real chip.
#![no_std]

mod logging;
pub mod pac;
mod record;
mod register;
mod time;
#[cfg(feature = "trace")]
mod trace;

use core::sync::atomic::{AtomicU32, Ordering};

use cortex_m_rt::exception;
use register::Register;

embassy_hal_internal::interrupt_mod!();

#[derive(Default)]
pub struct Config {}

pub struct Peripherals {}

pub fn init(_config: Config) -> Peripherals {
    Peripherals {}
}

const WATCHDOG_LOAD: Register = Register(0x4000_8000);
const WATCHDOG_CONTROL: Register = Register(0x4000_8008);
const WATCHDOG_CLEAR: Register = Register(0x4000_800c);

/// The watchdog has 32 bits, so a long run goes in laps. All but the first take this many bus cycles.
const LAP: u32 = 1 << 31;
static LAPS_DONE: AtomicU32 = AtomicU32::new(0);

unsafe extern "C" {
    /// Defined on the linker's command line: its address is the length of the first lap, in bus cycles.
    static FIRST_LAP: u8;
    /// Likewise, the number of laps.
    static LAPS: u8;
    fn __real_main() -> !;
}

/// The linker's `--wrap=main` runs this between cortex-m-rt's start-up and the program's entry point.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_main() -> ! {
    record::open();
    logging::install();
    // Started before the clock, so that a tick due at the very end falls outside the run.
    WATCHDOG_LOAD.write(&raw const FIRST_LAP as u32);
    WATCHDOG_CONTROL.write(1);
    time::start();
    unsafe { __real_main() }
}

/// The watchdog ends the run: no critical section or handler can hold off an NMI.
#[exception]
unsafe fn NonMaskableInt() {
    if LAPS_DONE.fetch_add(1, Ordering::Relaxed) + 1 == &raw const LAPS as u32 {
        record::exit()
    }
    WATCHDOG_LOAD.write(LAP);
    WATCHDOG_CLEAR.write(1);
}
