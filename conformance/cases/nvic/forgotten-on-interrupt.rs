//! An InterruptExecutor whose handler forgets `on_interrupt` is pended once and never runs.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{InterruptExecutor, Spawner};
use embassy_stm32::interrupt;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static HIGH: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
fn UART4() {
    info!("handler");
}

#[embassy_executor::task(pool_size = 2)]
async fn high() {}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let spawner = HIGH.start(interrupt::UART4);
    for _ in 0..2 {
        spawner.spawn(high().unwrap());
        Timer::after_millis(1).await;
    }
}
