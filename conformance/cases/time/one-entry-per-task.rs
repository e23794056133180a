// embassy-playground 1 {"settings":{"tickHz":1000}}
//! A task has one entry in the timer queue: the earliest deadline, and the others only when polled again.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::join::join3;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

async fn after(millis: u64) {
    Timer::after_millis(millis).await;
    info!("{} at {}", millis, Instant::now().as_ticks());
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    join3(after(30), after(10), after(20)).await;
}
