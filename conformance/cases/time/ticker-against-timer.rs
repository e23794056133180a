// embassy-playground 1 {"settings":{"tickHz":1000}}
//! A loop around a Timer drifts by its work; one around a Ticker does not.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Ticker, Timer, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for _ in 0..3 {
        block_for(Duration::from_millis(3));
        Timer::after_millis(10).await;
        info!("timer: {}", Instant::now().as_ticks());
    }
    let mut ticker = Ticker::every(Duration::from_hz(100));
    for _ in 0..3 {
        block_for(Duration::from_millis(3));
        ticker.next().await;
        info!("ticker: {}", Instant::now().as_ticks());
    }
}
