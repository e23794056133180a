// embassy-playground 1 {"settings":{"tickHz":1000,"timeDriver":"systick","features":["fast","verbose"]}}
//! `#[cfg]` and `cfg!` follow the scenario's features.
#![no_std]
#![no_main]

use defmt::{Format, info};
use embassy_executor::Spawner;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[cfg(feature = "fast")]
const PERIOD: u64 = 2;
#[cfg(not(feature = "fast"))]
const PERIOD: u64 = 20;

#[cfg_attr(feature = "verbose", derive(Format))]
struct Settings {
    period: u64,
    #[cfg(feature = "absent")]
    extra: Missing,
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    Timer::after_millis(PERIOD).await;
    #[cfg(all(feature = "verbose", not(feature = "absent")))]
    info!("{} at {}", Settings { period: PERIOD }, Instant::now().as_ticks());
    info!("{} {}", cfg!(any(feature = "absent", test)), cfg!(target_os = "none"));
}
