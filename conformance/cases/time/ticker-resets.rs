//! Each kind of reset puts the next tick a whole period after its point.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Ticker, with_timeout};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut ticker = Ticker::every(Duration::from_millis(10));
    let _ = with_timeout(Duration::from_millis(4), ticker.next()).await;
    ticker.reset();
    ticker.next().await;
    info!("reset: {}", Instant::now().as_ticks());
    ticker.reset_at(Instant::from_millis(30));
    ticker.next().await;
    info!("reset_at: {}", Instant::now().as_ticks());
    ticker.reset_after(Duration::from_millis(3));
    ticker.next().await;
    info!("reset_after: {}", Instant::now().as_ticks());
}
