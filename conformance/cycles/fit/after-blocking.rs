//! Tasks that get their turn when a `block_for` ends.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_time::{Duration, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn waiting() {
    for _ in 0..6 {
        Timer::after_ticks(2).await;
        info!("turn");
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(waiting().unwrap());
    for _ in 0..3 {
        block_for(Duration::from_ticks(3));
        yield_now().await;
        block_for(Duration::from_ticks(3));
        Timer::after_ticks(1).await;
    }
}
