// embassy-playground 1 {"settings":{"tickHz":1000},"until":"150ms"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for sample in 1..=10 {
        Timer::after_millis(10).await;
        info!("sample {}", sample);
        block_for(Duration::from_millis(3));
    }
}
