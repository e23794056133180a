//! Cancelling the head of a FairSemaphore's queue wakes nobody.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::semaphore::{FairSemaphore, Semaphore};
use embassy_time::{Duration, Instant, Timer, with_timeout};
use {defmt_rtt as _, panic_probe as _};

static PERMITS: FairSemaphore<CriticalSectionRawMutex, 2> = FairSemaphore::new(1);

#[embassy_executor::task]
async fn second() {
    Timer::after_millis(1).await;
    let _permit = PERMITS.acquire(1).await;
    info!("second at {}", Instant::now().as_ticks());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(second().unwrap());
    info!("gave up: {}", with_timeout(Duration::from_millis(3), PERMITS.acquire(2)).await.is_err());
    Timer::after_millis(5).await;
    PERMITS.release(1);
}
