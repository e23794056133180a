//! An overdue Ticker bursts through its missed ticks within one poll.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Ticker, block_for};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut ticker = Ticker::every(Duration::from_millis(5));
    block_for(Duration::from_millis(17));
    for _ in 0..5 {
        ticker.next().await;
        info!("tick at {}", Instant::now().as_ticks());
    }
}
