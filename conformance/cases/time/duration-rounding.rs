// embassy-playground 1 {"settings":{"tickHz":32768}}
//! At 32,768 Hz, `from_*` rounds a Duration up, `_floor` and `as_*` down, and `from_hz` to the nearest.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    for duration in [
        Duration::from_secs(2),
        Duration::from_millis(1),
        Duration::from_millis_floor(1),
        Duration::from_micros(1),
        Duration::from_micros_floor(100),
        Duration::from_nanos(30_518),
        Duration::from_hz(3),
        Duration::from_hz(7),
        Duration::from_hz(100_000),
    ] {
        info!(
            "{} ticks, {} us, {} ms, {} s",
            duration.as_ticks(),
            duration.as_micros(),
            duration.as_millis(),
            duration.as_secs()
        );
    }
    info!("{} Hz", embassy_time::TICK_HZ);
    info!("{} {}", Instant::from_millis(1).as_ticks(), Instant::from_micros(61).as_ticks());
    info!(
        "{} {}",
        Duration::try_from_secs(u64::MAX).is_none(),
        Duration::try_from_millis(10).map(|d| d.as_ticks())
    );
}
