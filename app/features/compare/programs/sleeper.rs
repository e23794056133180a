// embassy-playground 2 {"settings":{"tickHz":32768},"until":"3200ms"}
//! A sensor that is read twice a second. The platform decides what the CPU does in between.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Ticker, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn sensor() {
    let mut ticker = Ticker::every(Duration::from_millis(500));
    loop {
        ticker.next().await;
        block_for(Duration::from_millis(10));
        info!("sample");
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(sensor().unwrap());
}
