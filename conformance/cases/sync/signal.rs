//! A Signal keeps only the newest value, waiting consumes it, and `reset` keeps a waiter.
#![no_std]
#![no_main]

use defmt::info;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;
use embassy_time::Timer;
use {defmt_rtt as _, panic_probe as _};

static SIGNAL: Signal<CriticalSectionRawMutex, u8> = Signal::new();

#[embassy_executor::task]
async fn waiter() {
    loop {
        info!("got {}", SIGNAL.wait().await);
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    SIGNAL.signal(1);
    info!("{} {} {}", SIGNAL.signaled(), SIGNAL.try_take(), SIGNAL.try_take());
    spawner.spawn(waiter().unwrap());
    Timer::after_millis(1).await;
    SIGNAL.signal(2);
    SIGNAL.signal(3);
    Timer::after_millis(1).await;
    SIGNAL.reset();
    SIGNAL.signal(4);
    Timer::after_millis(1).await;
    SIGNAL.signal(5);
    SIGNAL.reset();
}
