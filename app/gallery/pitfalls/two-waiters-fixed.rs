//! A Watch holds a waker for each receiver.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::ThreadModeRawMutex;
use embassy_sync::watch::Watch;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static START: Watch<ThreadModeRawMutex, (), 2> = Watch::new();

#[embassy_executor::task(pool_size = 2)]
async fn waiter(name: char) {
    START.receiver().unwrap().changed().await;
    info!("{} starts", name);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(waiter('A').unwrap());
    spawner.spawn(waiter('B').unwrap());
    Timer::after_millis(5).await;
    START.sender().send(());
}
