//! A timeout polls its future first, so a late result still wins; timing out takes two polls.
#![no_std]
#![no_main]

use core::future::{pending, ready};
use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_time::WithTimeout;
use embassy_time::{Duration, Instant, TimeoutError, Timer, block_for, with_deadline, with_timeout};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let short = Duration::from_millis(2);
    let late = with_timeout(short, async {
        yield_now().await;
        block_for(Duration::from_millis(5));
        7
    });
    info!("{}", late.await);
    info!("{}", with_deadline(Instant::MIN, pending::<u8>()).await);
    info!("{}", with_timeout(short, Timer::after(short)).await);
    info!("{}", Timer::after_secs(1).with_timeout(short).await == Err(TimeoutError));
    info!("{}", ready(1).with_deadline(Instant::MIN).await);
}
