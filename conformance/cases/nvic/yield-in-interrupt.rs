//! A task that yields on an InterruptExecutor pends it again, so thread mode gets no turn.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_futures::yield_now;
use embassy_stm32::interrupt;
use {defmt_rtt as _, panic_probe as _};

static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn UART4() {
    unsafe { HIGH.on_interrupt() }
}

#[embassy_executor::task]
async fn high() {
    for round in 0..3 {
        info!("round {}", round);
        yield_now().await;
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    HIGH.start(interrupt::UART4).spawn(high().unwrap());
    info!("thread mode");
}
