//! Unlocking wakes the waiter but hands nothing over, so the holder can lock again first.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::mutex::Mutex;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

static COUNT: Mutex<CriticalSectionRawMutex, u8> = Mutex::new(0);

#[embassy_executor::task]
async fn greedy() {
    for _ in 0..3 {
        let mut count = COUNT.lock().await;
        Timer::after_millis(2).await;
        *count += 1;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(greedy().unwrap());
    Timer::after_millis(1).await;
    info!("locked: {}", COUNT.try_lock().is_err());
    let count = *COUNT.lock().await;
    info!("{} at {}", count, Instant::now().as_ticks());
}
