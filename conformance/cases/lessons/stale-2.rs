// embassy-playground 2 {"settings":{"tickHz":1000},"until":"1s"}
#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::{Duration, Timer, with_timeout};
use {defmt_rtt as _, panic_probe as _};

static REPLY: Signal<CriticalSectionRawMutex, ()> = Signal::new();

#[embassy_executor::task]
async fn job() {
    let _ = with_timeout(Duration::from_millis(20), REPLY.wait()).await;
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(job().unwrap());
    Timer::after_millis(5).await;
    REPLY.signal(());
}
