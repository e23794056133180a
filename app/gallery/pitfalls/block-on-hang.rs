// embassy-playground 2 {"until":"30ms"}
//! `block_on` spins, so the task that would end the wait is never polled.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::block_on;
use embassy_sync::blocking_mutex::raw::ThreadModeRawMutex;
use embassy_sync::signal::Signal;
use {defmt_rtt as _, panic_probe as _};

static READING: Signal<ThreadModeRawMutex, u32> = Signal::new();

#[embassy_executor::task]
async fn sensor() {
    READING.signal(21);
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(sensor().unwrap());
    let reading = block_on(READING.wait());
    info!("read {}", reading);
}
