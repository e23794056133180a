// embassy-playground 1 {"settings":{"tickHz":1000},"until":"100ms"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn high() {
    loop {
        Timer::after_millis(7).await;
    }
}

async fn slice() {
    block_for(Duration::from_millis(1));
}

#[embassy_executor::task]
async fn low() {
    loop {
        for _ in 0..30 {
            slice().await;
        }
        info!("low is done");
        Timer::after_millis(1).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(low().unwrap());
    spawner.spawn(high().unwrap());
}
