//! A blocking call stops every task on its executor.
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

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(blink().unwrap());
    Timer::after_millis(8).await;
    info!("the sensor is measuring");
    block_for(Duration::from_millis(30));
    info!("the sensor is done");
}
