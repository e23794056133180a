//! Calling a task claims its slot; only `spawn` queues it.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 2)]
async fn worker(id: u8) {
    info!("worker {}", id);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let first = worker(1).unwrap();
    let second = worker(2).unwrap();
    info!("third is busy: {}", worker(3).is_err());
    spawner.spawn(second);
    Timer::after_millis(2).await;
    spawner.spawn(first);
}
