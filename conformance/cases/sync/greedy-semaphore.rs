//! A GreedySemaphore lets a small request overtake one that is waiting.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::semaphore::{GreedySemaphore, Semaphore};
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

static PERMITS: GreedySemaphore<CriticalSectionRawMutex> = GreedySemaphore::new(1);

#[embassy_executor::task]
async fn large() {
    let permits = PERMITS.acquire(3).await.unwrap();
    info!("large got {} at {}", permits.permits(), Instant::now().as_ticks());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(large().unwrap());
    Timer::after_millis(1).await;
    let small = PERMITS.acquire(1).await.unwrap();
    info!("small got it first");
    PERMITS.release(2);
    Timer::after_millis(2).await;
    drop(small);
    Timer::after_millis(1).await;
    info!("{}", PERMITS.acquire_all(1).await.unwrap().disarm());
    info!("{}", PERMITS.try_acquire(1).is_none());
}
