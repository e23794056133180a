// embassy-playground 2 {"until":"60ms"}
//! An await that is ready does not yield, and an awaited runner does not run in the background.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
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

async fn runner() {
    loop {
        crunch().await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(blink().unwrap());
    runner().await;
    info!("main goes on");
}
