//! A Timer waits as long, and leaves the CPU to the others.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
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
    Timer::after_millis(30).await;
    info!("the sensor is done");
}
