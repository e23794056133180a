//! One to six timers that are due at one SysTick.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 6)]
async fn sleeper(first: u64) {
    for tick in first..8 {
        Timer::at(Instant::from_ticks(tick * 2)).await;
        info!("woke");
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for first in 1..7 {
        spawner.spawn(sleeper(first).unwrap());
    }
}
