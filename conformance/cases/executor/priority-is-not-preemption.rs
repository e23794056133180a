// embassy-playground 1 {"settings":{"tickHz":1000,"timeDriver":"systick","scheduler":"priority"}}
//! A task of high priority still waits for the running poll, and then starves the others while it yields.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::{Metadata, Spawner};
use embassy_futures::yield_now;
use embassy_time::{Duration, Instant, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn urgent() {
    Metadata::for_current_task().await.set_priority(9);
    Timer::after_millis(2).await;
    for _ in 0..3 {
        info!("urgent at {}", Instant::now().as_ticks());
        yield_now().await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(urgent().unwrap());
    Timer::after_millis(1).await;
    block_for(Duration::from_millis(10));
    yield_now().await;
    info!("main at {}", Instant::now().as_ticks());
}
