// embassy-playground 2 {"settings":{"tickHz":1000},"until":"500ms"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn fast() {
    loop {
        Timer::after_millis(100).await;
        info!("fast");
    }
}

#[embassy_executor::task]
async fn slow() {
    loop {
        Timer::after_millis(150).await;
        info!("slow");
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(fast().unwrap());
    spawner.spawn(slow().unwrap());
}
