// embassy-playground 1 {"until":"100ms"}
//! Without a chip the clock runs at 1 MHz, under the alarm driver.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_time::{Duration, Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task(pool_size = 2)]
async fn sleeper(micros: u64) {
    Timer::after_micros(micros).await;
    info!("{} us, at {} ms", micros, Instant::now().as_millis());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    info!("{} {}", embassy_time::TICK_HZ, Duration::from_nanos(1500).as_ticks());
    spawner.spawn(sleeper(20_000).unwrap());
    spawner.spawn(sleeper(10_000).unwrap());
}
