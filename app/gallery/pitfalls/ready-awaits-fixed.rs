// embassy-playground 2 {"until":"60ms"}
//! The runner is a task of its own, and yields after each piece of work.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_time::{Duration, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn blink() {
    for _ in 0..8 {
        Timer::after_millis(5).await;
        info!("blink");
    }
}

async fn crunch() {
    block_for(Duration::from_millis(1));
}

#[embassy_executor::task]
async fn runner() {
    loop {
        crunch().await;
        yield_now().await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(blink().unwrap());
    spawner.spawn(runner().unwrap());
    info!("main goes on");
}
