//! `Delay` blocks through embedded-hal's trait, and yields through the async one.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_time::{Delay, Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

#[embassy_executor::task]
async fn bystander() {
    Timer::after_millis(1).await;
    info!("bystander at {}", Instant::now().as_ticks());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(bystander().unwrap());
    yield_now().await;
    yield_now().await;
    embedded_hal::delay::DelayNs::delay_ms(&mut Delay, 5);
    info!("blocked until {}", Instant::now().as_ticks());
    embedded_hal_async::delay::DelayNs::delay_us(&mut Delay, 2500).await;
    info!("waited until {}", Instant::now().as_ticks());
}
