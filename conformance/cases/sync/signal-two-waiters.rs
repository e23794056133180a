// embassy-playground 1 {"settings":{"tickHz":100,"timeDriver":"systick"}}
//! Two waiters on one Signal wake each other at every batch, and only one gets the value.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use {defmt_rtt as _, panic_probe as _};

static SIGNAL: Signal<CriticalSectionRawMutex, u8> = Signal::new();

#[embassy_executor::task(pool_size = 2)]
async fn waiter(name: char) {
    info!("{} got {}", name, SIGNAL.wait().await);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(waiter('A').unwrap());
    spawner.spawn(waiter('B').unwrap());
    for _ in 0..5 {
        yield_now().await;
    }
    SIGNAL.signal(1);
}
