// embassy-playground 1 {"settings":{"tickHz":1000,"timeDriver":"systick","timerQueue":"generic"}}
//! The generic queue fills each hole with its last entry, so A, B, C and D wake as A, D, C, B.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 4)]
async fn sleeper(name: char) {
    Timer::at(Instant::from_millis(10)).await;
    info!("{}", name);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for name in ['A', 'B', 'C', 'D'] {
        spawner.spawn(sleeper(name).unwrap());
        Timer::after_millis(1).await;
    }
}
