//! The pender is called for the first push onto an empty stack, and again for the first wake in a batch.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_futures::yield_now;
use embassy_stm32::interrupt;
use embassy_stm32::interrupt::InterruptExt;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task(pool_size = 2)]
async fn worker() {
    info!("pending before the yield: {}", interrupt::UART4.is_pending());
    yield_now().await;
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let high = HIGH.start(interrupt::UART4);
    interrupt::UART4.disable();
    for _ in 0..2 {
        high.spawn(worker().unwrap());
        info!("pended: {}", interrupt::UART4.is_pending());
        interrupt::UART4.unpend();
    }
    unsafe { interrupt::UART4.enable() };
    info!("nothing runs until it is pended by hand");
    interrupt::UART4.pend();
    Timer::after_millis(1).await;
}
