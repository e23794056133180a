//! Instants and Durations add, scale, compare and print; subtracting a later Instant panics.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let (early, late) = (Instant::from_secs(1), Instant::from_millis(2500));
    let mut span = late - early;
    span *= 4;
    span -= Duration::from_secs(1) / 8;
    info!("{} {} {}", span, early + span, 2 * span > span);
    info!("{} {}", early.checked_duration_since(late), early.saturating_duration_since(late));
    info!("{} {}", Instant::MAX.checked_add(span), Instant::MAX.as_ticks());
    info!("{} {}", span.checked_sub(Duration::MAX), span.checked_mul(2));
    log::info!("{} {:?} {} {:?}", span, span, late, late);
    let start = Instant::now();
    Timer::after_millis(7).await;
    info!("{}", start.elapsed().as_micros());
    info!("{}", early - late);
}
