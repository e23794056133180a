//! A Timer that has already expired still yields once, and under SysTick waits for the next tick.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    Timer::after_millis(3).await;
    Timer::at(Instant::from_ticks(1)).await;
    info!("past: {}", Instant::now().as_ticks());
    Timer::after_ticks(0).await;
    info!("zero: {}", Instant::now().as_ticks());
}
