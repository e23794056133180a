//! Sixty-four tasks, each with a period of its own.
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 63)]
async fn worker(period_ms: u64) {
    loop {
        Timer::after_millis(period_ms).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for index in 0..63 {
        spawner.spawn(worker(20 + index).unwrap());
    }
}
