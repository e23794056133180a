//! A Timer or timeout counts from when it is made, not from its first poll.
#![no_std]
#![no_main]

use core::future::pending;
use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer, with_timeout};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let timer = Timer::after_millis(10);
    let timeout = with_timeout(Duration::from_millis(15), pending::<()>());
    Timer::after_millis(8).await;
    timer.await;
    info!("timer at {}", Instant::now().as_ticks());
    let result = timeout.await;
    info!("{} at {}", result, Instant::now().as_ticks());
}
