//! The pool has a slot for each job that runs at the same time.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 2)]
async fn job(name: char) {
    Timer::after_millis(5).await;
    info!("{} is done", name);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(job('A').unwrap());
    Timer::after_millis(2).await;
    spawner.spawn(job('B').unwrap());
}
