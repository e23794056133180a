//! A task that wakes another and then yields runs again before the one that it woke.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static READY: Signal<CriticalSectionRawMutex, ()> = Signal::new();

#[embassy_executor::task]
async fn other() {
    READY.wait().await;
    info!("other");
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(other().unwrap());
    Timer::after_millis(1).await;
    READY.signal(());
    yield_now().await;
    info!("main again");
}
