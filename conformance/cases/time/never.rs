// embassy-playground 1 {"settings":{"tickHz":1000}}
//! A Timer at `Instant::MAX` never fires, and leaves its task free to set another.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_futures::select::select;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::{Instant, Timer};
use {defmt_rtt as _, panic_probe as _};

static NUDGE: Signal<CriticalSectionRawMutex, ()> = Signal::new();

#[embassy_executor::task]
async fn sleeper() {
    select(Timer::at(Instant::MAX), NUDGE.wait()).await;
    Timer::after_millis(5).await;
    info!("sleeper at {}", Instant::now().as_ticks());
    Timer::at(Instant::MAX).await;
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    spawner.spawn(sleeper().unwrap());
    Timer::after_millis(3).await;
    NUDGE.signal(());
    Timer::after_millis(10).await;
}
