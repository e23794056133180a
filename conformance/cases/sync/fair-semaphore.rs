//! A FairSemaphore serves in order of first poll, each waking the next, and refuses when its queue is full.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::semaphore::{FairSemaphore, Semaphore};
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

static PERMITS: FairSemaphore<CriticalSectionRawMutex, 3> = FairSemaphore::new(0);

#[embassy_executor::task(pool_size = 4)]
async fn user(name: char, wanted: usize) {
    let result = PERMITS.acquire(wanted).await.map(|permits| permits.disarm());
    info!("{}: {} at {}", name, result, Instant::now().as_ticks());
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    for (name, wanted) in [('A', 2), ('B', 1), ('C', 1), ('D', 1)] {
        spawner.spawn(user(name, wanted).unwrap());
        Timer::after_millis(1).await;
    }
    PERMITS.release(1);
    Timer::after_millis(1).await;
    info!("no overtaking: {}", PERMITS.try_acquire(1).is_none());
    PERMITS.release(3);
}
