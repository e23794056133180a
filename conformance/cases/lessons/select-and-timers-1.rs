// embassy-playground 2 {"settings":{"tickHz":1000},"until":"100ms"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::select::{Either, select};
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

async fn send(bytes: u32) {
    for _ in 0..bytes {
        Timer::after_millis(10).await;
        info!("byte sent");
    }
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    match select(send(4), Timer::after_millis(25)).await {
        Either::First(()) => info!("finished"),
        Either::Second(()) => info!("timed out"),
    }
    Timer::after_millis(50).await;
}
