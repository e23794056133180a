//! embassy-executor's trace hooks.

use core::sync::atomic::{AtomicU32, Ordering};

use cortex_m::peripheral::SCB;
use cortex_m::peripheral::scb::VectActive;

use crate::record::{self, Kind};

/// Executor passes since a task was last queued or polled.
static EMPTY_PASSES: AtomicU32 = AtomicU32::new(0);

/// More than a program that polls a raw executor by hand makes in a row.
const EMPTY_PASSES_BEFORE_SLEEP: u32 = 4;

macro_rules! hooks {
    ($($name:ident = $number:literal,)*) => {$(
        #[unsafe(no_mangle)]
        fn $name(executor: u32, task: u32) {
            EMPTY_PASSES.store(0, Ordering::Relaxed);
            record::send(&[record::header(Kind::Hook, 12), $number, executor, task], 16);
        }
    )*};
}

hooks! {
    _embassy_trace_task_new = 0,
    _embassy_trace_task_ready_begin = 1,
    _embassy_trace_task_exec_begin = 2,
    _embassy_trace_task_exec_end = 3,
    _embassy_trace_task_end = 4,
}

#[unsafe(no_mangle)]
fn _embassy_trace_poll_start(_executor: u32) {}

/// QEMU's `WFE` never blocks, so an idle executor spins. Once only an interrupt could end the spin,
/// this waits for one, which changes no order and saves most of QEMU's time.
#[unsafe(no_mangle)]
fn _embassy_trace_executor_idle(_executor: u32) {
    if SCB::vect_active() != VectActive::ThreadMode {
        return;
    }
    critical_section::with(|_| match EMPTY_PASSES.load(Ordering::Relaxed) {
        EMPTY_PASSES_BEFORE_SLEEP => cortex_m::asm::wfi(),
        passes => EMPTY_PASSES.store(passes + 1, Ordering::Relaxed),
    })
}
