// embassy-playground 1 {"settings":{"tickHz":1000,"timeDriver":"systick"},"until":"30ms"}
//! `block_on` ends if an interrupt provides its value, and hangs if a task of its own executor would.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_futures::block_on;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::{InterruptExt, Priority};
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static VALUE: Signal<CriticalSectionRawMutex, u8> = Signal::new();
static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task(pool_size = 2)]
async fn provide(value: u8) {
    Timer::after_millis(5).await;
    VALUE.signal(value);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    interrupt::UART4.set_priority(Priority::P6);
    HIGH.start(interrupt::UART4).spawn(provide(1).unwrap());
    info!("{}", block_on(VALUE.wait()));
    spawner.spawn(provide(2).unwrap());
    info!("{}", block_on(VALUE.wait()));
}
