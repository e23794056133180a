// embassy-playground 1 {"settings":{"tickHz":1000},"until":"1s"}
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static READING: Signal<CriticalSectionRawMutex, u32> = Signal::new();

#[embassy_executor::task]
async fn display() {
    loop {
        let value = READING.wait().await;
        info!("got {}", value);
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(display().unwrap());
    Timer::after_millis(5).await;
    for value in 1..=3 {
        READING.signal(value);
    }
}
