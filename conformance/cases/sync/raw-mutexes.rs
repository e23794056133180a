//! Only the critical-section mutex masks interrupts, and the thread-mode one panics in a handler.
#![no_std]
#![no_main]

use core::cell::Cell;
use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_sync::blocking_mutex;
use embassy_sync::blocking_mutex::raw::{NoopRawMutex, ThreadModeRawMutex};
use {defmt_rtt as _, panic_probe as _};

static MASKING: blocking_mutex::CriticalSectionMutex<Cell<u8>> = blocking_mutex::Mutex::new(Cell::new(1));
static THREAD: blocking_mutex::Mutex<ThreadModeRawMutex, u8> = blocking_mutex::Mutex::new(2);
static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

fn masked() -> bool {
    cortex_m::register::primask::read().is_inactive()
}

#[embassy_executor::task]
async fn high() {
    info!("{}", MASKING.lock(|cell| cell.replace(5)));
    THREAD.lock(|_| info!("not reached"));
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let local = blocking_mutex::Mutex::<NoopRawMutex, _>::new(3);
    info!("{} {} {}", MASKING.lock(|_| masked()), THREAD.lock(|_| masked()), local.lock(|_| masked()));
    HIGH.start(interrupt::UART4).spawn(high().unwrap());
}
