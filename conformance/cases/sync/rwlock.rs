//! Readers share an RwLock, and the last of them wakes the writer.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::rwlock::RwLock;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static VALUE: RwLock<CriticalSectionRawMutex, u32> = RwLock::new(1);

#[embassy_executor::task(pool_size = 2)]
async fn read(ms: u64) {
    let value = VALUE.read().await;
    Timer::after_millis(ms).await;
    info!("read {} for {} ms", *value, ms);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(read(20).unwrap());
    spawner.spawn(read(40).unwrap());
    Timer::after_millis(10).await;
    info!("{} {}", VALUE.try_read().is_ok(), VALUE.try_write().is_ok());
    let mut value = VALUE.write().await;
    spawner.spawn(read(5).unwrap());
    Timer::after_millis(10).await;
    *value += 1;
}
