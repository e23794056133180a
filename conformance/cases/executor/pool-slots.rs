//! A call claims the first free slot, a full pool is Busy, and a freed slot is used again.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

const WORKERS: usize = 3;

#[embassy_executor::task(pool_size = WORKERS)]
async fn worker(millis: u64) {
    Timer::after_millis(millis).await;
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for millis in [9, 2, 9, 9] {
        match worker(millis) {
            Ok(token) => spawner.spawn(token),
            Err(error) => info!("{}", error),
        }
    }
    Timer::after_millis(5).await;
    spawner.spawn(worker(1).unwrap());
}
